translations = []
foreach language : ['uk', 'ru']
  parts = []
  foreach part : ['core', 'front', 'figure', 'app', 'lang', 'maths', 'checks', 'assist', 'shell', 'charts', 'diagrams', 'documents', 'study', 'lab', 'debug', 'explain']
    parts += 'parts' / part + '.' + language + '.po'
  endforeach
  folder = meson.current_build_dir() / language / 'LC_MESSAGES'
  translations += custom_target(language, input: parts, output: language + '.po', build_by_default: true,
    command: ['sh', '-c', 'o=$1; d=$2; shift 2; msgcat --use-first -o $o "$@" && mkdir -p $d && msgfmt -o $d/tranzakt.mo $o',
              'sh', '@OUTPUT@', folder, '@INPUT@'])
endforeach
