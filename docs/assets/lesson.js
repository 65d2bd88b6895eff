// The lesson's pages: tracing a line through the network, hidden answers and the slider.
// Every number and formula is already in the page. This only chooses what shows.

import "./panels.js";

const WORDS = {
  es: {
    show: "Ver",
    all: "Ver todas las respuestas",
    none: "Ocultar las respuestas",
    summary: "Ver el resumen",
    given: "es un dato",
    hint: "Toca una cuenta para ver su camino.",
    above: "viene de arriba",
    pin: "Red fija en la pantalla",
  },
  en: {
    show: "Show",
    all: "Show all the answers",
    none: "Hide the answers",
    summary: "Show the summary",
    given: "is given",
    hint: "Tap a calculation to see its path.",
    above: "from above",
    pin: "Keep the network on screen",
  },
}[document.documentElement.lang === "en" ? "en" : "es"];

/**
 * @param {ParentNode} within
 * @param {string} selector
 */
function all(within, selector) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

/**
 * @param {string} tag
 * @param {object} properties
 */
function element(tag, properties) {
  return Object.assign(document.createElement(tag), properties);
}

/**
 * One operand as `symbol = number`, with a link to the line that gave it.
 * @param {HTMLElement[]} forms the operand in the formula, and among the numbers
 * @param {HTMLElement | undefined} source
 */
function chipOf(forms, source) {
  const [symbol, number] = [forms[0], forms.at(-1)].map((form) => form?.outerHTML);
  const chip = element(source ? "a" : "span", source ? { href: `#${source.id}` } : {});
  chip.innerHTML = `<math>${symbol}<mo>=</mo>${number}</math> `;
  chip.append(element("small", { textContent: source ? WORDS.above : WORDS.given }));
  return chip;
}

/** @param {HTMLElement} stage a diagram, and the lines that it stays beside */
function trace(stage) {
  const [figure] = all(stage, ".xd-shown");
  const lines = all(stage, ".xd-shown .xd-line");
  const origins = element("div", { className: "xd-origins", textContent: WORDS.hint });
  const pin = element("button", { className: "xd-pin", type: "button", title: WORDS.pin });
  pin.ariaLabel = WORDS.pin;
  pin.ariaPressed = "true";
  pin.onclick = () => {
    pin.ariaPressed = String(!stage.classList.toggle("xd-loose"));
  };
  figure.append(origins, pin);

  /** @param {HTMLElement} line */
  function light(line) {
    const path = line.dataset.path?.split(" ") ?? [];
    const operands = line.matches(".xd-covered") ? [] : all(line, "[data-q]");
    const names = [...new Set(operands.map((operand) => operand.dataset.q))];
    const sources = names.map((name) => lines.find((other) => other.dataset.name === name));
    figure.classList.add("xd-tracing");
    for (const part of all(figure, "g[data-part]")) {
      part.classList.toggle("xd-lit", path.includes(part.dataset.part ?? ""));
    }
    for (const other of lines) {
      other.classList.toggle("xd-active", other === line);
      other.classList.toggle("xd-source", sources.includes(other));
    }
    const formsOf = (/** @type {number} */ n) => operands.filter((o) => o.dataset.q === names[n]);
    origins.replaceChildren(...sources.map((source, n) => chipOf(formsOf(n), source)));
  }

  function clear() {
    figure.classList.remove("xd-tracing");
    for (const lit of all(stage, ".xd-lit, .xd-active, .xd-source")) {
      lit.classList.remove("xd-lit", "xd-active", "xd-source");
    }
    origins.textContent = WORDS.hint;
  }

  for (const [n, line] of lines.entries()) {
    line.id = `line-${n + 1}`;
    line.tabIndex = 0;
    line.onclick = () => light(line);
    line.addEventListener("focusin", () => light(line));
    line.onpointermove = () => line.matches(".xd-active") || light(line);
  }
  stage.addEventListener("click", ({ target }) => {
    if (target instanceof Element && !target.closest(".xd-line, .xd-origins")) clear();
  });
  stage.addEventListener("keydown", ({ key }) => key === "Escape" && clear());
}

/** @param {HTMLElement} stage its lines, and the page's summary, wait to be asked for */
function cover(stage) {
  const covered = [...all(stage, ".xd-shown .xd-line"), ...all(document, ".xd-spoiler")];
  const toggle = element("button", { className: "xd-small", type: "button" });
  const anyCovered = () => covered.some((answer) => answer.matches(".xd-covered"));

  /**
   * @param {HTMLElement[]} answers
   * @param {boolean} hidden
   */
  function set(answers, hidden) {
    for (const answer of answers) answer.classList.toggle("xd-covered", hidden);
    toggle.textContent = anyCovered() ? WORDS.all : WORDS.none;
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
  stage.before(element("p", {}));
  stage.previousElementSibling?.append(toggle);
  set(covered, true);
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
all(document, ".xd-stage").forEach(trace);
all(document, ".xd-slider").forEach(slide);
