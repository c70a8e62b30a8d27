// Shows the frame that the slider points at. Frames come from the kernel one at a time:
// first the one that is needed, then, while nothing else happens, its neighbours
// and the one under the pointer on the track.
// The old frame stays until the new one is here, so the stage is never blank.

const AHEAD = 24;
const BEHIND = 8;
const MOST_KEPT = 120;
const PAUSE_MS = 30; // before fetching ahead, so that the next click finds the kernel free

async function render({ model, el }) {
  const slider = await model.widget_manager.get_model(model.get("slider").replace("IPY_MODEL_", ""));
  el.classList.add("cl-stage", "tex2jax_ignore", "mathjax_ignore");
  el.innerHTML = `<div class="cl-frame">
    <div class="cl-picture cl-backdrop" aria-hidden="true"></div><div class="cl-layer"></div>
    <div class="cl-handles"></div></div>`;
  const [backdrop, layer, overlay] = el.firstElementChild.children;
  attachHandles(model, overlay);
  const frames = new Map();
  const view = Math.random();
  let edition, shown, timer, player, aimed;
  const asked = new Set(); // at most two: one fetched ahead, and one that cannot wait for it

  function show(index) {
    if (index === shown || !frames.has(index)) return;
    showFrame(layer, frames.get(index).html);
    const label = player?.querySelector(".cl-position");
    label?.setAttribute("data-position", frames.get(index).position);
    label?.style.setProperty("--cl-letters", 2 * String(slider.get("max") + 1).length + 3);
    el.dataset.frame = shown = index;
  }

  function ask(index) {
    asked.add(index);
    model.send({ index, edition, view });
  }

  function update() {
    const index = slider.get("value");
    show(index);
    clearTimeout(timer);
    if (!frames.has(index) && !asked.has(index) && asked.size < 2) ask(index);
    if (asked.size) return;
    const near = [aimed ?? index + 1, index + 1];
    if (player?.matches(":hover, :focus-within")) { // an idle player leaves the kernel alone
      near.push(index - 1, index + 2, slider.get("max"), 0);
      for (let gap = 2; gap <= AHEAD; gap++) near.push(index + gap, index - Math.min(gap, BEHIND));
    }
    const missing = near.find((at) => at >= 0 && at <= slider.get("max") && !frames.has(at));
    if (missing !== undefined) {
      timer = setTimeout(ask, missing === aimed || Math.abs(missing - index) === 1 ? 0 : PAUSE_MS, missing);
    }
  }

  function aim({ target, clientX, buttons }) {
    const track = target.closest(".cl-controls .slider-container")?.querySelector(".noUi-base");
    const box = !buttons && track?.getBoundingClientRect();
    aimed = box ? Math.round(((clientX - box.left) / box.width) * slider.get("max")) : undefined;
    if (box) update();
  }

  function receive(frame) {
    if (frame.view === view) asked.delete(frame.index);
    if (frame.edition === edition) {
      if (!frame.html) return; // the kernel could not draw it; ask again at the next step
      frames.set(frame.index, frame);
      const index = slider.get("value");
      if (frames.size > MOST_KEPT) {
        const distance = (at) => Math.abs(at - index);
        frames.delete([...frames.keys()].reduce((a, b) => (distance(b) > distance(a) ? b : a)));
      }
      // In a fast drag, a frame on the way is better than a frozen picture.
      if (!frames.has(index) && Math.abs(frame.index - index) < Math.abs(shown - index)) show(frame.index);
    }
    update();
  }

  function open() {
    const opening = model.get("opening");
    edition = el.dataset.edition = opening.edition;
    shown = undefined;
    frames.clear();
    frames.set(opening.index, opening);
    el.classList.toggle("cl-wide", opening.wide);
    backdrop.innerHTML = opening.backdrop;
    show(opening.index);
    update();
  }

  function move(by) {
    slider.set("value", Math.max(0, Math.min(slider.get("max"), slider.get("value") + by)));
    slider.save_changes();
  }

  function onKey(event) {
    if (event.target.closest(event.key.startsWith("Page") ? "select" : ".cl-settings, .cl-handle")) return;
    stepByKey(event, player, move);
  }

  // The stage is rendered before it is placed among the controls.
  const listening = new AbortController();
  const placed = new ResizeObserver(() => {
    if (!(player = el.closest(".cl-player"))) return;
    placed.disconnect();
    const options = { signal: listening.signal };
    player.tabIndex = 0;
    player.addEventListener("keydown", onKey, { ...options, capture: true });
    for (const kind of ["pointerenter", "focusin"]) player.addEventListener(kind, update, options);
    player.addEventListener("mousemove", aim, options);
    listenToButtons(player, move, options);
    shieldKeys(player, listening.signal);
    const index = shown;
    shown = undefined;
    show(index);
  });
  placed.observe(el);

  slider.on("change:value", update);
  model.on("change:opening", open);
  model.on("msg:custom", receive);
  open();
  return () => {
    clearTimeout(timer);
    placed.disconnect();
    listening.abort();
    slider.off("change:value", update);
  };
}

export default { render };
