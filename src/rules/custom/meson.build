rules_sources += files(
  'sand-custom-autoplay.c',
  'sand-custom-bands.c',
  'sand-custom-check.c',
  'sand-custom-effects.c',
  'sand-custom-handouts.c',
  'sand-custom-language.c',
  'sand-custom-phase.c',
  'sand-custom-pieces.c',
  'sand-custom-procedures.c',
  'sand-custom-sequence.c',
  'sand-custom-squares.c',
  'sand-custom.c',
)
