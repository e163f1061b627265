test_env = {
  'G_DEBUG': 'gc-friendly',
  'G_SLICE': 'always-malloc',
  'TRANZAKT_LOCALEDIR': meson.project_build_root() / 'po',
  'TRANZAKT_SOURCE_ROOT': meson.project_source_root(),
}

subdir('base')
subdir('files')
subdir('lang')
subdir('results')
subdir('engine')
subdir('lang/assist')
subdir('debug')
subdir('study')
subdir('insight')
subdir('figure')
subdir('export')
subdir('cli')
subdir('fuzz')
if get_option('app')
  subdir('app')
endif
