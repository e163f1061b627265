# shellcheck shell=bash
# Completion for tranzakt-cli. Subcommands, options and their choices are read from its --help.

_tranzakt_cli() {
  # _init_completion fills these in, and with -s takes --option=value as two words.
  # shellcheck disable=SC2034
  local cur prev words cword split
  local subcommands subcommand word help value choices
  _init_completion -s || return

  subcommands=$("$1" --language en --help 2>/dev/null | sed -nE '/^Subcommands/,/^$/s/^  ([a-z]+) .*/\1/p')
  for word in "${words[@]:1:cword-1}"; do
    [[ -z $subcommand && $'\n'$subcommands$'\n' == *$'\n'"$word"$'\n'* ]] && subcommand=$word
  done
  help=$("$1" --language en ${subcommand:+"$subcommand"} --help 2>/dev/null)

  [[ $prev == -o ]] && prev=--output
  [[ $prev == --* && $help =~ " $prev="([^ ]+) ]] && value=${BASH_REMATCH[1]}

  if [[ $value == [a-z]* ]]; then
    choices=${value//|/ }
  elif [[ $value && $value != FILE ]]; then
    return
  elif [[ -z $value && $cur == -* ]]; then
    choices=$(sed -nE 's/^  (-., )?(--[a-z-]+).*/\2/p' <<<"$help")
  elif [[ -z $subcommand ]]; then
    choices=$subcommands
  else
    _filedir
    return
  fi
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$cur")
}

complete -F _tranzakt_cli tranzakt-cli
