project('tranzakt', 'c',
  version: '0.1.0',
  license: 'GPL-2.0-or-later',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=release'],
)

app_id = 'org.tranzakt.Tranzakt'
cc = meson.get_compiler('c')

add_project_arguments(cc.get_supported_arguments(
  # GPSS World's figures depend on the last bit of every sum, so no fused multiply-add.
  '-ffp-contract=off',
  '-fno-math-errno',
  # Nothing is a shared library, so any function may be inlined.
  '-fno-semantic-interposition',
  '-Wdouble-promotion',
  '-Wduplicated-branches',
  '-Wduplicated-cond',
  '-Wformat=2',
  '-Wimplicit-fallthrough',
  '-Wlogical-op',
  '-Wmissing-declarations',
  '-Wmissing-prototypes',
  '-Wold-style-definition',
  '-Wpointer-arith',
  '-Wredundant-decls',
  '-Wshadow',
  '-Wstrict-prototypes',
  '-Wundef',
  '-Wvla',
  '-Wwrite-strings',
  # Callbacks have fixed signatures, and tables leave their trailing fields zero.
  '-Wno-unused-parameter',
  '-Wno-missing-field-initializers',
), language: 'c')

add_project_arguments(
  '-DG_LOG_DOMAIN="Tranzakt"',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  language: 'c',
)

glib_dep = dependency('glib-2.0', version: '>= 2.74', include_type: 'system')
gio_dep = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
math_dep = cc.find_library('m', required: false)
rmath_dep = dependency('libRmath', include_type: 'system')

subdir('tests/threads')
subdir('po')
subdir('src')
subdir('data')
subdir('tests')
