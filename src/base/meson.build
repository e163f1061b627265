base_deps = [glib_dep, math_dep]

base_dep = declare_dependency(
  link_with: static_library('tz-base', 'tz-language.c', 'tz-number.c',
    dependencies: base_deps,
    include_directories: src_include,
  ),
  dependencies: base_deps,
  include_directories: src_include,
)

meson.add_devenv({'TRANZAKT_LOCALEDIR': meson.project_build_root() / 'po'})
