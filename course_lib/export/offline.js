// Brings every offline player on the page to life. Its frames are stored inside it.

const SWIPE_PX = 50;

function startPlayer(player) {
  const part = (selector) => player.querySelector(selector);
  const frames = JSON.parse(part("script").textContent);
  const [slider, stage, play] = ["input", ".cl-stage", ".cl-play"].map(part);
  const last = frames.length - 1;
  let shown = 0, timer, touched;
  part(".cl-position").style.setProperty("--cl-letters", frames[last].position.length);

  function show(index) {
    shown = Math.max(0, Math.min(last, index));
    const { html, position } = frames[shown];
    showFrame(part(".cl-layer"), html);
    slider.value = stage.dataset.frame = shown;
    slider.setAttribute("aria-valuetext", position);
    part(".cl-position").textContent = position;
    if (shown === last) pause();
  }

  function pause() {
    clearInterval(timer);
    play.setAttribute("aria-pressed", false);
  }

  function togglePlay() {
    if (play.getAttribute("aria-pressed") === "true") return pause();
    if (shown === last) show(0);
    play.setAttribute("aria-pressed", true);
    timer = setInterval(() => show(shown + 1), player.dataset.interval);
  }

  function move(by) {
    pause();
    show(shown + by);
  }

  // A sideways swipe on the picture steps; one on the words may be scrolling a table.
  function onTouchEnd({ changedTouches: [touch] }) {
    if (!touched || visualViewport.scale > 1.01) return;
    const across = touched.clientX - touch.clientX, down = touched.clientY - touch.clientY;
    if (Math.abs(across) > Math.max(SWIPE_PX, 2 * Math.abs(down))) move(Math.sign(across));
  }

  listenToButtons(player, move);
  play.onclick = togglePlay;
  slider.oninput = () => move(slider.value - shown);
  part(".cl-full-screen").hidden = !document.fullscreenEnabled;
  stage.addEventListener("touchstart", ({ touches, target }) => {
    touched = touches.length === 1 && target.closest(".cl-picture") && touches[0];
  }, { passive: true });
  stage.addEventListener("touchend", onTouchEnd);
  // Alone on its page, a player needs no click before it hears the keys.
  const listener = player.closest(".cl-alone") ? document : player;
  listener.addEventListener("keydown", (event) => stepByKey(event, player, move));
  pause();
  show(Number(slider.value));
}

document.querySelectorAll(".cl-offline").forEach(startPlayer);
