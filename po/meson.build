# Tests depend on these, and find them in this build folder through TRANZAKT_LOCALEDIR.
translations = import('i18n').gettext(meson.project_name(), preset: 'glib')[0]

language_codes = ['en']
language_names = ['English']
foreach line : import('fs').read('LINGUAS').split('\n')
  if line.startswith('#')
    language_name = line.substring(1).strip()
  elif line.strip() != ''
    language_codes += line.strip()
    language_names += language_name
  endif
endforeach
