# build-aux/update-translations keeps the files here up to date.
catalogues = i18n.gettext(meson.project_name(), preset: 'glib', args: ['--keyword=NP_:1,2'])[0]
