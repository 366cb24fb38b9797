#!/usr/bin/env bash
# Windows CPython under Wine, kept in build/wine. Run it from the top of the project.
#   wine.sh --set-up     fetch Python from conda-forge, and our dependencies from PyPI
#   wine.sh ARGS         run python.exe with these arguments
set -euo pipefail

home=$PWD/build/wine
python=$home/python
packages=$python/Lib/site-packages
# From 3.12 on, Python asks Windows for its version in a way that Wine 8 lacks.
version=3.11

export WINEPREFIX=$home/prefix WINEDEBUG=-all LC_ALL=C.UTF-8
export WINEPATH="Z:${python//\//\\};Z:${python//\//\\}\\Library\\bin"
export PYTHONPATH="Z:${PWD//\//\\}"
# No offer to install .NET or a browser, no menu entries, no sound, and no dialog after a crash.
export WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe,winealsa.drv,winepulse.drv,winedbg.exe="

set_up() {
    if [ ! -f "$python/python.exe" ]; then
        if ! command -v micromamba >/dev/null; then
            echo "Windows Python is fetched with micromamba, which is not installed." >&2
            exit 2
        fi
        micromamba create --yes --quiet --root-prefix "$home/mamba" --prefix "$python" \
            --platform win-64 --override-channels --channel conda-forge "python=$version"
        rm -rf "${python:?}/lib" # Laid out for Unix, and it would hide Lib from Wine.
    fi
    # Unlike pip, uv can choose dependencies for another system than its own.
    "${UV:-uv}" pip install --quiet --target "$packages" --python-platform windows \
        --python-version "$version" --requirements pyproject.toml --extra dev --extra download
    # On Windows, Qt's offscreen platform looks for fonts only here.
    mkdir -p "$packages/PyQt5/Qt5/lib/fonts"
    cp /usr/share/fonts/truetype/dejavu/DejaVuSans{,-Bold}.ttf "$packages/PyQt5/Qt5/lib/fonts"
    [ -d "$WINEPREFIX" ] || windows winecfg -v win10
}

# Python cannot use a Unix file or terminal as a standard stream, so each is a pipe.
windows() {
    true | wine "$@" 2>&1 | cat
}

if [ -z "${DISPLAY:-}" ]; then
    exec xvfb-run --auto-servernum bash "$0" "$@"
fi
trap 'wineserver --wait' EXIT # It outlives its last program by a moment, and needs the display.

if [ "${1:-}" = --set-up ]; then
    set_up
else
    windows "$python/python.exe" "$@"
fi
