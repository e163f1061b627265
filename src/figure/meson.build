figure_deps = [
  results_dep,
  files_dep,
  assist_dep,
  study_dep,
  dependency('cairo', version: '>= 1.16', include_type: 'system'),
  dependency('libpng', version: '>= 1.6.22', include_type: 'system'),
  dependency('pangocairo', version: '>= 1.50', include_type: 'system'),
  dependency('zlib', include_type: 'system'),
]

figure_sources = files(
  'tz-axis.c',
  'tz-chart.c',
  'tz-drawing.c',
  'tz-figure-data.c',
  'tz-figure-keys.c',
  'tz-figure-list.c',
  'tz-figure-replay.c',
  'tz-figure-spec.c',
  'tz-figure.c',
  'tz-histogram.c',
  'tz-label.c',
  'tz-layout-axes.c',
  'tz-layout-labels.c',
  'tz-layout.c',
  'tz-legend.c',
  'tz-marks.c',
  'tz-meter.c',
  'tz-pair-figure.c',
  'tz-pen.c',
  'tz-plot.c',
  'tz-readout.c',
  'tz-report-figure.c',
  'tz-row-charts.c',
  'tz-sampler.c',
  'tz-series-names.c',
  'tz-study-axis.c',
  'tz-study-figure.c',
  'tz-sweep.c',
  'tz-style.c',
  'tz-time-chart.c',
  'tz-topic.c',
  'tz-trace.c',
  'tz-warm-up-figure.c',
)

subdir('diagram')

figure_dep = declare_dependency(
  link_with: static_library('tz-figure', figure_sources, dependencies: figure_deps),
  dependencies: figure_deps,
)
