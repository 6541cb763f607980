# shellcheck shell=bash
# Names a command, with the seconds since the script began, and runs it.
step() { printf '\n== %s s: %s\n' "$SECONDS" "$*"; "$@"; }
