rules_sources += files(
  'sand-delhi-bag.c',
  'sand-delhi-cast.c',
  'sand-delhi-combat.c',
  'sand-delhi-deeds.c',
  'sand-delhi-hazards.c',
  'sand-delhi-mobs.c',
  'sand-delhi-player.c',
  'sand-delhi-seats.c',
  'sand-delhi-streets.c',
  'sand-delhi.c',
)
