// Drawing the error curve and the decision map from the engine's numbers.

import { find } from "./page.js";

/** @typedef {{xs: number[], ys: number[], shares: number[][], high: boolean[], points: number[][]}} DecisionMap */

const LOW = [59, 130, 246];
const HIGH = [240, 140, 0];

/**
 * @param {SVGSVGElement} svg
 * @param {{epoch: number, error: number, label: string}[]} curve
 */
export function drawCurve(svg, curve) {
  const top = curve.reduce((a, b) => (b.error > a.error ? b : a));
  const last = curve[curve.length - 1].epoch;
  const points = curve.map(
    ({ epoch, error }) =>
      `${52 + (260 * epoch) / (last || 1)},${214 - (198 * error) / (top.error || 1)}`,
  );
  find("polyline", SVGPolylineElement, svg).setAttribute("points", points.join(" "));
  find("#top", SVGTextElement, svg).textContent = top.label;
  find("#last", SVGTextElement, svg).textContent = String(last);
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {DecisionMap} map
 */
export function drawMap(canvas, { xs, ys, shares, high, points }) {
  const size = canvas.width;
  const pixels = shares
    .toReversed()
    .flatMap((row) => row.flatMap((s) => [...(s > 0.5 ? HIGH : LOW), 340 * Math.abs(s - 0.5)]));
  const grid = new OffscreenCanvas(xs.length, ys.length);
  grid
    .getContext("2d")
    ?.putImageData(new ImageData(new Uint8ClampedArray(pixels), xs.length), 0, 0);
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.clearRect(0, 0, size, size);
  pen.drawImage(grid, 0.5, 0.5, xs.length - 1, ys.length - 1, 0, 0, size, size);

  const radius = points.length > 16 ? 6 : 16;
  pen.strokeStyle = getComputedStyle(canvas).color;
  pen.lineWidth = 3;
  points.forEach(([a, b], row) => {
    const x = (size * (a - xs[0])) / (xs[xs.length - 1] - xs[0]);
    const y = size - (size * (b - ys[0])) / (ys[ys.length - 1] - ys[0]);
    pen.beginPath();
    pen.roundRect(x - radius, y - radius, 2 * radius, 2 * radius, high[row] ? 0 : radius);
    pen.fillStyle = `rgb(${(high[row] ? HIGH : LOW).join(" ")})`;
    pen.fill();
    pen.stroke();
  });
}
