#!/bin/sh
# Adds the game in this folder to your applications menu. Run it again after moving the folder.
set -eu
here=$(dirname "$(readlink -f "$0")")
data=${XDG_DATA_HOME:-$HOME/.local/share}
mkdir -p "$data/applications" "$data/icons/hicolor/scalable/apps"
cp "$here/yes-dark-lord.svg" "$data/icons/hicolor/scalable/apps/"
# A desktop entry escapes twice: for the command, and then for the file.
program=$(printf '%s/tabletop' "$here" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
{
    grep -v '^Exec=' "$here/yes-dark-lord.desktop"
    printf 'Exec="%s"\n' "$program"
} >"$data/applications/yes-dark-lord.desktop"
echo "Added $data/applications/yes-dark-lord.desktop"
