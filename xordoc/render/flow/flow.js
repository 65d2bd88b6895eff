// Chooses what shows of the figure that follows the working. Every frame is already drawn.

const ROOM = 44; // px that the window would like beyond what is in play

/**
 * @param {ParentNode} within
 * @param {string} selector
 */
export function all(within, selector) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

/**
 * @param {ParentNode} within
 * @param {string} selector
 */
export function boxesOf(within, selector) {
  return all(within, selector).map((part) => part.getBoundingClientRect());
}

/** @param {ParentNode} flow its frames in order, without those that only ask */
export function framesOf(flow) {
  const captions = all(flow, '[data-phase]:not([data-frame$="?"])');
  return captions.map(({ dataset: { frame = "", phase = "" } }) => ({ frame, phase }));
}

/**
 * @param {HTMLElement} flow
 * @param {string} frame a line's name, that with "?" after it, ":given", ":updated" or ":after"
 * @param {string[]} done the lines whose results may be seen
 */
export function show(flow, frame, done) {
  const caption = all(flow, "[data-phase]").find(({ dataset }) => dataset.frame === frame);
  const { phase = "", row } = caption?.dataset ?? {};
  flow.classList.add("xd-live");
  flow.dataset.showing = frame;
  for (const part of all(flow, "[data-frame]")) {
    part.classList.toggle("xd-on", part.dataset.frame === frame);
  }
  for (const group of all(flow, "[data-phases]")) {
    const { phases, needs, row: its = row } = group.dataset;
    const isDue = Boolean(phases?.includes(phase)) && its === row;
    group.classList.toggle("xd-on", isDue && (!needs || done.includes(needs)));
  }
  pan(flow);
}

/** @param {HTMLElement} flow its window moves to what is in play, or else to the result */
export function pan(flow) {
  const [view] = all(flow, ".xd-window");
  const inPlay = boxesOf(view, "g.xd-on .xd-seen");
  const [result] = boxesOf(view, "g.xd-on :is(.xd-found, .xd-asked) > .xd-seen");
  const outer = view.getBoundingClientRect();

  /**
   * Across, it moves as little as it can. Downwards, it stays as near the top as it can.
   * @param {"left" | "top"} start
   * @param {"right" | "bottom"} end
   */
  function shift(start, end) {
    const [preferred, wantedRoom] = start === "left" ? [0, ROOM] : [-view.scrollTop, 4];
    const low = Math.min(...inPlay.map((box) => box[start])) - outer[start];
    const high = Math.max(...inPlay.map((box) => box[end])) - outer[end];
    const room = Math.min((low - high) / 2, wantedRoom);
    const forAll = clamp(high + room, preferred, low - room);
    return clamp(result[end] - outer[end] + 2, forAll, result[start] - outer[start] - 2);
  }

  function markSides() {
    const beyond = view.scrollWidth - view.clientWidth - view.scrollLeft;
    flow.classList.toggle("xd-more-left", view.scrollLeft > 2);
    flow.classList.toggle("xd-more-right", beyond > 2);
  }

  view.onscroll = markSides;
  markSides();
  if (!result) return view.scrollTo(0, 0);
  view.scrollTo(view.scrollLeft + shift("left", "right"), view.scrollTop + shift("top", "bottom"));
}

/**
 * @param {number} least
 * @param {number} value
 * @param {number} most
 */
function clamp(least, value, most) {
  return Math.min(Math.max(least, value), most);
}
