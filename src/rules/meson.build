rules_sources = files('sand-registry.c')

subdir('common')
subdir('bundok')
subdir('campaign')
subdir('custom')
subdir('delhi')
subdir('prison')
subdir('rebellion')

rules_lib = static_library('sand-rules', rules_sources,
  include_directories: 'common',
  dependencies: [engine_dep, math_dep],
)

rules_dep = declare_dependency(
  link_with: rules_lib,
  include_directories: '.',
  dependencies: engine_dep,
)
