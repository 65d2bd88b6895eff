// Keeps the reader's place across a change of language, and on the way to a search hit.
// Each language has its own anchors, so a place is a section's number and a share of its height.

const PLACE = /^#place:(\d+):([\d.]+)$/;
const READING_LINE = 90; // px from the top: just under where a link puts a heading

const headings = [...document.querySelectorAll("article :is(h1, h2, h3)")];

/** @param {number} section */
function extentOf(section) {
  const { top } = headings[section].getBoundingClientRect();
  const next = headings.slice(section + 1).find((heading) => heading.getClientRects().length);
  const end = next?.getBoundingClientRect().top ?? document.body.scrollHeight - scrollY;
  return { top, height: Math.max(1, end - top) };
}

function place() {
  const section = headings.findLastIndex(
    (heading) => heading.getClientRects()[0]?.top <= READING_LINE,
  );
  if (section < 0 || scrollY === 0) return "";
  const { top, height } = extentOf(section);
  return `#place:${section}:${((READING_LINE - top) / height).toFixed(3)}`;
}

function arrive() {
  const [, section, share] = PLACE.exec(location.hash)?.map(Number) ?? [];
  if (!headings[section]) return;
  const { top, height } = extentOf(section);
  history.replaceState(null, "", `#${headings[section].id}`);
  scrollBy(0, top + share * height - READING_LINE);
}

for (const link of document.querySelectorAll("a[hreflang]")) {
  for (const event of ["pointerdown", "focus", "click"]) {
    link.addEventListener(event, () => {
      const isState = location.hash.includes("="); // the lab's, or the practice page's
      const [page] = /** @type {HTMLAnchorElement} */ (link).href.split("#");
      link.setAttribute("href", page + (isState ? location.hash : place()));
    });
  }
}

// On a phone the theme pins the page during a search, and then scrolls back to where it was.
document.querySelector(".md-search-result")?.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element && target.closest("a"))) return;
  document.body.removeAttribute("data-md-scrolllock");
  document.body.style.top = "";
});

// Any earlier, and the browser would go on to scroll to the heading that the address now names.
addEventListener("load", () => document.fonts.ready.then(() => setTimeout(arrive)));
addEventListener("hashchange", arrive);
