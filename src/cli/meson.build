cli_lib = static_library('sand-cli',
  'sand-campaign-commands.c',
  'sand-cli.c',
  'sand-export-command.c',
  'sand-history-commands.c',
  'sand-import-command.c',
  'sand-import-options.c',
  'sand-play-commands.c',
  'sand-playtest-command.c',
  'sand-print.c',
  'sand-scenario-commands.c',
  'sand-serve-command.c',
  'sand-view-commands.c',
  dependencies: [authoring_dep, paper_dep, server_dep],
)
cli_dep = declare_dependency(link_with: cli_lib, include_directories: '.', dependencies: [authoring_dep, paper_dep])

sandtable_cli = executable('sandtable-cli', 'main.c', dependencies: cli_dep, link_args: whole_program, install: true)
