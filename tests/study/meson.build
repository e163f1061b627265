# Studies.

subdir('theory')
