# shellcheck shell=bash
# Names a command, and runs it.
step() { printf '\n== %s\n' "$*"; "$@"; }
