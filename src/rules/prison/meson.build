rules_sources += files(
  'sand-prison-audit.c',
  'sand-prison-doors.c',
  'sand-prison-fighters.c',
  'sand-prison-melee.c',
  'sand-prison-move.c',
  'sand-prison-reserve.c',
  'sand-prison-result.c',
  'sand-prison-shooting.c',
  'sand-prison-stealth.c',
  'sand-prison-wing.c',
  'sand-prison-wounds.c',
  'sand-prison.c',
)
