#!/usr/bin/env bash
# Takes the manual's pictures by working the real window along the guide's path, in a few minutes.
# Usage: window.sh [PROGRAM [FOLDER]]. Needs Xvfb, xdotool and ImageMagick, and the font Inter: the
# places clicked are those of a window of 1350 by 730.
set -euo pipefail
program=$(realpath "$(command -v "${1:-aislelab}")")
pictures=$(realpath "${2:-$(dirname "$0")}")
home=$(mktemp -d)
trap 'kill $(jobs -p); wait; rm -r "$home"' EXIT
cd "$home"
Xvfb -displayfd 3 -screen 0 1366x768x24 3> display 2> /dev/null &
until [ -s display ]; do sleep 0.2; done
DISPLAY=:$(cat display)
export DISPLAY

# Waits until these threads of the program have been asleep at so many looks in a row.
await() {
  local looks=0
  while ((looks < $2)); do
    sleep 0.1
    # shellcheck disable=SC2086  # It may be a pattern.
    if grep -qs ') [RD] ' "/proc/$window/task/"$1/stat; then looks=0; else looks=$((looks + 1)); fi
  done
}
pause() { await "$window" 4; }
settle() { await '*' 15; }
# There is no window manager to give the keys to a window.
focus() { xdotool windowfocus "$(xdotool search --sync --onlyvisible --name "$1")"; }
start() {
  HOME=$home XDG_CONFIG_HOME='' XDG_DATA_HOME='' "$program" &
  window=$!
  focus 'aislelab$'
  xdotool getwindowfocus windowmove 0 0
  settle
}
click() { xdotool mousemove "$1" "$2" click 1 && pause; }
drag() { xdotool mousemove "$1" "$2" mousedown 1 sleep 0.3 mousemove "$3" "$4" sleep 0.3 mouseup 1 && pause; }
keys() { for key; do xdotool key "$key" && pause; done; }
press() { focus 'aislelab$' && keys "$@"; }
fill() { click "$1" "$2" && press ctrl+a && xdotool type "$3" && keys Return; }
answer() { focus "$1" && pause && xdotool type "$2" && keys Return; }
take() {
  xdotool mousemove 60 500
  settle
  import -window root png:- | convert - -crop 1350x730+0+0 +repage -strip +dither -colors 240 "$pictures/$1.png"
}

start
take start
click 292 432 # Open AISLE 7
take overview
click 60 263
take map
click 60 227
take sweeps
click 60 47
click 472 428 # Why night 3
take why

click 60 119
settle
click 351 80 # Select, and move a freezer one square to the left
drag 809 309 809 378
drag 809 332 786 332
take editor
press ctrl+k
answer 'Keep as variant' freezer
click 430 680 # Back to the shipped game
click 60 83
click 325 44
click 215 686 # Solve
take solve
click 1283 112
answer 'Keep as variant' solved
take variants
click 1140 680 # Adopt it, save, and open it again
press ctrl+s
answer 'Save game' mine
press ctrl+q
wait "$window"
test -f mine.variants/freezer.toml -a -f mine.variants/solved.toml
start
click 60 155
fill 470 165 4.2 # Chase speed
take tune

press ctrl+z ctrl+n
click 264 113 # Places: a use point and then a pickup, each a step
click 370 175
click 250 443
fill 300 205 fuse_box
click 139 231
fill 1000 231 light.level=0.3
click 210 175
click 920 318
fill 300 205 gold
click 139 231
fill 620 205 'player.walk_speed*=0.7'
click 630 232 && keys Down Return
take editor-steps

press ctrl+s
answer 'Save game' job
press alt+f g Down Down Return # Harbor Siege
click 210 144
click 774 600 # A guard
take editor-places
click 60 335
take senses-page
click 60 119
click 1300 84 # Why, and then the commonest loss
settle
click 1240 129
sleep 5
press space End Prior Prior Prior Prior
take replay
