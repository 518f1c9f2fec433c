// Symbolic icons, as strokes on a grid of 16. They are part of the script, so they show with no connection.
// SPDX-License-Identifier: GPL-3.0-or-later

import {h} from './dom.js';

const PATHS = {
  again: 'M13.5 8a5.5 5.5 0 1 1-2-4.2M13 1.5V5H9.5',
  back: 'M10.5 3l-5 5 5 5',
  book: 'M8 4C6.5 2.8 4 2.5 1.5 3v10c2.5-.5 5-.2 6.5 1 1.5-1.2 4-1.5 6.5-1V3C12 2.5 9.5 2.8 8 4v10',
  check: 'M2.5 8.5L6 12l7.5-8',
  clock: 'M14.5 8a6.5 6.5 0 1 1-13 0 6.5 6.5 0 0 1 13 0M8 4.5V8l2.5 1.5',
  close: 'M4 4l8 8M12 4l-8 8',
  die: 'M4.5 2h7A2.5 2.5 0 0 1 14 4.5v7a2.5 2.5 0 0 1-2.5 2.5h-7A2.5 2.5 0 0 1 2 11.5v-7A2.5 2.5 0 0 1 4.5 2' +
    'M5.2 5.2h.1M8 8h.1M10.7 10.7h.1',
  down: 'M3.5 6L8 10.5 12.5 6',
  fit: 'M2 6V2h4M10 2h4v4M14 10v4h-4M6 14H2v-4',
  flag: 'M3 14.5v-12h10l-2.5 3.2L13 9H3',
  map: 'M1.5 4L6 2.5 10 4l4.5-1.5V12L10 13.5 6 12l-4.5 1.5zM6 2.5V12M10 4v9.5',
  minus: 'M3 8h10',
  news: 'M2 3h12M2 6.4h8M2 9.7h12M2 13h7',
  next: 'M6 3.5L10.5 8 6 12.5',
  note: 'M4 2.5h8A2.5 2.5 0 0 1 14.5 5v4a2.5 2.5 0 0 1-2.5 2.5H7.5l-3.5 3v-3A2.5 2.5 0 0 1 1.5 9V5A2.5 2.5 0 0 1 4 2.5',
  people: 'M8.5 5a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0M1.5 13.5c0-4.5 9-4.5 9 0' +
    'M11 3c2 .6 2 3.4 0 4M12.5 10c1.3.6 2 1.8 2 3.5',
  plus: 'M3 8h10M8 3v10',
  send: 'M8 13.5V3M3.5 7L8 2.5 12.5 7',
  warning: 'M8 2l6.5 11.5h-13zM8 6.5V9M8 11.3v.1',
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  return h('svg.icon', {'viewBox': '0 0 16 16', 'aria-hidden': true}, h('path', {d: PATHS[name]}));
}
