shared_includes = include_directories('.', 'grid', 'sequence', 'structures', 'table')

rules_sources += files(
  'sand-concealment.c',
  'sand-troops.c',
  'grid/sand-grid-routes.c',
  'grid/sand-squares.c',
  'sequence/sand-bag.c',
  'sequence/sand-card-activation.c',
  'structures/sand-boats.c',
  'structures/sand-buildings.c',
  'structures/sand-carrying.c',
  'structures/sand-structure.c',
  'structures/sand-track.c',
  'structures/sand-trains.c',
  'table/sand-measured-table.c',
  'table/sand-move-action.c',
  'table/sand-movement.c',
  'table/sand-post-index.c',
  'table/sand-table-autoplay.c',
  'table/sand-table-facts.c',
  'table/sand-task.c',
  'table/sand-victory.c',
)
