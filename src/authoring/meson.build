authoring_includes = include_directories('.')

authoring_lib = static_library('sand-authoring',
  'sand-outline.c',
  'sand-proof.c',
  'sand-reference.c',
  'sand-revision-pieces.c',
  'sand-revision.c',
  'sand-snapshot.c',
  'sand-typescript.c',
  'sand-vocabulary.c',
  include_directories: authoring_includes,
  dependencies: [formats_dep, yaml_dep],
)

authoring_dep = declare_dependency(
  link_with: authoring_lib,
  include_directories: authoring_includes,
  dependencies: [formats_dep],
)
