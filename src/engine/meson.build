key_layers += meson.current_source_dir()
engine_keys = custom_target(
  output: ['sand-engine-keys.h', 'sand-engine-keys.c'],
  depfile: 'sand-engine-keys.d',
  command: [make_keys, key_layers],
)

engine_includes = include_directories('.', 'autoplay', 'correction', 'scenario', 'umpire')

engine_lib = static_library('sand-engine',
  'sand-action.c',
  'sand-changes.c',
  'sand-kept-dice.c',
  'sand-kept-ids.c',
  'sand-odds.c',
  'sand-offer.c',
  'sand-prompt.c',
  'sand-recall.c',
  'sand-request.c',
  'sand-resolution.c',
  'sand-rolling.c',
  'sand-rules.c',
  'sand-typed-dice.c',
  'sand-unrolled.c',
  'sand-verdict.c',
  'autoplay/sand-player.c',
  'autoplay/sand-playtest-tables.c',
  'autoplay/sand-playtest.c',
  'autoplay/sand-random-player.c',
  'correction/sand-correction.c',
  'correction/sand-differences.c',
  'correction/sand-kept-changes.c',
  'correction/sand-rerun.c',
  'scenario/sand-arrivals.c',
  'scenario/sand-audit.c',
  'scenario/sand-carry-over.c',
  'scenario/sand-events.c',
  'scenario/sand-piece-reader.c',
  'umpire/sand-drag.c',
  'umpire/sand-edits.c',
  'umpire/sand-placement.c',
  'umpire/sand-umpire.c',
  engine_keys,
  include_directories: engine_includes,
  dependencies: [model_dep],
)

engine_dep = declare_dependency(
  link_with: engine_lib,
  sources: engine_keys[0],
  include_directories: engine_includes,
  dependencies: [model_dep],
)
