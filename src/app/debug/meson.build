app_sources += files(
  'tz-breakpoint-gutter.c',
  'tz-breakpoint-marks.c',
  'tz-breakpoint-popover.c',
  'tz-console.c',
  'tz-journal.c',
  'tz-narration.c',
  'tz-run-gutter.c',
  'tz-slow-motion.c',
  'tz-step-bar.c',
)

app_sources += import('gnome').compile_resources('tz-debug-resources', 'debug.gresource.xml', c_name: 'tz_debug')
