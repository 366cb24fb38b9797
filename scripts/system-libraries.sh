#!/bin/sh
# On Debian and Ubuntu, install the system packages that Qt needs, and any named as arguments.
# Elsewhere, and when nothing is missing, do nothing.
set -eu
command -v apt-get >/dev/null && command -v dpkg-query >/dev/null || exit 0

window="libgl1 libglib2.0-0 libdbus-1-3 libfontconfig1 libfreetype6 fonts-dejavu-core
    libx11-6 libx11-xcb1 libxext6 libxcb1 libxcb-icccm4 libxcb-image0 libxcb-keysyms1
    libxcb-randr0 libxcb-render0 libxcb-render-util0 libxcb-shape0 libxcb-shm0 libxcb-sync1
    libxcb-xfixes0 libxcb-xinerama0 libxcb-xkb1 libxkbcommon0 libxkbcommon-x11-0"
sound="libpulse0 libpulse-mainloop-glib0 libgssapi-krb5-2"
python=""
"${PYTHON:-python3}" -c "import ensurepip" 2>/dev/null || python="python3 python3-venv"

installed() {
    dpkg-query -W -f '${Status}\n' "$1" 2>/dev/null | grep -q "ok installed"
}

missing=""
for package in $window $sound $python "$@"; do
    # Newer releases renamed some libraries with a t64 suffix; apt still knows the old names.
    installed "$package" || installed "${package}t64" || missing="$missing $package"
done
[ -n "$missing" ] || exit 0

echo "Recess needs these system packages to set itself up, open a window and play sounds:"
echo " $missing"
as_root=""
if [ "$(id -u)" -ne 0 ]; then
    if ! command -v sudo >/dev/null; then
        echo "There is no sudo here. Ask an administrator to run: apt-get install$missing" >&2
        exit 0 # The window may open without them, so let it try.
    fi
    echo "Installing them with 'sudo apt-get install', which may ask for your password."
    as_root="sudo"
fi
$as_root apt-get update -qq || echo "Could not refresh every package list; trying anyway." >&2
# shellcheck disable=SC2086
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing ||
    echo "They were not installed. Going on, though the window may not open without them." >&2
