// The lab's one state: a problem, what was typed over it, and what is on show. It is the address.

import { linked, onNavigation, remember } from "./address.js";
import { find } from "./page.js";

/** @import { Texts } from "./page.js" */

const VIEWING = /^(step|after|digits|view|whole|guess\..*)$/;
const NAMING = /^(notation|names\..*|epochs|decimals)$/;

export const lab = find("#bench", HTMLElement);
/** @type {Texts} What the page was built with. */
export const BUILT = { problem: lab.dataset.problem ?? "", step: "1" };

/**
 * The problem goes last, so a link that is cut short anywhere has lost some of it.
 * @param {Texts} texts
 * @returns {Texts}
 */
function ordered({ step = "1", problem, example, ...edits }) {
  const isNamed = example !== undefined && problem === undefined;
  return { step, ...edits, ...(isNamed ? { example } : { problem: problem ?? "" }) };
}

function addressed() {
  const link = linked();
  const isCutInFirstKey = location.hash !== "" && "#step".startsWith(location.hash);
  return ordered(Object.keys(link).length || isCutInFirstKey ? link : BUILT);
}

/** It is replaced and never changed, so a result can tell whether it is still the one. */
export let state = addressed();
/** @type {(() => void)[]} */
const listeners = [];

/** @param {() => void} listener */
export function onChange(listener) {
  listeners.push(listener);
}

/** @param {Texts} next */
export function adopt(next) {
  state = next;
  for (const listener of listeners) listener();
}

/**
 * @param {Texts} next
 * @param {boolean} [isNew] whether Back should return to the state before
 */
export function go(next, isNew = false) {
  if (isNew) remember(state);
  const inOrder = ordered(next);
  remember(inOrder, isNew);
  adopt(inOrder);
}

/**
 * Another network or other numbers start their training anew.
 * @param {Texts} changes
 * @param {boolean} [isNew] whether Back should return to the state before
 */
export function change(changes, isNew = false) {
  const keeps = Object.keys(changes).every((key) => VIEWING.test(key) || NAMING.test(key));
  go({ ...(keeps ? state : { ...without(/^after$/), step: "1" }), ...changes }, isNew);
}

/**
 * @param {RegExp} keys
 * @returns {Texts}
 */
export function without(keys, from = state) {
  return Object.fromEntries(Object.entries(from).filter(([key]) => !keys.test(key)));
}

/**
 * Back returns to the one that it replaces.
 * @param {Texts} problem
 */
export function open(problem) {
  const kept = Object.entries(state).filter(([key]) => /^(digits|view|guess\..*)$/.test(key));
  go({ ...problem, step: "1", ...Object.fromEntries(kept) }, true);
}

/**
 * Whether the state has this problem with these changes, whatever of it is on show.
 * @param {Texts} problem
 */
export function holds(problem) {
  return same(without(VIEWING), without(VIEWING, problem));
}

/**
 * @param {Texts} a
 * @param {Texts} b
 */
export function same(a, b) {
  return Object.keys({ ...a, ...b }).every((key) => a[key] === b[key]);
}

onNavigation(() => adopt(addressed()));
