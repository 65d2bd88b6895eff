// The worker that answers the theme's search box. The theme's own minds accents, knows nothing of
// phrases, and takes «de» for the start of «derivada».

/**
 * @typedef {{location: string, title: string, text: string, defines: string[], boost: number}} Doc
 * @typedef {{doc: Doc, title: string[], text: string[], defines: string[]}} Passage
 */

const MESSAGE = { setup: 0, ready: 1, query: 2, result: 3 };
const WORD = /([\p{L}\p{N}∂]+)/u;
const STEM = 8; // the fewest letters that are left of a word whose ending is dropped
const SNIPPET = { before: 16, length: 70 }; // in words and the gaps between them

/** @type {Passage[]} */
let passages = [];
/** @type {{stopWords: string[], synonyms: Record<string, string>}} */
let language = { stopWords: [], synonyms: {} };

/** @param {string} text «Época» becomes "epoca", w₅ and w_{5} "w5", and ∂E "de" */
function folded(text) {
  const bare = text.normalize("NFKD").replace(/\p{M}|_\{?(?=\d)/gu, "");
  return bare.replaceAll("∂", "d").toLowerCase();
}

/** @param {string} text */
function wordsOf(text) {
  const words = folded(text)
    .split(WORD)
    .filter((_, n) => n % 2);
  return words.filter((word) => !language.stopWords.includes(word));
}

/**
 * A word that is still being typed counts too, and so do a plural and a long word's other endings.
 * @param {string | undefined} word
 * @param {string} term
 */
function matches(word, term) {
  if (word === undefined) return false;
  if (term.length < 3) return word === term;
  const stem = term.slice(0, Math.max(STEM, term.length - 3));
  return word.startsWith(stem) || term === `${word}s` || term === `${word}es`;
}

/**
 * How often the terms stand together, in order.
 * @param {string[]} words
 * @param {string[]} terms
 */
function count(words, terms) {
  return words.filter((_, at) => terms.every((term, n) => matches(words[at + n], term))).length;
}

/**
 * @param {Passage} passage
 * @param {string[]} terms
 */
function scoreOf({ doc, title, text, defines }, terms) {
  const weigh = (/** @type {string[]} */ phrase) =>
    (count(title, phrase) ? 3 + (3 * phrase.length) / title.length : 0) +
    (count(defines, phrase) ? 3 : 0) +
    Math.log2(1 + count(text, phrase));
  const alone = terms.map((term) => weigh([term]));
  const found = alone.filter(Boolean).length / terms.length;
  const mean = alone.reduce((sum, score) => sum + score, 0) / terms.length;
  return doc.boost * (mean + 3 * weigh(terms)) * found ** 6;
}

/**
 * The stretch of prose, or the row of a table, that has most of the terms.
 * @param {string} text
 * @param {string[]} terms
 */
function bestPart(text, terms) {
  const parts = text.split("\n");
  const found = parts
    .map(wordsOf)
    .map((words) => terms.filter((term) => count(words, [term])).length);
  return parts[found.indexOf(Math.max(...found))];
}

/**
 * HTML with the terms marked, from a little before the first place that has most of them.
 * @param {string} text
 * @param {string[]} terms
 */
function snippet(text, terms) {
  const pieces = text.split(WORD);
  const words = pieces.map(folded);
  const hits = words.map((word) => terms.some((term) => matches(word, term)));
  const near = hits.map((hit, at) => {
    const ahead = hit ? words.slice(at, at + SNIPPET.before) : [];
    return terms.filter((term) => ahead.some((word) => matches(word, term))).length;
  });
  const start = Math.max(0, near.indexOf(Math.max(...near)) - SNIPPET.before);
  const end = start + SNIPPET.length;
  const marked = pieces.slice(start, end).map((piece, n) => {
    const safe = piece.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
    return hits[start + n] ? `<mark>${safe}</mark>` : safe;
  });
  return `${start ? "… " : ""}${marked.join("")}${end < pieces.length ? " …" : ""}`;
}

/** @param {string} query as typed, and in the lesson's own words */
function readingsOf(query) {
  let ours = ` ${wordsOf(query).join(" ")} `;
  for (const [theirs, word] of Object.entries(language.synonyms)) {
    ours = ours.replace(new RegExp(` ${theirs}s? `), ` ${word} `);
  }
  return [wordsOf(query), wordsOf(ours)].filter((terms) => terms.length);
}

/** @param {string} query the theme wants a list per page, best first, with the page itself in it */
function search(query) {
  const readings = readingsOf(query);
  const terms = readings.flat();
  const scored = passages.map((passage) => ({
    ...passage.doc,
    score: Math.max(0, ...readings.map((reading) => scoreOf(passage, reading))),
  }));
  /** @type {Map<string, typeof scored>} */
  const pages = new Map();
  for (const hit of scored.sort((a, b) => b.score - a.score)) {
    const [page, anchor] = hit.location.split("#");
    if (hit.score || (!anchor && pages.has(page))) {
      pages.set(page, [...(pages.get(page) ?? []), hit]);
    }
  }
  return [...pages.values()].map((hits) =>
    hits.map(({ location, title, text, score }) => ({
      location,
      score,
      title: snippet(title, terms),
      text: `<p>${snippet(bestPart(text, terms), terms)}</p>`,
      terms: {},
    })),
  );
}

addEventListener("message", ({ data: { type, data } }) => {
  if (type === MESSAGE.query) {
    postMessage({ type: MESSAGE.result, data: { items: search(data) } });
  } else if (type === MESSAGE.setup) {
    language = data.config;
    passages = data.docs.map((/** @type {Doc} */ doc) => ({
      doc,
      title: wordsOf(doc.title),
      text: wordsOf(doc.text),
      defines: wordsOf(doc.defines.join(" ")),
    }));
    postMessage({ type: MESSAGE.ready });
  }
});
