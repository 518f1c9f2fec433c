formats_lib = static_library('sand-formats',
  'sand-csv.c',
  'sand-formats.c',
  'sand-journal-reader.c',
  'sand-journal-step.c',
  'sand-journal-writer.c',
  'sand-json.c',
  'sand-save-file.c',
  'sand-save.c',
  'sand-scenario.c',
  'sand-setup.c',
  'sand-text.c',
  'sand-yaml.c',
  data_resources,
  c_args: '-D_GNU_SOURCE',
  include_directories: data_inc,
  dependencies: [rules_dep, yaml_dep],
)

formats_dep = declare_dependency(
  link_with: formats_lib,
  include_directories: '.',
  dependencies: [rules_dep],
)
