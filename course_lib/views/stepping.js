// What the live player and the offline one have in common.

const KEYS = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1, Home: -Infinity, End: Infinity };

// Where room is short, long headings are cut, and then the type shrinks: no scroll bar.
function fit(words) {
  const overflows = () => words.scrollWidth > words.clientWidth || words.scrollHeight > words.clientHeight;
  words.classList.add("cl-roomy");
  if (words.scrollWidth > words.clientWidth) words.classList.remove("cl-roomy");
  for (let scale = 0.92; scale > 0.6 && overflows(); scale -= 0.08) words.style.setProperty("--cl-fit", scale);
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
