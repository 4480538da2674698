#pragma once

#include <string_view>

// Pause and scrub for an animated replay. The controls stay hidden where the script cannot run.
namespace aislelab {

inline constexpr std::string_view replay_controls =
    R"(<div xmlns="http://www.w3.org/1999/xhtml" class="controls" style="display:none;gap:10px;align-items:center;font:15px system-ui,sans-serif">)"
    R"(<button style="min-width:5em;min-height:2.2em;font:inherit">Pause</button>)"
    R"(<input type="range" min="0" step="0.05" value="0" aria-label="Time" style="flex:1;min-width:0"/>)"
    R"(<output style="min-width:4em;text-align:right"></output></div>)";

inline constexpr std::string_view replay_script = R"js(
for (const controls of document.querySelectorAll(".controls")) {
  const film = controls.closest("figure, svg");
  const picture = film.querySelector("svg[data-seconds]") || film;
  const [button, slider, clock] = controls.children;
  const seconds = Number(picture.dataset.seconds);
  const play = (on) => {
    if (on) picture.unpauseAnimations(); else picture.pauseAnimations();
    button.textContent = on ? "Pause" : "Play";
  };
  const show = () => {
    slider.value = picture.getCurrentTime() % seconds;
    clock.textContent = Number(slider.value).toFixed(1) + " s";
  };
  slider.max = seconds - 0.1;
  button.onclick = () => play(picture.animationsPaused());
  slider.oninput = () => { play(false); picture.setCurrentTime(Number(slider.value)); show(); };
  setInterval(() => picture.animationsPaused() || show(), 100);
  play(!matchMedia("(prefers-reduced-motion)").matches);
  show();
  controls.style.display = "flex";
}
)js";

}  // namespace aislelab
