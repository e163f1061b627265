insight_sources = files(
  'tz-explanation.c',
  'tz-formula.c',
  'tz-observation.c',
  'tz-observe-classes.c',
  'tz-observe-ending.c',
  'tz-observe-growth.c',
  'tz-observe-losses.c',
  'tz-observe-sample.c',
  'tz-observe-servers.c',
  'tz-origin.c',
  'tz-refusals.c',
  'tz-throughput.c',
  'tz-traffic.c',
  'tz-trend.c',
)

insight_dep = declare_dependency(
  link_with: static_library('tz-insight', insight_sources, dependencies: [assist_dep, study_dep]),
  dependencies: [assist_dep, study_dep],
)
