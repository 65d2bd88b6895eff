// What a reader has done on a page. It outlasts a reload and a change of language, but not the tab.

const IN_ENGLISH = /\/en\/(?=[^/]*\/?$)/;
const address = location.pathname.replace(/index\.html$/, "");
const page = document.documentElement.lang === "en" ? address.replace(IN_ENGLISH, "/") : address;

/**
 * @template T
 * @param {string} name
 * @param {T} initial
 * @returns {{value: T, keep: (value: T) => void}}
 */
export function kept(name, initial) {
  const key = `xordoc:page:${page}:${name}`;
  let value = initial;
  try {
    value = JSON.parse(sessionStorage.getItem(key) ?? "null") ?? initial;
  } catch {} // storage is refused, and the page works without it
  return {
    value,
    keep(next) {
      try {
        sessionStorage.setItem(key, JSON.stringify(next));
      } catch {}
    },
  };
}
