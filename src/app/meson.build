subdir('map')

app_sources = files(
  'dialogs/sand-palette.c',
  'dialogs/sand-paper-dialog.c',
  'dialogs/sand-reports-dialog.c',
  'dialogs/sand-rules-dialog.c',
  'drawings/sand-damage-panel.c',
  'drawings/sand-odds-chart.c',
  'drawings/sand-pictures.c',
  'editor/sand-completion.c',
  'editor/sand-document-file.c',
  'editor/sand-document-picture.c',
  'editor/sand-document.c',
  'editor/sand-drawing-board.c',
  'editor/sand-drawing-tools.c',
  'editor/sand-editing.c',
  'editor/sand-editor-commands.c',
  'editor/sand-editor-page.c',
  'editor/sand-form-pages.c',
  'editor/sand-form.c',
  'editor/sand-import-dialog.c',
  'editor/sand-playtest-page.c',
  'editor/sand-playtest-run.c',
  'editor/sand-source-pane.c',
  'editor/sand-tray.c',
  'fields/sand-field-chosen.c',
  'fields/sand-field-compound.c',
  'fields/sand-field-typed.c',
  'fields/sand-field.c',
  'fields/sand-piece-chooser.c',
  'fields/sand-property-list.c',
  'fields/sand-property-row.c',
  'panels/sand-action-form.c',
  'panels/sand-briefings.c',
  'panels/sand-card-picker.c',
  'panels/sand-character-card.c',
  'panels/sand-dice-entry.c',
  'panels/sand-fact-list.c',
  'panels/sand-hand.c',
  'panels/sand-history-panel.c',
  'panels/sand-inspector.c',
  'panels/sand-latest-steps.c',
  'panels/sand-map-pane.c',
  'panels/sand-offer-bar.c',
  'panels/sand-prompt-bar.c',
  'panels/sand-sequel-bar.c',
  'panels/sand-sequencer.c',
  'panels/sand-sheet-rolls.c',
  'panels/sand-sheet.c',
  'panels/sand-step-row.c',
  'panels/sand-strip-bar.c',
  'panels/sand-working.c',
  'players/sand-players-screen.c',
  'players/sand-players-window.c',
  'players/sand-replay-screen.c',
  'roster/sand-roster-heading.c',
  'roster/sand-roster-model.c',
  'roster/sand-roster-row.c',
  'roster/sand-roster-table.c',
  'roster/sand-roster.c',
  'sand-application.c',
  'sand-compat.c',
  'sand-desk.c',
  'sand-draft.c',
  'sand-opening.c',
  'sand-play-commands.c',
  'sand-play-page.c',
  'sand-sequels.c',
  'sand-settings.c',
  'sand-widgets.c',
  'sand-window.c',
  'start/sand-game-card.c',
  'start/sand-listing.c',
  'start/sand-start-page.c',
)

app_includes = include_directories(
  '.', 'dialogs', 'drawings',   'editor',
  'fields',
 'map', 'panels', 'players', 'roster', 'start', '../../ui',
)
app_dependencies = [paper_dep, adwaita_dep, sourceview_dep]

app_lib = static_library('sand-app', app_sources, map_sources, ui_resources,
  include_directories: app_includes,
  dependencies: app_dependencies,
)

app_dep = declare_dependency(
  link_with: app_lib,
  include_directories: app_includes,
  dependencies: app_dependencies,
)

schemas_dir = get_option('datadir') / 'glib-2.0/schemas'
schema = configure_file(
  input: '../../data/sandtable.gschema.xml.in',
  output: application_id + '.gschema.xml',
  configuration: {
    'APPLICATION_ID': application_id,
    'SETTINGS_PATH': '/' + application_id.replace('.', '/') + '/',
  },
  install_dir: schemas_dir,
)
gnome.post_install(glib_compile_schemas: true)

# The program finds these beside itself. Any other that links app_dep needs GSETTINGS_SCHEMA_DIR.
compiled_schemas_dir = meson.current_build_dir()
compiled_schemas = custom_target(
  input: schema,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', '@OUTDIR@'],
  build_by_default: true,
)

sandtable = executable('sandtable', 'main.c',
  dependencies: app_dep,
  link_depends: compiled_schemas,
  install: true,
)
