#!/usr/bin/env bash
# Prints what the Orca screen reader says while keys are typed into Recess, on a private display.
# It needs orca, xvfb, xauth and xdotool. After `make run`:
#   bash scripts/orca.sh "battleship --mode fleet" Right space s space
set -euo pipefail

if [ -z "${ORCA_HOME:-}" ]; then
    ORCA_HOME=$(mktemp -d)
    trap 'rm -rf "$ORCA_HOME"' EXIT
    export ORCA_HOME HOME=$ORCA_HOME XDG_RUNTIME_DIR=$ORCA_HOME XDG_DATA_HOME=$ORCA_HOME
    export RECESS_HOME=$ORCA_HOME GSETTINGS_BACKEND=memory QT_QPA_PLATFORM=xcb
    xvfb-run --auto-servernum dbus-run-session -- bash "$0" "$@"
    exit
fi

# Orca logs each sentence. Its voice is cut off, since that hangs where there are no speakers.
mkdir "$ORCA_HOME/orca"
cat >"$ORCA_HOME/orca/orca-customizations.py" <<'END'
from orca import debug, speech
debug.debugFile.reconfigure(line_buffering=True)
speech.init = lambda: None
END

trap 'kill $(jobs -p)' EXIT
/usr/libexec/at-spi-bus-launcher --launch-immediately --a11y=1 --screen-reader=1 &
sleep 1
orca --debug-file "$ORCA_HOME/log" &
until grep -qs "Screen reader on" "$ORCA_HOME/log"; do sleep 1; kill -0 $!; done

# shellcheck disable=SC2086
"${RECESS_PROGRAM:-.venv/bin/recess}" $1 &
timeout 60 xdotool search --sync --onlyvisible --name '^Recess$' windowfocus --sync
sleep 3
for key in "${@:2}"; do
    xdotool key "$key"
    sleep 2
done
sed -n "s/.*SPEECH OUTPUT: .\(.*\)['\"] *{.*/\1/p" "$ORCA_HOME/log"
