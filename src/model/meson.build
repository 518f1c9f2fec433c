model_includes = include_directories('.')

model_lib = static_library('sand-model',
  'sand-board.c',
  'sand-card.c',
  'sand-dice.c',
  'sand-entity.c',
  'sand-game.c',
  'sand-history.c',
  'sand-ids.c',
  'sand-kind.c',
  'sand-message.c',
  'sand-piece-index.c',
  'sand-piece.c',
  'sand-property-reader.c',
  'sand-property.c',
  'sand-replay.c',
  'sand-schema.c',
  'sand-side.c',
  'sand-step.c',
  'sand-units.c',
  'sand-value.c',
  'sand-view.c',
  include_directories: model_includes,
  dependencies: [base_dep],
)

model_dep = declare_dependency(
  link_with: model_lib,
  include_directories: model_includes,
  dependencies: [base_dep],
)
