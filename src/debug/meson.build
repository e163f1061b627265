debug_sources = files(
  'tz-biographer.c',
  'tz-debugger.c',
  'tz-goal.c',
  'tz-scout.c',
  'tz-situation.c',
)

debug_dep = declare_dependency(
  link_with: static_library('tz-debug', debug_sources, dependencies: engine_dep),
  dependencies: engine_dep,
)
