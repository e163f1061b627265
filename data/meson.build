datadir = get_option('datadir')
print_manual = find_program('../build-aux/print-manual')
manual_env = {'LC_ALL': 'C.UTF-8', 'LANGUAGE': 'en'}
manuals = {'tranzakt-cli': cli}
installed = [cli, full_cli, translations]

install_data('tranzakt-cli.bash', rename: 'tranzakt-cli', install_dir: datadir / 'bash-completion' / 'completions')
install_subdir('examples', install_dir: datadir / meson.project_name())

if get_option('app')
  gnome = import('gnome')

  # Each file's kind for msgfmt, and its folder.
  foreach suffix, how : {
    '.desktop': ['desktop', 'applications'],
    '.metainfo.xml': ['xml', 'metainfo'],
    '.mime.xml': ['xml', 'mime/packages'],
  }
    installed += import('i18n').merge_file(
      input: app_id + suffix + '.in',
      output: app_id + suffix,
      type: how[0],
      po_dir: meson.project_source_root() / 'po',
      install: true,
      install_dir: datadir / how[1],
    )
  endforeach

  install_data(app_id + '.svg', install_dir: datadir / 'icons' / 'hicolor' / 'scalable' / 'apps')
  install_data(app_id + '.gschema.xml', install_dir: datadir / 'glib-2.0' / 'schemas')
  gnome.post_install(glib_compile_schemas: true, update_desktop_database: true, update_mime_database: true)

  # For tests and "meson devenv", to whose environment Meson adds this folder.
  compiled_schemas = gnome.compile_schemas(build_by_default: true, depend_files: app_id + '.gschema.xml')
  schema_dir = meson.current_build_dir()

  manual_env += {'GSETTINGS_SCHEMA_DIR': schema_dir, 'GSETTINGS_BACKEND': 'memory'}
  manuals += {'tranzakt': tranzakt}
  installed += [tranzakt, compiled_schemas]
endif

# The pages are made from the programs' help. A sanitizer's findings belong to the tests, not to the build.
if meson.can_run_host_binaries() and get_option('b_sanitize') == 'none'
  pages = []
  foreach name, program : manuals
    pages += custom_target(
      input: name + '.1.in',
      output: name + '.1',
      command: [print_manual, program, '@INPUT@'],
      env: manual_env,
      depends: installed,
      capture: true,
      install: true,
      install_dir: get_option('mandir') / 'man1',
    )
  endforeach
  installed += pages
endif

# Builds what "meson install --no-rebuild" needs, and no tests.
alias_target('installed', installed)
