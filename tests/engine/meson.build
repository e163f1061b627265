subdir('parts')

subdir('models')
