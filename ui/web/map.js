// The laptop's picture of the table, to pan, pinch and tap.
// SPDX-License-Identifier: GPL-3.0-or-later

import {h} from './dom.js';
import {Fetched} from './fetched.js';
import {distance, gestureHandlers} from './gestures.js';
import {changes, page, redraw} from './state.js';
import {iconButton} from './widgets.js';
import {_} from './words.js';

/** @typedef {import('./types.js').Point} Point */
/** @typedef {import('./types.js').TableMap} TableMap */
/**
 * @typedef {{from?: Point, to?: Point, reach?: Point[], stretch?: Point[],
 *   tap?: (point: Point, reach: number) => void}} Marks
 */

const NARROWEST = 160; // pixels of the picture that fill the screen, at the closest
const FINGER = 28; // pixels of the screen

/** @type {Fetched<string>} */
const picture = new Fetched('map', blob => {
  const old = picture.value;
  setTimeout(() => old && URL.revokeObjectURL(old), 5000);
  return URL.createObjectURL(blob);
});
let connections = 0;
changes.addEventListener('connect', () => connections++);

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.max(least, Math.min(value, most));
/** @type {(map: TableMap, point: Point) => Point} */
const toPicture = ({origin, scale}, [x, y]) => [origin[0] + x * scale, origin[1] + y * scale];
/** @type {(map: TableMap, point: Point) => Point} */
const toTable = ({origin, scale}, [x, y]) => [(x - origin[0]) / scale, (y - origin[1]) / scale];

/**
 * @param {SVGSVGElement} svg
 * @param {Point} point on the screen
 * @returns {Point} in the picture
 */
function under(svg, point) {
  const {x, y} = new DOMPoint(...point).matrixTransform(svg.getScreenCTM()?.inverse());
  return [x, y];
}

/**
 * The id of the piece that is nearest to a point of the table, and within reach of it.
 * @param {Point} point
 * @param {number} reach
 */
export function pieceNear(point, reach) {
  return Object.entries(page.pieces)
    .map(([id, {at, condition}]) => ({id, away: at && condition !== 'gone' ? distance(at, point) : Infinity}))
    .filter(({away}) => away <= reach)
    .sort((a, b) => a.away - b.away)[0]?.id;
}

/** @param {TableMap} map */
function image({version, width, height}) {
  return h('image', {href: picture.get(`${connections} ${version}`), width, height});
}

/**
 * A dot in each of these cells, but for those that a figure stands in.
 * @param {TableMap} map
 * @param {Point[]} cells
 * @param {string} kind
 * @param {number} size as a share of a cell
 */
function dots(map, cells, kind, size) {
  const taken = new Set(Object.values(page.pieces).map(({side, at, condition}) => side && !condition && `${at}`));
  const d = cells.filter(cell => !taken.has(`${cell}`)).map(cell => `M${toPicture(map, cell)}h0`).join('');

  return d && h('path.dots', {d, 'class': kind, 'stroke-width': map.scale * size});
}

/** @param {TableMap} map */
export function wholeMap(map) {
  return h('div.map', {},
    h('svg', {'viewBox': `0 0 ${map.width} ${map.height}`, 'role': 'img', 'aria-label': _('Map')}, image(map)));
}

/** The part of the picture that is in sight. */
export class Camera {
  /**
   * @param {TableMap} map
   * @param {Point[]} points of the table to begin with in sight; with none, the whole table
   * @param {{width: number, height: number}} box roughly the shape that it will fill
   */
  constructor(map, points, box = {width: 1, height: 1}) {
    this.map = map;
    /** @type {Point} */
    this.centre = [map.width / 2, map.height / 2];
    this.width = map.width;
    if (points.length === 0)
      return;

    const [xs, ys] = [0, 1].map(axis => points.map(point => toPicture(map, point)[axis]));
    const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
    const span = Math.max(right - left, bottom - top) + map.width / 3.5;
    this.width = Math.min(span, map.height * box.width / box.height);
    this.centre = [(left + right) / 2, (top + bottom) / 2];
    this.confine(box);
  }

  get height() {
    return this.width * this.map.height / this.map.width;
  }

  get viewBox() {
    return [this.centre[0] - this.width / 2, this.centre[1] - this.height / 2, this.width, this.height].join(' ');
  }

  /** @param {{width: number, height: number}} box on the screen, whose shape may show more than the view box does */
  confine(box) {
    const {width, height} = this.map;

    this.width = clamp(this.width, NARROWEST, width);
    const perPixel = Math.max(this.width / box.width, this.height / box.height);
    const [across, down] = [Math.min(box.width * perPixel, width) / 2, Math.min(box.height * perPixel, height) / 2];
    this.centre = [clamp(this.centre[0], across, width - across), clamp(this.centre[1], down, height - down)];
  }

  /**
   * @param {SVGSVGElement} svg
   * @param {Point} from
   * @param {Point} to
   * @param {number} factor
   */
  move(svg, from, to, factor) {
    const held = under(svg, from);

    this.width = clamp(this.width / factor, NARROWEST, this.map.width);
    svg.setAttribute('viewBox', this.viewBox);
    const now = under(svg, to);
    this.centre = [this.centre[0] + held[0] - now[0], this.centre[1] + held[1] - now[1]];
    this.confine(svg.getBoundingClientRect());
    svg.setAttribute('viewBox', this.viewBox);
  }

  /**
   * @param {import('./icons.js').IconName} name
   * @param {string} label
   * @param {number} factor
   */
  zoomButton(name, label, factor) {
    return iconButton(name, label, ({currentTarget}) => {
      this.width /= factor;
      this.confine(currentTarget.closest('.map').getBoundingClientRect());
      redraw();
    });
  }

  /** @param {Marks} marks */
  draw({from, to, reach = [], stretch = [], tap} = {}) {
    const map = this.map = page.map ?? this.map;
    const [start, end] = [from, to].map(point => point && toPicture(map, point));
    const handlers = gestureHandlers(
      (svg, at) => tap?.(toTable(map, under(svg, at)), FINGER / (svg.getScreenCTM()?.a ?? 1) / map.scale),
      (...gesture) => this.move(...gesture));

    return h('div.map', {},
      h('svg', {'viewBox': this.viewBox, 'role': 'img', 'aria-label': _('Map'), ...handlers},
        image(map), dots(map, reach, 'reach', 0.45), dots(map, stretch, 'stretch', 0.28),
        start && end && h('line.mark', {x1: start[0], y1: start[1], x2: end[0], y2: end[1]}),
        end && h('circle.mark', {cx: end[0], cy: end[1], r: map.grid ? map.scale * 0.45 : map.width / 70})),
      h('div.zoom', {},
        this.zoomButton('minus', _('Zoom Out'), 1 / 1.6),
        this.zoomButton('plus', _('Zoom In'), 1.6),
        this.zoomButton('fit', _('Show the Whole Table'), 1e-6)));
  }
}
