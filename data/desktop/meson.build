datadir = get_option('datadir')
names = {
  'APPLICATION_ID': application_id,
  'SETTINGS_PATH': '/' + application_id.replace('.', '/') + '/',
  'VERSION': meson.project_version(),
}

# Each template, with the ending, the type and the folder of what it becomes.
desktop_files = []
foreach template, made : {
  'sandtable.desktop.in': ['.desktop', 'desktop', 'applications'],
  'sandtable.metainfo.xml.in': ['.metainfo.xml', 'xml', 'metainfo'],
  'sandtable.mime.xml.in': ['.xml', 'xml', 'mime/packages'],
}
  desktop_files += i18n.merge_file(
    input: configure_file(input: template, output: template, configuration: names),
    output: application_id + made[0],
    type: made[1],
    po_dir: meson.project_source_root() / 'po',
    install: true,
    install_dir: datadir / made[2],
  )
endforeach

schema = configure_file(
  input: 'sandtable.gschema.xml.in',
  output: application_id + '.gschema.xml',
  configuration: names,
  install_dir: datadir / 'glib-2.0/schemas',
)
schema_dir = meson.current_build_dir()

install_man('sandtable.1', 'sandtable-cli.1')
install_data('completion.bash', 'completion.bash',
  rename: ['sandtable', 'sandtable-cli'],
  install_dir: datadir / 'bash-completion/completions',
)

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', 'gtk-update-icon-cache', required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
