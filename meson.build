project('sandtable', 'c',
  version: '0.1.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

# A publisher must change this to a name that they own.
application_id = 'io.github.sandtable.Sandtable'

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

gio_dep = dependency('gio-2.0', version: '>= 2.74')
gio_unix_dep = dependency('gio-unix-2.0')
json_dep = dependency('json-c', version: '>= 0.16', include_type: 'system')
yaml_dep = dependency('yaml-0.1')
pixbuf_dep = dependency('gdk-pixbuf-2.0')
pangocairo_dep = dependency('pangocairo')
gtk_dep = dependency('gtk4', version: '>= 4.8')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2')
sourceview_dep = dependency('gtksourceview-5', version: '>= 5.6')
soup_dep = dependency('libsoup-3.0', version: '>= 3.2')
qrencode_dep = dependency('libqrencode', version: '>= 4.1')
archive_dep = dependency('libarchive', version: '>= 3.6')
xml_dep = dependency('libxml-2.0', include_type: 'system')
math_dep = cc.find_library('m', required: false)

config = configuration_data()
config.set_quoted('APPLICATION_ID', application_id)
config.set_quoted('PACKAGE_VERSION', meson.project_version())
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('LOCALEDIR', get_option('prefix') / get_option('localedir'))
configure_file(output: 'config.h', configuration: config)
config_dep = declare_dependency(include_directories: '.')

# Callbacks take parameters that they do not need, so that one warning of -Wextra is off.
# A key of the wrong type is an error, and so is a call to a function that a layer has no header for.
add_project_arguments(
  '-Wno-unused-parameter',
  '-Wmissing-prototypes',
  '-Wshadow',
  '-Werror=implicit-function-declaration',
  '-Werror=incompatible-pointer-types',
  '-Wformat=2',
  '-Wno-format-nonliteral',
  '-DG_LOG_DOMAIN="Sandtable"',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  language: 'c',
)

# A playtest spends its time in small functions of other files, so the command line is optimised as a whole. Each
# object keeps its machine code too, and everything else links as quickly as without.
whole_program = []
if cc.get_id() == 'gcc' and get_option('optimization') in ['2', '3'] and not get_option('b_lto')
  add_project_arguments('-flto', '-ffat-lto-objects', language: 'c')
  add_project_link_arguments('-fno-lto', language: 'c')
  whole_program = ['-flto', '-flto=auto'] # Only the plain form cancels -fno-lto.
endif

subdir('data')
subdir('ui')
subdir('src')
subdir('po')
alias_target('programs', sandtable, sandtable_cli, catalogues)
if get_option('tests')
  subdir('tests')
endif
