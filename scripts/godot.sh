#!/usr/bin/env bash
# Prints the path of a Godot 4 for the tests: UNDERCROFT_GODOT=$(scripts/godot.sh)
# Where none is installed, Debian testing's is unpacked into Undercroft's cache folder (about 500 MB).
# That needs no root, and leaves the system's own packages alone.
set -euo pipefail

if [[ -n ${UNDERCROFT_GODOT:-} ]]; then
  echo "$UNDERCROFT_GODOT"
  exit
fi
if [[ $(godot --version 2>/dev/null) == 4.* ]]; then
  command -v godot
  exit
fi

home=${UNDERCROFT_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/undercroft}/godot
# Godot loads these as it starts, so its package does not depend on them. Mesa draws with no GPU.
drawing=(libgl1 libglx-mesa0 libgl1-mesa-dri libxcursor1 libxi6 libxinerama1 libxkbcommon0 libxrandr2)

debian_address() {
  apt-get indextargets --no-release-info --format '$(REPO_URI) $(RELEASE)' 'Created-By: Packages' |
    awk '$2 !~ /security/ && $1 ~ /debian/ && !found++ { print $1 }'
}

# Fills a folder with Godot and all that it needs, the C library included.
unpack() {
  local root=$1 apt=$2 address=$3
  mkdir -p "$root" "$apt/lists/partial" "$apt/archives/partial" "$apt/none"
  touch "$apt/status"
  echo "deb $address testing main" >"$apt/testing.list"
  local options=(-qq) setting
  for setting in "Etc::SourceList=$apt/testing.list" "Etc::SourceParts=$apt/none" \
    "State::Lists=$apt/lists" "State::Status=$apt/status" "Cache=$apt"; do
    options+=(-o "Dir::$setting")
  done
  apt-get "${options[@]}" update
  apt-get "${options[@]}" install --yes --download-only --no-install-recommends godot "${drawing[@]}"
  find "$apt/archives" -name '*.deb' -print0 | xargs -0 -I PACKAGE dpkg-deb --extract PACKAGE "$root"
  cat >"$root/godot" <<'LAUNCHER'
#!/bin/sh
# Testing's libraries are newer than the system's, so they are loaded by testing's own loader.
root=$(dirname "$0")
for loader in "$root"/usr/lib/*-linux-gnu/ld-linux*; do libraries=$(dirname "$loader"); done
export LIBGL_DRIVERS_PATH="$libraries/dri"
exec "$loader" --library-path "$libraries:$libraries/pulseaudio" "$root/usr/bin/godot" "$@"
LAUNCHER
  chmod +x "$root/godot"
  "$root/godot" --version
}

if [[ ! -x $home/godot ]]; then
  address=$(debian_address 2>/dev/null || true)
  if [[ -z $address ]]; then
    echo "Godot's tests will be skipped. To run them, put Godot 4 on the PATH as godot." >&2
    exit
  fi
  mkdir -p "$(dirname "$home")"
  work=$(mktemp -d "$home.XXXXXX")
  trap 'rm -rf "$work"' EXIT
  chmod 755 "$work"
  unpack "$work/root" "$work/apt" "$address" >&2
  # Only a whole one gets the name. Another run may have been quicker.
  mv -T "$work/root" "$home" || [[ -x $home/godot ]]
fi
echo "$home/godot"
