// Shows the kernel's question and feedback, and sends back what the student answers.

function render({ model, el }) {
  el.classList.add("cl-stage", "cl-practice", "tex2jax_ignore", "mathjax_ignore");
  el.innerHTML = `<div class="cl-frame">
    <div class="cl-title" role="status"></div>
    <div class="cl-words"><form></form><div class="cl-feedback" role="alert"></div></div>
    <div class="cl-picture" role="img"></div>
    <div class="cl-line cl-tools">
      <button name="hint"></button><button name="undo"></button><button name="new"></button>
      <span class="cl-note"></span>
    </div></div>`;
  const part = (selector) => el.querySelector(selector);
  const form = part("form");
  const send = (act, answer = []) => model.send({ act, answer, turn: model.get("scene").turn });

  function showScene() {
    const scene = model.get("scene");
    const hadFocus = el.contains(document.activeElement);
    part(".cl-title").innerHTML = scene.title;
    form.innerHTML = scene.words;
    part(".cl-picture").innerHTML = scene.picture;
    part(".cl-picture").ariaLabel = scene.alt;
    part(".cl-tools span").textContent = scene.tally;
    for (const [name, text] of Object.entries(scene.buttons)) part(`[name=${name}]`).textContent = text;
    el.dataset.turn = scene.turn;
    if (hadFocus) (form.querySelector("input, button") ?? part("[name=new]")).focus({ preventScroll: true });
  }

  function showFeedback() {
    const { html, wrong } = model.get("feedback");
    part(".cl-feedback").innerHTML = html;
    for (const input of form.querySelectorAll("input")) input.ariaInvalid = wrong.includes(Number(input.name));
    const first = form.querySelector("[aria-invalid=true]");
    first?.focus({ preventScroll: true });
    first?.select();
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const names = new Set([...form.querySelectorAll("input")].map((input) => input.name));
    const typed = new FormData(form);
    send("answer", [...names].map((name) => typed.get(name) ?? ""));
  });
  el.addEventListener("click", (event) => {
    const button = event.target.closest("button");
    if (button?.name) send(button.name);
    else if (button?.value) send("answer", button.value.split(" "));
  });

  const listening = new AbortController();
  shieldKeys(el, listening.signal);

  model.on("change:scene", showScene);
  model.on("change:feedback", showFeedback);
  showScene();
  showFeedback();
  return () => listening.abort();
}

export default { render };
