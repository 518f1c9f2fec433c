formats_includes = include_directories('.', 'import', 'json', 'save', 'scenario')

# It is given views, so it is built without the means to open a game.
json_lib = static_library('sand-json', 'json/sand-json.c', implicit_include_directories: false, dependencies: engine_dep)

formats_lib = static_library('sand-formats',
  'sand-formats.c',
  'import/sand-archive.c',
  'import/sand-battlescribe.c',
  'import/sand-csv-reader.c',
  'import/sand-csv.c',
  'import/sand-import-columns.c',
  'import/sand-import-formations.c',
  'import/sand-import-header.c',
  'import/sand-import-leaders.c',
  'import/sand-import-mends.c',
  'import/sand-import-names.c',
  'import/sand-import-proposal.c',
  'import/sand-import-record.c',
  'import/sand-import-result.c',
  'import/sand-import-roles.c',
  'import/sand-import-rows.c',
  'import/sand-import-targets.c',
  'import/sand-import-update.c',
  'import/sand-import-words.c',
  'import/sand-import.c',
  'import/sand-ods.c',
  'import/sand-workbook-cells.c',
  'import/sand-workbook-lists.c',
  'import/sand-workbook.c',
  'import/sand-xlsx.c',
  'import/sand-xml.c',
  'save/sand-journal-cursor.c',
  'save/sand-journal-move.c',
  'save/sand-journal-reader.c',
  'save/sand-journal-start.c',
  'save/sand-journal-step.c',
  'save/sand-journal-writer.c',
  'save/sand-next-game.c',
  'save/sand-save-file.c',
  'save/sand-save-lock.c',
  'save/sand-save.c',
  'save/sand-spare-copy.c',
  'scenario/sand-rules-setup.c',
  'scenario/sand-piece-pictures.c',
  'scenario/sand-scenario-picture.c',
  'scenario/sand-scenario.c',
  'scenario/sand-shipped-rule-sets.c',
  'scenario/sand-yaml-writer.c',
  'scenario/sand-yaml.c',
  c_args: '-D_GNU_SOURCE',
  link_with: json_lib,
  include_directories: formats_includes,
  dependencies: [rules_dep, yaml_dep, archive_dep, xml_dep],
)

formats_dep = declare_dependency(
  link_with: formats_lib,
  include_directories: formats_includes,
  dependencies: [rules_dep],
)

# The same without the headers that open scenarios and saved games.
csv_dep = declare_dependency(link_with: formats_lib, include_directories: 'import', dependencies: engine_dep)
