// The lesson's pages: the figure, hidden answers, questions and sliders.
// Every number and formula is already in the page. This only chooses what shows.

import "./panels.js";
import { all } from "./flow.js";
import { kept } from "./kept.js";
import { play } from "./player.js";
import { follow } from "./stage.js";

const WORDS = {
  es: {
    show: "Ver",
    all: "Ver todas las respuestas",
    none: "Ocultar las respuestas",
    summary: "Ver el resumen",
  },
  en: {
    show: "Show",
    all: "Show all the answers",
    none: "Hide the answers",
    summary: "Show the summary",
  },
}[document.documentElement.lang === "en" ? "en" : "es"];

/**
 * @param {string} tag
 * @param {object} properties
 */
function element(tag, properties) {
  return Object.assign(document.createElement(tag), properties);
}

/** @param {HTMLElement} stage its lines, and the page's summary, wait to be asked for */
function cover(stage) {
  const covered = [...all(stage, ".xd-shown .xd-line"), ...all(document, ".xd-spoiler")];
  const toggle = element("button", { className: "xd-small", type: "button" });
  const anyCovered = () => covered.some((answer) => answer.matches(".xd-covered"));
  const { value: revealed, keep } = kept("revealed", /** @type {boolean[]} */ ([]));

  /**
   * @param {HTMLElement[]} answers
   * @param {boolean} hidden
   */
  function set(answers, hidden) {
    for (const answer of answers) answer.classList.toggle("xd-covered", hidden);
    toggle.textContent = anyCovered() ? WORDS.all : WORDS.none;
    keep(covered.map((answer) => !answer.matches(".xd-covered")));
    stage.dispatchEvent(new Event("covered"));
  }

  for (const answer of covered) {
    const name = answer.dataset.name;
    const button = element("button", {
      className: "xd-small xd-reveal",
      type: "button",
      textContent: name ? WORDS.show : WORDS.summary,
      ariaLabel: name ? `${WORDS.show} ${name}` : null,
    });
    button.onclick = () => {
      set([answer], false);
      answer.tabIndex = name ? 0 : -1;
      answer.focus({ preventScroll: true }); // the button is gone
    };
    answer.append(button);
  }
  toggle.onclick = () => set(covered, !anyCovered());
  const paragraph = element("p", {});
  paragraph.append(toggle);
  stage.querySelector("h2")?.before(paragraph);
  set(
    covered.filter((_, n) => !revealed[n]),
    true,
  );
}

/**
 * @param {HTMLElement} question one of its options is open at a time, and stays so
 * @param {number} number
 */
function mark(question, number) {
  const options = [...question.querySelectorAll("details")];
  const { value, keep } = kept(`question ${number}`, -1);
  for (const [n, option] of options.entries()) {
    option.open ||= n === value;
    option.ontoggle = () => {
      for (const other of option.open ? options : []) other.open = other === option;
      keep(options.findIndex(({ open }) => open));
    };
  }
}

/** @param {HTMLElement} figure */
function slide(figure) {
  const [label] = all(figure, "label");
  const input = /** @type {HTMLInputElement} */ (label.lastElementChild);
  label.hidden = false;
  input.oninput = () => {
    for (const frame of all(figure, "[data-frame]")) {
      const chosen = frame.dataset.frame === input.value;
      frame.toggleAttribute("hidden", !chosen);
      if (chosen && frame.dataset.value) {
        all(label, "span")[0].textContent = input.ariaValueText = frame.dataset.value;
      }
    }
  };
}

all(document, ".xd-try").forEach(cover);
all(document, ".xd-stage").forEach(follow);
all(document, ".xd-player").forEach(play);
all(document, ".question").forEach(mark);
all(document, ".xd-slider").forEach(slide);
