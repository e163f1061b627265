files_deps = [base_dep, gio_dep, dependency('enca', include_type: 'system')]

files_sources = files(
  'tz-bytes.c',
  'tz-container.c',
  'tz-draft.c',
  'tz-folder.c',
  'tz-path.c',
  'tz-rtf.c',
  'tz-session.c',
  'tz-sidecar.c',
  'tz-state.c',
  'tz-text-file.c',
  'tz-text-format.c',
)

files_dep = declare_dependency(
  link_with: static_library('tz-files', files_sources, dependencies: files_deps),
  dependencies: files_deps,
)
