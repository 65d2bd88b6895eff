// Most readers never open a code panel, so its editor is fetched when one does.

for (const panel of document.querySelectorAll("details.xd-code[data-runs]")) {
  const equip = async () => {
    if (!(panel instanceof HTMLDetailsElement && panel.open)) return;
    panel.removeEventListener("toggle", equip);
    (await import("./panel/editor.js")).equip(panel);
  };
  panel.addEventListener("toggle", equip);
  equip(); // it may have been opened before this script came
}
