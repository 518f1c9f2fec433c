# Bash completion for sandtable and sandtable-cli. Commands, options and names come from the programs.
# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash

_sandtable_offer() {
  mapfile -t COMPREPLY < <(compgen -W "$1" -- "${COMP_WORDS[COMP_CWORD]}")
}

_sandtable_options() {
  "$@" --help 2>/dev/null | sed -nE 's/^ +(-., )?(--[a-z-]+).*/\2/p'
}

# The shell falls back on file names only when nothing is offered, so here they are added.
_sandtable_offer_scenarios() {
  _sandtable_offer "$("$1" list 2>/dev/null | awk '{ print $1 }')"
  mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "${COMP_WORDS[COMP_CWORD]}")
}

_sandtable() {
  if [[ ${COMP_WORDS[COMP_CWORD]} == -* ]]; then
    _sandtable_offer "$(_sandtable_options "$1")"
  else
    _sandtable_offer_scenarios sandtable-cli
  fi
}

_sandtable_cli() {
  local command=${COMP_WORDS[1]}

  COMPREPLY=()
  if ((COMP_CWORD == 1)); then
    _sandtable_offer "$("$1" --help | awk '/^  [a-z]/ { print $1 }') --help --version"
  elif [[ ${COMP_WORDS[COMP_CWORD]} == -* ]]; then
    _sandtable_offer "$(_sandtable_options "$1" "$command")"
  else
    case $command:$COMP_CWORD in
    check:* | new:2 | playtest:2 | export:2) _sandtable_offer_scenarios "$1" ;;
    do:3 | odds:3)
      _sandtable_offer "$("$1" actions "${COMP_WORDS[2]/#\~/$HOME}" 2>/dev/null | grep -oE '^[a-z][a-z0-9-]*')"
      ;;
    export:3) _sandtable_offer "briefing roster cards reference map report" ;;
    esac
  fi
}

complete -o default -o filenames -F _sandtable sandtable
complete -o default -o filenames -F _sandtable_cli sandtable-cli
