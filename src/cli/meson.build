sandtable_cli = executable('sandtable-cli',
  'main.c',
  'sand-play-commands.c',
  'sand-print.c',
  'sand-scenario-commands.c',
  'sand-view-commands.c',
  dependencies: [formats_dep, render_dep],
  install: true,
)
