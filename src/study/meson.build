study_sources = files(
  'tz-choices.c',
  'tz-design.c',
  'tz-estimate.c',
  'tz-findings.c',
  'tz-levels.c',
  'tz-plan-keys.c',
  'tz-plan.c',
  'tz-regression.c',
  'tz-replication.c',
  'tz-strain.c',
  'tz-study.c',
)

subdir('theory')

study_dep = declare_dependency(
  link_with: static_library('tz-study', study_sources, dependencies: engine_dep),
  dependencies: engine_dep,
)
