// What the live player and the offline one have in common.

const KEYS = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1, Home: -Infinity, End: Infinity };
const BUTTONS = { first: -Infinity, back: -1, next: 1, last: Infinity };

// Where room is short, the type shrinks a little; then long headings are cut, and it shrinks more.
function fit(words) {
  const fitsAt = (scale) => {
    words.style.setProperty("--cl-fit", scale);
    return words.scrollWidth <= words.clientWidth && words.scrollHeight <= words.clientHeight;
  };
  words.classList.add("cl-roomy");
  if ([1, 0.92, 0.84, 0.76].some(fitsAt)) return;
  words.classList.remove("cl-roomy");
  [1, 0.92, 0.84, 0.76, 0.68].some(fitsAt);
}

function showFrame(layer, html) {
  layer.innerHTML = html;
  fit(layer.querySelector(".cl-words"));
}

function toggleFullScreen(player) {
  if (document.fullscreenElement) document.exitFullscreen();
  else player.requestFullscreen();
  player.focus({ preventScroll: true });
}

// `move` is given the number of frames to go forward. F is also known by its place on the
// keyboard, where a layout such as the Russian has no Latin letters.
function stepByKey(event, player, move) {
  if (event.ctrlKey || event.altKey || event.metaKey || event.shiftKey) return;
  if (event.key === "f" || (event.code === "KeyF" && /\p{Script=Cyrillic}/u.test(event.key))) toggleFullScreen(player);
  else if (event.key in KEYS) move(KEYS[event.key]);
  else return;
  event.preventDefault();
  event.stopPropagation();
}

function listenToButtons(player, move, options) {
  const onClick = (name, act) => player.querySelector(`.cl-${name}`).addEventListener("click", act, options);
  for (const [name, by] of Object.entries(BUTTONS)) onClick(name, () => move(by));
  onClick("full-screen", () => toggleFullScreen(player));
}
