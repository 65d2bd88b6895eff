// The bar that stays in view on a phone: over a keyboard, and off the field that is typed in.

import { find } from "./page.js";
import { lab } from "./state.js";

const bar = find(".xd-pinned", HTMLElement);

function isPinned() {
  return getComputedStyle(bar).position === "sticky";
}

/** A keyboard leaves the page its height, and slides it up, taking along what sticks to its top. */
function follow() {
  const isZoomed = !visualViewport || visualViewport.scale > 1.05;
  bar.style.setProperty("--xd-slid", `${isZoomed ? 0 : visualViewport?.offsetTop}px`);
}

function uncover() {
  const field = document.activeElement;
  if (!field?.matches("#bench :is(input, textarea)")) return;
  const [mine, its] = [bar.getBoundingClientRect(), field.getBoundingClientRect()];
  if (its.top < mine.bottom && its.bottom > mine.top && isPinned())
    scrollBy(0, its.top - mine.bottom - 8);
}

visualViewport?.addEventListener("scroll", follow);
visualViewport?.addEventListener("resize", () => {
  follow();
  uncover();
});
find("#to-complaint", HTMLButtonElement).onclick = () => {
  const field = lab.querySelector("[aria-invalid]");
  field?.scrollIntoView({ block: "center" });
  if (field instanceof HTMLElement) field.focus({ preventScroll: true });
};
