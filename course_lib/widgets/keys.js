// Keep JupyterLab's shortcuts out of an element; let Shift+Enter, Ctrl+S and Escape through.
function shieldKeys(element, signal) {
  const shield = ({ key, ctrlKey, metaKey, shiftKey }) => {
    const passes = key === "Escape" || ((ctrlKey || metaKey) && key === "s") || ((ctrlKey || metaKey || shiftKey) && key === "Enter");
    element.toggleAttribute("data-lm-suppress-shortcuts", !passes);
  };
  window.addEventListener("keydown", shield, { capture: true, signal });
}
