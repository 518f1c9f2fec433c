ui_resources = gnome.compile_resources('sand-ui-resources', 'ui.gresource.xml', c_name: 'sand_ui')

install_data('icons/sandtable.svg',
  rename: application_id + '.svg',
  install_dir: get_option('datadir') / 'icons/hicolor/scalable/apps',
)
install_data('icons/sandtable-symbolic.svg',
  rename: application_id + '-symbolic.svg',
  install_dir: get_option('datadir') / 'icons/hicolor/symbolic/apps',
)
