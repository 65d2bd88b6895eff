// The button that keeps the site for use with no connection, and what it says.

import { all } from "../flow.js";
import { amountOf, megabytes } from "../megabytes.js";
import * as copy from "./copy.js";

const WORDS = {
  es: {
    keep: "Guardar para usar sin conexión",
    update: "Actualizar",
    retry: "Reintentar",
    remove: "Borrar la copia",
    cancel: "Cancelar",
    close: "Cerrar",
    absent:
      "Puedes guardar la lección, el buscador, la práctica, la revisión de ejercicios y el laboratorio en este dispositivo.",
    impossible:
      "Aquí no se puede guardar el sitio: hace falta https y un navegador que lo permita.",
    keeping: "Guardando…",
    kept: "Guardado. La lección, el buscador, la práctica, la revisión de ejercicios y el laboratorio abren sin conexión.",
    outdated: "Hay una versión nueva del sitio. Si actualizas, tus respuestas se conservan.",
    updated: "Actualizado. Verás la versión nueva al recargar o al abrir otra página.",
    offline: "No se pudo terminar la descarga. Revisa tu conexión.",
    mismatch: "No se pudo guardar: el sitio está a medio publicar. Inténtalo más tarde.",
    full: "No se pudo guardar: falta espacio en este dispositivo.",
    stillKept: "Tu copia anterior sigue funcionando.",
  },
  en: {
    keep: "Keep for use offline",
    update: "Update",
    retry: "Retry",
    remove: "Remove the copy",
    cancel: "Cancel",
    close: "Close",
    absent: "You can keep the lesson, search, Practice, the checker and the lab on this device.",
    impossible: "The site cannot be kept here: that takes https, and a browser that allows it.",
    keeping: "Keeping…",
    kept: "Kept. The lesson, search, Practice, the checker and the lab open with no connection.",
    outdated: "There is a new version of the site. Updating keeps your answers.",
    updated: "Updated. You will see the new version when you reload or open another page.",
    offline: "The download could not be finished. Check your connection.",
    mismatch: "It could not be kept: the site is only half published. Try again later.",
    full: "It could not be kept: this device is short of space.",
    stillKept: "Your earlier copy still works.",
  },
}[document.documentElement.lang === "en" ? "en" : "es"];

/** @typedef {"absent" | "impossible" | "keeping" | "kept" | "outdated" | "failed"} State */

const [panel] = all(document, "#xd-keep");
const [progress] = panel.getElementsByTagName("progress");
const [message, amount, keepButton, removeButton, cancelButton, closeButton] = [
  "[role=status]",
  ".xd-amount",
  "[data-xd-keep]",
  "[name=remove]",
  "[name=cancel]",
  "[name=close]",
].map((selector) => all(panel, selector)[0]);
let download = new AbortController();
let isKept = false;

/**
 * Something that the next page in this tab should know.
 * @param {string} name
 */
function flag(name) {
  const key = `xordoc:offline:${copy.LIST}:${name}`;
  return {
    get isSet() {
      try {
        return sessionStorage.getItem(key) !== null;
      } catch {
        return false;
      }
    },
    set isSet(value) {
      try {
        if (value) sessionStorage.setItem(key, "");
        else sessionStorage.removeItem(key);
      } catch {}
    },
  };
}
const [unfinished, postponed] = ["unfinished", "postponed"].map(flag);

/**
 * @param {State} state
 * @param {string} text
 * @param {string} [offer] what the main button says, if there is something for it to do
 */
function show(state, text, offer = "") {
  panel.hidden = false;
  panel.dataset.state = state;
  message.textContent = text;
  keepButton.textContent = offer;
  keepButton.hidden = !offer;
  progress.hidden = amount.hidden = cancelButton.hidden = state !== "keeping";
  removeButton.hidden = !["kept", "outdated", "failed"].includes(state);
  // The button that was pressed may be gone.
  if (panel.querySelector(":focus[hidden]")) message.focus({ preventScroll: true });
}

/** @param {boolean} isAfloat over the page, where it is seen without being looked for */
function float(isAfloat) {
  panel.classList.toggle("xd-afloat", isAfloat);
  closeButton.hidden = !isAfloat;
}

/** Show what is stored, and then what the host has that is not. */
async function review() {
  isKept = !!(await copy.current());
  const offerToKeep = (/** @type {number} */ size) =>
    show("absent", WORDS.absent, `${WORDS.keep} (${megabytes(size)})`);
  if (isKept) show("kept", WORDS.kept);
  else offerToKeep(Number(panel.dataset.size));
  if (!(await copy.isBegun())) return;
  if (isKept) copy.serve().catch(() => {});
  const shown = panel.dataset.state;
  const host = await copy.survey().catch(() => undefined);
  if (!host || host.isKept || panel.dataset.state !== shown) return;
  if (!isKept) return offerToKeep(host.size);
  show("outdated", WORDS.outdated, `${WORDS.update} (${megabytes(host.size)})`);
  float(!postponed.isSet);
}

/** @param {any} error */
function causeOf(error) {
  if (error instanceof copy.Mismatch) return WORDS.mismatch;
  if (error.name === "QuotaExceededError") return WORDS.full;
  return error.name === "SecurityError" ? WORDS.impossible : WORDS.offline;
}

async function keep() {
  download = new AbortController();
  unfinished.isSet = true;
  progress.removeAttribute("value");
  amount.textContent = "";
  show("keeping", WORDS.keeping);
  try {
    await copy.keep(download, (value, max) => {
      amount.textContent = amountOf(Object.assign(progress, { max, value }));
    });
  } catch (error) {
    if (error === "cancelled") return;
    show("failed", `${causeOf(error)} ${isKept ? WORDS.stillKept : ""}`, WORDS.retry);
    return float(true);
  }
  const text = isKept ? WORDS.updated : WORDS.kept;
  isKept = true;
  unfinished.isSet = postponed.isSet = false;
  show("kept", text);
}

async function remove() {
  unfinished.isSet = false;
  await copy.remove();
  float(false);
  await review();
}

async function start() {
  if (!copy.isPossible) throw new Error("This browser has no service workers here");
  navigator.serviceWorker.onmessage = ({ data }) => data === "retired" && location.reload();
  if (!unfinished.isSet) return review();
  isKept = !!(await copy.current());
  float(true);
  await keep();
}

removeButton.textContent = WORDS.remove;
cancelButton.textContent = WORDS.cancel;
closeButton.textContent = WORDS.close;
progress.ariaLabel = WORDS.keeping;
keepButton.onclick = () => {
  navigator.storage?.persist?.(); // or the browser may drop the copy when space runs short
  keep();
};
removeButton.onclick = remove;
cancelButton.onclick = async () => {
  download.abort("cancelled");
  unfinished.isSet = false;
  postponed.isSet = isKept;
  float(false);
  await (isKept ? review() : remove());
};
closeButton.onclick = () => {
  if (panel.dataset.state === "failed") unfinished.isSet = false;
  postponed.isSet = isKept && panel.dataset.state !== "kept";
  float(false);
};
start().catch(() => show("impossible", WORDS.impossible));
