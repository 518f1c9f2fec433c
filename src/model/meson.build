key_layers += meson.current_source_dir()
model_keys = custom_target(
  output: ['sand-model-keys.h', 'sand-model-keys.c'],
  depfile: 'sand-model-keys.d',
  command: [make_keys, key_layers],
)

model_includes = include_directories('.')
# Not in model_dep, so that only the layers that name it can get from a view to the game itself.
unfiltered_includes = include_directories('unfiltered')

model_lib = static_library('sand-model',
  'sand-board-grid.c',
  'sand-board.c',
  'sand-card.c',
  'sand-dice-names.c',
  'sand-dice-notation.c',
  'sand-dice-odds.c',
  'sand-dice-throw.c',
  'sand-cell.c',
  'sand-dice.c',
  'sand-entity.c',
  'sand-game.c',
  'sand-ground.c',
  'sand-history.c',
  'sand-ids.c',
  'sand-key.c',
  'sand-kind.c',
  'sand-message.c',
  'sand-news-items.c',
  'sand-news.c',
  'sand-piece-index.c',
  'sand-numbering.c',
  'sand-numbers.c',
  'sand-piece.c',
  'sand-property-reader.c',
  'sand-property.c',
  'sand-redacted-copy.c',
  'sand-redaction.c',
  'sand-replay.c',
  'sand-role.c',
  'sand-schema.c',
  'sand-seats.c',
  'sand-semblance.c',
  'sand-side.c',
  'sand-standing.c',
  'sand-step.c',
  'sand-telling-rolls.c',
  'sand-units.c',
  'sand-value.c',
  'sand-view.c',
  'unfiltered/sand-view-source.c',
  model_keys,
  c_args: inlining_args,
  include_directories: [model_includes, unfiltered_includes],
  dependencies: [base_dep],
)

model_dep = declare_dependency(
  link_with: model_lib,
  sources: model_keys[0],
  include_directories: model_includes,
  dependencies: [base_dep],
)
