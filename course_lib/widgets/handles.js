// Draggable handles over the picture. Places are fractions of its width and height.

const NUDGES = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const NUDGE = 0.03;

function attachHandles(model, overlay) {
  const edit = (act, more) => model.send({ edit: { act, ...more } });
  const placeOf = ({ clientX, clientY }) => {
    const box = overlay.getBoundingClientRect();
    return { x: (clientX - box.left) / box.width, y: (clientY - box.top) / box.height };
  };
  const put = (handle, { x, y }) => {
    handle.place = { x, y };
    Object.assign(handle.style, { left: `${100 * x}%`, top: `${100 * y}%` });
  };

  function create(kind, key) {
    const handle = document.createElement("button");
    handle.className = `cl-handle cl-handle-${kind}`;
    handle.addEventListener("pointerdown", (down) => {
      if (down.button) return;
      handle.setPointerCapture(down.pointerId);
      handle.onpointermove = (event) => {
        if (Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > 3) handle.classList.add("cl-dragged");
        if (handle.matches(".cl-dragged")) put(handle, placeOf(event));
      };
      handle.onlostpointercapture = () => {
        if (handle.matches(".cl-dragged")) edit("move", { kind, key, ...handle.place });
        handle.onpointermove = null;
        handle.classList.remove("cl-dragged");
      };
    });
    handle.addEventListener("dblclick", () => edit("delete", { kind, key }));
    handle.addEventListener("keydown", (event) => {
      if (event.key in NUDGES) {
        const [right, down] = NUDGES[event.key];
        put(handle, { x: handle.place.x + NUDGE * right, y: handle.place.y + NUDGE * down });
        edit("move", { kind, key, ...handle.place });
      } else if (event.key === "Delete" || event.key === "Backspace") edit("delete", { kind, key });
      else return;
      event.preventDefault();
    });
    return overlay.appendChild(handle);
  }

  // Handles are kept from one state to the next, so that focus and a drag survive a redraw.
  let present = new Map();
  function update() {
    const { handles = [] } = model.get("handles");
    overlay.hidden = !handles.length;
    const old = present;
    present = new Map();
    for (const { kind, key, label, place: [x, y] } of handles) {
      const handle = old.get(`${kind} ${key}`) ?? create(kind, key);
      old.delete(`${kind} ${key}`);
      present.set(`${kind} ${key}`, handle);
      handle.ariaLabel = handle.title = label;
      if (!handle.matches(".cl-dragged")) put(handle, { x, y });
    }
    for (const handle of old.values()) {
      if (handle.matches(":focus")) overlay.closest(".cl-player").focus({ preventScroll: true });
      handle.remove();
    }
  }

  overlay.addEventListener("click", (event) => {
    const [left, top, right, bottom] = model.get("handles").board;
    const { x, y } = placeOf(event);
    const onBoard = left < x && x < right && top < y && y < bottom;
    if (event.target === overlay && event.detail === 1 && onBoard) edit("add", { x, y });
  });
  model.on("change:handles", update);
  update();
}
