map_sources = files(
  'sand-camera.c',
  'sand-ground-layer.c',
  'sand-map-ghost.c',
  'sand-map-layers.c',
  'sand-map-navigation.c',
  'sand-map-pointer.c',
  'sand-map-survey.c',
  'sand-map.c',
  'sand-pens.c',
  'sand-picture.c',
  'sand-raster.c',
  'sand-tile-sheet.c',
)
