// Most readers never open a code panel, so its editor is fetched when one does.

const MISSING =
  document.documentElement.lang === "en"
    ? "The editor could not be loaded. Reload the page to run this code."
    : "No se pudo cargar el editor. Recarga la página para ejecutar este código.";

for (const panel of document.querySelectorAll("details.xd-code[data-runs]")) {
  const equip = async () => {
    if (!(panel instanceof HTMLDetailsElement && panel.open)) return;
    panel.removeEventListener("toggle", equip);
    const scripts = document.querySelector("meta[name=xd-scripts]")?.getAttribute("content");
    try {
      (await import(new URL(`${scripts}panel/editor.js`, location.href).href)).equip(panel);
    } catch {
      panel.insertAdjacentHTML("beforeend", `<p role="alert">${MISSING}</p>`);
    }
  };
  panel.addEventListener("toggle", equip);
  equip(); // it may have been opened before this script came
}
