# What a phone is shown is made from views, so it is built without the means to open a game.
page_lib = static_library('sand-page',
  'page/sand-call-body.c',
  'page/sand-page-field.c',
  'page/sand-page-form.c',
  'page/sand-page-game.c',
  'page/sand-page-json.c',
  'page/sand-page-map.c',
  'page/sand-page-news.c',
  'page/sand-page-parts.c',
  'page/sand-page-pieces.c',
  'page/sand-page-side.c',
  'page/sand-page.c',
  implicit_include_directories: false,
  dependencies: [engine_dep, render_dep],
)

# Each phone is spoken to in its own language, whichever the desktop has installed.
german = custom_target(
  input: '../../po/de.po',
  output: 'de.mo',
  command: [find_program('msgfmt'), '--output-file=@OUTPUT@', '@INPUT@'],
)
catalogue_resources = gnome.compile_resources('sand-catalogue-resources', 'catalogues.gresource.xml',
  c_name: 'sand_catalogue',
  dependencies: german,
)
web_resources = gnome.compile_resources('sand-web-resources', '../../ui/web/web.gresource.xml',
  c_name: 'sand_web',
  source_dir: '../../ui/web',
)

server_lib = static_library('sand-server',
  'sand-calls.c',
  'sand-event-stream.c',
  'sand-feed-parts.c',
  'sand-feed.c',
  'sand-link.c',
  'sand-listener.c',
  'sand-local-addresses.c',
  'sand-map-calls.c',
  'sand-page-files.c',
  'sand-player-calls.c',
  'sand-private-file.c',
  'sand-queue.c',
  'sand-queued-request.c',
  'sand-reply.c',
  'sand-revoked-tokens.c',
  'sand-server-file.c',
  'sand-server-links.c',
  'sand-server-sequel.c',
  'sand-server.c',
  'sand-umpire-calls.c',
  catalogue_resources,
  web_resources,
  link_with: page_lib,
  include_directories: 'page',
  dependencies: [formats_dep, soup_dep],
)

server_dep = declare_dependency(
  link_with: server_lib,
  include_directories: ['.', 'page'],
  dependencies: [formats_dep],
)
