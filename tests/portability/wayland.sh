#!/usr/bin/env bash
# Opens the window under a headless compositor with no Xwayland, and leaves a picture of it in
# build/wayland.png. The program is build/aislelab, or the argument.
set -euo pipefail
program=$(realpath "${1:-$(dirname "${BASH_SOURCE[0]}")/../../build/aislelab}")
picture=$(dirname "$program")/wayland.png
folder=$(mktemp -d)
started=()
trap 'kill "${started[@]}"; wait; rm -rf "$folder"' EXIT
cd "$folder"
unset DISPLAY QT_QPA_PLATFORM XDG_SESSION_TYPE
export HOME=$folder XDG_{RUNTIME_DIR,DATA_HOME,CONFIG_HOME}="$folder" WAYLAND_DISPLAY=headless

wait_for() {
  for _ in {1..600}; do
    "$@" && return
    sleep 0.1
  done
  echo "wayland: gave up waiting for: $*" >&2
  return 1
}

weston --backend=headless-backend.so --use-pixman --debug --no-config --socket=headless \
  --width=1600 --height=1000 > weston.log 2>&1 &
started+=($!)
wait_for test -S headless
"$program" sweep --db results.db --runs 20 > /dev/null
WAYLAND_DEBUG=client "$program" results.db 2> protocol.log &
started=($! "${started[@]}")
wait_for grep -q 'wl_surface.*\.attach(wl_buffer' protocol.log
sleep 5
weston-screenshooter
kill -0 "${started[0]}"
mv wayland-screenshot*.png "$picture"
echo "wayland: the window is drawn; see $picture"
