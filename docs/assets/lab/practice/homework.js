// Homework on a computer that students share: Back must not lead to the last one's answers.

/** @import { Texts } from "../page.js" */

const LATEST = "xordoc:homework";

/** @param {Texts} state */
export function isHomework({ style }) {
  return style === "hand-in";
}

/** @param {Texts} state */
function whose({ student, id, email }) {
  return JSON.stringify([student, id, email]);
}

/**
 * Call it once the address has been written. An entry of the history that is marked so was come
 * back to, whereas a link that is followed makes a new one.
 * @param {Texts} state
 */
export function claim(state) {
  try {
    history.replaceState({ wasOpen: true }, "");
    sessionStorage.setItem(LATEST, whose(state));
  } catch {} // nor are the answers stored, then
}

/** @param {Texts} state whether it was come back to, after another student has used this tab */
export function isSomeoneElses(state) {
  try {
    const isReturn = isHomework(state) && history.state?.wasOpen;
    return Boolean(isReturn) && sessionStorage.getItem(LATEST) !== whose(state);
  } catch {
    return false;
  }
}

/** No homework of this tab opens again by Back. */
export function release() {
  try {
    sessionStorage.removeItem(LATEST);
  } catch {}
}
