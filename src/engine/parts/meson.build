engine_parts_sources = files(
  'tz-alias.c',
  'tz-anova-text.c',
  'tz-anova.c',
  'tz-calendar.c',
  'tz-data-streams.c',
  'tz-distributions.c',
  'tz-event-queue.c',
  'tz-ladder.c',
  'tz-ode.c',
  'tz-random.c',
  'tz-recorder.c',
  'tz-text.c',
)
