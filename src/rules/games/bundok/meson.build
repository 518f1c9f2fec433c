rules_sources += files(
  'sand-bundok-characters.c',
  'sand-bundok-charge.c',
  'sand-bundok-fire.c',
  'sand-bundok-move.c',
  'sand-bundok-player.c',
  'sand-bundok-troops.c',
  'sand-bundok.c',
)
