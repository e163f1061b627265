configure_file(output: 'config.h', configuration: {
  'APP_ID': '"@0@"'.format(app_id),
  'GETTEXT_PACKAGE': '"@0@"'.format(meson.project_name()),
  'PACKAGE_VERSION': '"@0@"'.format(meson.project_version()),
})

# Apart from config.h, so that another prefix recompiles next to nothing.
configure_file(output: 'paths.h', configuration: {
  'LOCALEDIR': '"@0@"'.format(get_option('prefix') / get_option('localedir')),
  'SCHEMADIR': '"@0@"'.format(get_option('prefix') / get_option('datadir') / 'glib-2.0' / 'schemas'),
})

configure_file(output: 'languages.h', configuration: {
  'LANGUAGE_CODES': '"@0@"'.format('", "'.join(language_codes)),
  'LANGUAGE_NAMES': '"@0@"'.format('", "'.join(language_names)),
  'LANGUAGE_CHOICES': '"@0@"'.format('|'.join(language_codes)),
})

src_include = include_directories('.')

# A layer may use only those before it; docs/architecture.md says what each is for.
subdir('base')
subdir('files')
subdir('lang')
subdir('lang/assist')
subdir('results')
subdir('engine')
subdir('debug')
subdir('study')
subdir('insight')
subdir('figure')
subdir('export')
subdir('cli')
if get_option('app')
  subdir('app')
endif
