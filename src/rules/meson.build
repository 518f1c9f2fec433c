rules_sources = files(
  'sand-registry.c',
  'sand-rule-texts.c',
)

subdir('shared')
key_layers += meson.current_source_dir() / 'shared'
shared_keys = custom_target(
  output: ['sand-shared-keys.h', 'sand-shared-keys.c'],
  depfile: 'sand-shared-keys.d',
  command: [make_keys, key_layers],
)

rules_sources += shared_keys

foreach game : ['games/bundok', 'games/campaign', 'games/delhi', 'games/prison', 'games/rebellion', 'custom']
  subdir(game)
  keys = 'sand-@0@-keys'.format(game.split('/')[-1])
  rules_sources += custom_target(
    output: [keys + '.h', keys + '.c'],
    depfile: keys + '.d',
    command: [make_keys, key_layers, meson.current_source_dir() / game],
  )
endforeach

rules_lib = static_library('sand-rules', rules_sources,
  include_directories: shared_includes,
  dependencies: engine_dep,
)

rules_dep = declare_dependency(
  link_with: rules_lib,
  sources: shared_keys[0],
  include_directories: '.',
  dependencies: engine_dep,
)

# For code that needs the names of the shared rules' properties, and nothing else of the rules.
shared_keys_dep = declare_dependency(link_with: rules_lib, sources: [engine_keys[0], shared_keys[0]])
