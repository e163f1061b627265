subdir('parts')

if import('fs').exists('../../src/engine/tz-simulation.c')
  subdir('models')
endif
