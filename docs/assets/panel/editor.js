// A code panel's buttons, its editor, and what a run prints.

import { find } from "../lab/page.js";
import { amountOf } from "../megabytes.js";
import { run, stop } from "./runner.js";

const LANG = document.documentElement.lang === "en" ? "en" : "es";
const WORDS = {
  es: {
    run: "Ejecutar",
    stop: "Detener",
    retry: "Reintentar",
    edit: "Editar",
    reset: "Restaurar",
    undo: "Deshacer",
    code: "Código en Python. Control e Intro lo ejecutan.",
    output: "Salida del programa",
    loading: "Cargando Python…",
    running: "Ejecutando…",
    done: "Listo.",
    silent: "Listo. El programa no imprimió nada.",
    stopped: "Detenido.",
    failed: "No se pudo cargar Python. Revisa tu conexión.",
    changed: "El código cambió. Ejecútalo de nuevo.",
  },
  en: {
    run: "Run",
    stop: "Stop",
    retry: "Retry",
    edit: "Edit",
    reset: "Reset",
    undo: "Undo",
    code: "Python code. Control and Enter run it.",
    output: "The program's output",
    loading: "Loading Python…",
    running: "Running…",
    done: "Done.",
    silent: "Done. The program printed nothing.",
    stopped: "Stopped.",
    failed: "Python could not be loaded. Check your connection.",
    changed: "The code has changed. Run it again.",
  },
}[LANG];

const CONTROLS = `<div class="xd-controls">
<button type="button" class="xd-small" name="run">${WORDS.run}</button>
<button type="button" class="xd-small" name="edit">${WORDS.edit}</button>
<button type="button" class="xd-small" name="reset" hidden>${WORDS.reset}</button>
<button type="button" class="xd-small" name="undo" hidden>${WORDS.undo}</button>
<span role="status"></span><span class="xd-amount" aria-hidden="true" hidden></span>
<progress aria-label="${WORDS.loading}" hidden></progress></div>
<div class="xd-ran" role="group" aria-label="${WORDS.output}" tabindex="0"></div>
<div class="xd-raised" role="alert"></div>`;
const EDITOR = `<textarea aria-label="${WORDS.code}" wrap="off" spellcheck="false"
autocapitalize="off" autocorrect="off" autocomplete="off" hidden></textarea>`;

await new Promise((settled) => {
  const href = new URL("editor.css", import.meta.url).href;
  const link = { rel: "stylesheet", href, onload: settled, onerror: settled };
  document.head.append(Object.assign(document.createElement("link"), link));
});

/**
 * @param {HTMLElement} output
 * @param {import("./runner.js").Printed} part
 */
function append(output, part) {
  if ("html" in part) return output.insertAdjacentHTML("beforeend", part.html);
  if (!output.lastElementChild?.matches("pre.xd-output")) {
    output.insertAdjacentHTML("beforeend", '<pre class="xd-output"><code></code></pre>');
  }
  output.lastElementChild?.firstElementChild?.append(part.text);
}

/**
 * @typedef {{text?: string, discarded?: string}} Edit the reader's text, and what Reset took away
 * @param {HTMLElement} panel
 * @param {{value: Edit, keep: (edit: Edit) => void}} memory
 */
export function equip(panel, memory) {
  const listing = find("pre > code", HTMLElement, panel);
  const original = listing.textContent.trimEnd();
  listing.insertAdjacentHTML("afterend", EDITOR);
  panel.insertAdjacentHTML("beforeend", CONTROLS);
  const editor = find("textarea", HTMLTextAreaElement, panel);
  const progress = find("progress", HTMLProgressElement, panel);
  const [runButton, editButton, resetButton, undoButton, status, amount, output, raised] = [
    "[name=run]",
    "[name=edit]",
    "[name=reset]",
    "[name=undo]",
    "[role=status]",
    ".xd-amount",
    ".xd-ran",
    ".xd-raised",
  ].map((selector) => find(selector, HTMLElement, panel));
  let running = false;
  let lastRun = original;
  let { discarded } = memory.value;
  editor.value = memory.value.text ?? original;
  progress.max = Number(panel.dataset.runs);

  /** @param {string} text a screen reader would repeat it if it were set again */
  function say(text) {
    if (status.textContent !== text) status.textContent = text;
  }

  function clear() {
    for (const part of [status, output, raised]) part.replaceChildren();
  }

  /** What an earlier text printed must not pass for this one's. */
  function markIfChanged() {
    if (running || !(output.hasChildNodes() || raised.hasChildNodes())) return;
    say(editor.value === lastRun ? "" : WORDS.changed);
  }

  /** @param {import("./runner.js").Ending} ending */
  function ended({ how, error }) {
    running = false;
    progress.hidden = amount.hidden = true;
    runButton.textContent = how === "failed" ? WORDS.retry : WORDS.run;
    raised.textContent = error ?? "";
    if (how === "done" && !output.hasChildNodes()) say(WORDS.silent);
    else say(how === "error" ? "" : WORDS[how]);
    if (editor.value !== lastRun) markIfChanged();
  }

  function start() {
    stop();
    clear();
    running = true;
    lastRun = editor.value;
    runButton.textContent = WORDS.stop;
    resetButton.hidden = false;
    run(editor.value, LANG, {
      status({ state, received }) {
        progress.hidden = amount.hidden = state === "ready";
        progress.value = received;
        amount.textContent = amountOf(progress);
        say(state === "ready" ? WORDS.running : WORDS.loading);
      },
      printed: (part) => append(output, part),
      ended,
    });
  }

  /** @param {boolean} editing */
  function setEditing(editing) {
    listing.hidden = editButton.hidden = editing;
    editor.hidden = resetButton.hidden = !editing;
    fit();
  }

  function remember() {
    undoButton.hidden = discarded === undefined;
    memory.keep({ text: editor.value === original ? undefined : editor.value, discarded });
  }

  /**
   * @param {string} text
   * @param {string} [lost] what Undo would bring back
   */
  function replaceBy(text, lost) {
    if (running) stop();
    clear();
    editor.value = text;
    discarded = lost;
    remember();
    setEditing(text !== original);
    (editor.hidden ? editButton : editor).focus();
  }

  function fit() {
    editor.rows = Math.min(editor.value.split("\n").length + 1, 30);
  }

  runButton.onclick = () => (running ? stop() : start());
  editButton.onclick = () => {
    setEditing(true);
    editor.focus();
  };
  resetButton.onclick = () =>
    replaceBy(original, editor.value === original ? discarded : editor.value);
  undoButton.onclick = () => replaceBy(discarded ?? original);
  editor.oninput = () => {
    discarded = undefined;
    remember();
    fit();
    markIfChanged();
  };
  editor.onkeydown = ({ key, ctrlKey, metaKey }) => {
    if (key === "Enter" && (ctrlKey || metaKey)) start();
  };
  find("#xd-code", HTMLElement).addEventListener("change", () => running && stop());
  // The theme's button would copy the listing, and not what the reader has made of it.
  listing.parentElement?.addEventListener("click", ({ target }) => {
    const copy = target instanceof Element ? target.closest("[data-clipboard-target]") : null;
    copy?.setAttribute("data-clipboard-text", editor.value);
  });
  setEditing(editor.value !== original);
  remember();
}
