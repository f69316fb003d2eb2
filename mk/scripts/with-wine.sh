#!/bin/bash
# Usage: with-wine.sh COMMAND...
# Runs a command that calls `wine` in the checkout's own prefix, and then stops that prefix.
set -euo pipefail
WINEPREFIX=$(cd "$(dirname "$0")/../.." && pwd)/.tools/wine
export WINEPREFIX WINEDEBUG=${WINEDEBUG:--all} WINEDLLOVERRIDES='mscoree=;mshtml=;winedbg.exe=d'
unset DISPLAY WAYLAND_DISPLAY

# One user at a time, so that under `make -j` nobody stops another's server.
mkdir -p "$WINEPREFIX"
exec {lock}>"$WINEPREFIX.lock"
flock "$lock"
trap 'wineserver --kill || true; wineserver --wait' EXIT
"$@" {lock}>&-
