study_sources += files(
  'tz-arithmetic.c',
  'tz-door.c',
  'tz-fit.c',
  'tz-hypothesis.c',
  'tz-law-reader.c',
  'tz-law.c',
  'tz-long-run.c',
  'tz-passage.c',
  'tz-queueing.c',
  'tz-recognition.c',
  'tz-theory.c',
  'tz-warm-up.c',
)
