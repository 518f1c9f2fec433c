// Turns fingers, a mouse and its wheel into taps, pans and pinches.
// SPDX-License-Identifier: GPL-3.0-or-later

/** @typedef {import('./types.js').Point} Point */

const TAP_SLOP = 10; // pixels that a finger may wander in a tap
const WHEEL_DOUBLING = 300; // pixels of scrolling that double the size

/** @type {Map<number, Point>} */
const fingers = new Map();
/** @type {Point | null} */
let tapStart = null;

/**
 * @param {Point} a
 * @param {Point} b
 */
export function distance(a, b) {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

/** @type {(event: MouseEvent) => Point} */
const pointOf = event => [event.clientX, event.clientY];

/**
 * The middle of the first two fingers, and how far apart they are.
 * @returns {{middle: Point, spread: number}}
 */
function grip() {
  const [a, b = a] = fingers.values();
  return {middle: [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2], spread: distance(a, b) || 1};
}

/**
 * The handlers for an SVG element. Points are on the screen.
 * @param {(svg: SVGSVGElement, at: Point) => void} tap
 * @param {(svg: SVGSVGElement, from: Point, to: Point, factor: number) => void} move puts what was at `from` at
 *   `to`, magnified
 * @returns {Record<string, (event: PointerEvent & WheelEvent & {currentTarget: SVGSVGElement}) => unknown>}
 */
export function gestureHandlers(tap, move) {
  return {
    onpointerdown(event) {
      if (event.isPrimary)
        fingers.clear();
      event.currentTarget.setPointerCapture(event.pointerId);
      fingers.set(event.pointerId, pointOf(event));
      tapStart = fingers.size === 1 ? pointOf(event) : null;
    },
    onpointermove(event) {
      if (!fingers.has(event.pointerId) || (tapStart && distance(tapStart, pointOf(event)) < TAP_SLOP))
        return;
      const before = grip();
      fingers.set(event.pointerId, pointOf(event));
      const after = grip();
      tapStart = null;
      move(event.currentTarget, before.middle, after.middle, after.spread / before.spread);
    },
    onpointerup: event => fingers.delete(event.pointerId),
    onpointercancel: event => fingers.delete(event.pointerId),
    onclick: event => tapStart && tap(event.currentTarget, tapStart),
    onwheel(event) {
      event.preventDefault();
      move(event.currentTarget, pointOf(event), pointOf(event), 2 ** (-event.deltaY / WHEEL_DOUBLING));
    },
  };
}
