if not get_option('app')
  subdir_done()
endif

datadir = get_option('datadir')
gnome = import('gnome')

desktop_file = import('i18n').merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: meson.project_source_root() / 'po',
  install: true,
  install_dir: datadir / 'applications',
)
test('desktop-file', find_program('desktop-file-validate', required: false, disabler: true),
  args: desktop_file,
  suite: 'data',
)

install_data(app_id + '.svg', install_dir: datadir / 'icons' / 'hicolor' / 'scalable' / 'apps')
install_data(app_id + '.gschema.xml', install_dir: datadir / 'glib-2.0' / 'schemas')
install_subdir('examples', install_dir: datadir / meson.project_name())
gnome.post_install(glib_compile_schemas: true)

# For tests and "meson devenv", to whose environment Meson adds this folder.
compiled_schemas = gnome.compile_schemas(build_by_default: true, depend_files: app_id + '.gschema.xml')
schema_dir = meson.current_build_dir()
