authoring_includes = include_directories('.')

authoring_lib = static_library('sand-authoring',
  'sand-chart-cells.c',
  'sand-completion-rules.c',
  'sand-completion.c',
  'sand-import-edit.c',
  'sand-lone-rule-set.c',
  'sand-parsed-scenario.c',
  'sand-rule-renaming.c',
  'sand-rule-trial.c',
  'sand-scenario-edit-grid.c',
  'sand-scenario-edit-copy.c',
  'sand-scenario-edit-deploy.c',
  'sand-scenario-edit-picture.c',
  'sand-scenario-edit-pieces.c',
  'sand-scenario-edit-seats.c',
  'sand-scenario-edit.c',
  'sand-scenario-reference.c',
  'sand-scenario-writer.c',
  'sand-yaml-editor.c',
  'sand-yaml-spans.c',
  'sand-yaml-splicer.c',
  include_directories: authoring_includes,
  dependencies: [formats_dep, yaml_dep],
)

authoring_dep = declare_dependency(
  link_with: authoring_lib,
  include_directories: authoring_includes,
  dependencies: [formats_dep],
)
