// Keep JupyterLab's shortcuts out of an element; let Shift+Enter, Ctrl+S and Escape through.
function shieldKeys(element, signal) {
  const shield = (event) => {
    const { key, ctrlKey, metaKey, shiftKey } = event;
    const passes = key === "Escape" || ((ctrlKey || metaKey) && key === "s") || ((ctrlKey || metaKey || shiftKey) && key === "Enter");
    if (!passes) event.stopPropagation();
  };
  element.addEventListener("keydown", shield, { signal });
}
