rules_sources = files(
  'sand-registry.c',
  'sand-rule-texts.c',
)

subdir('shared')
subdir('games/bundok')
subdir('games/campaign')
subdir('games/delhi')
subdir('games/prison')
subdir('games/rebellion')
subdir('custom')

rules_lib = static_library('sand-rules', rules_sources,
  include_directories: shared_includes,
  dependencies: engine_dep,
)

rules_dep = declare_dependency(
  link_with: rules_lib,
  include_directories: '.',
  dependencies: engine_dep,
)
