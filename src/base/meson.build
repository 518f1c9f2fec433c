base_includes = include_directories('.')

base_lib = static_library('sand-base',
  'sand-bounds.c',
  'sand-encoding.c',
  'sand-error.c',
  'sand-files.c',
  'sand-geometry.c',
  'sand-image-size.c',
  'sand-image.c',
  'sand-language.c',
  'sand-location.c',
  'sand-names.c',
  'sand-node-json.c',
  'sand-node.c',
  'sand-problems.c',
  'sand-words.c',
  'sand-workers.c',
  data_resources,
  c_args: inlining_args,
  include_directories: [base_includes, data_inc],
  dependencies: [gio_dep, gio_unix_dep, json_dep, pixbuf_dep, math_dep, config_dep],
)

base_dep = declare_dependency(
  link_with: base_lib,
  include_directories: base_includes,
  dependencies: [gio_dep, pixbuf_dep, math_dep, config_dep],
)
