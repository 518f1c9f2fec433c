rules_sources += files(
  'sand-bundok-autoplay.c',
  'sand-bundok-characters.c',
  'sand-bundok-charge.c',
  'sand-bundok-fire.c',
  'sand-bundok-move.c',
  'sand-bundok-troops.c',
  'sand-bundok.c',
)
