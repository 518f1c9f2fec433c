rules_sources += files(
  'sand-activation.c',
  'sand-boats.c',
  'sand-buildings.c',
  'sand-carrying.c',
  'sand-common.c',
  'sand-forces.c',
  'sand-ground.c',
  'sand-movement.c',
  'sand-structure.c',
  'sand-track.c',
  'sand-trains.c',
  'sand-victory.c',
)
