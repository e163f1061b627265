study_sources = files(
  'tz-estimate.c',
)

subdir('theory')

study_dep = declare_dependency(
  link_with: static_library('tz-study', study_sources, dependencies: engine_dep),
  dependencies: engine_dep,
)
