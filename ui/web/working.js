// A step's working, its dice and its odds.
// SPDX-License-Identifier: GPL-3.0-or-later

import {h} from './dom.js';
import {_} from './words.js';

/** @typedef {import('./types.js').Line} Line */
/** @typedef {import('./types.js').Chance} Chance */

const MOST_COLUMNS = 9;
const MOST_DICE = 30;
const PIPS = ['22', '1133', '112233', '11133133', '1113223133', '111213313233']; // across and down, of three

/**
 * @param {number} face
 * @param {boolean} scores
 */
function die(face, scores) {
  const pips = PIPS[face - 1]?.replace(/(.)(.)/g, 'M$1 $2h0');

  return h('span.die', {'class': scores && 'scores', 'role': 'img', 'aria-label': face},
    pips ? h('svg', {viewBox: '0 0 4 4'}, h('path', {d: pips})) : face);
}

/**
 * @param {number[] | null | undefined} faces
 * @param {number | null} [need]
 * @param {boolean} [under] whether it is the most that scores
 */
export function dice(faces, need, under) {
  return faces && faces.length > 0 && faces.length <= MOST_DICE &&
    h('span.dice', {}, faces.map(face => die(face, Boolean(need && (under ? face <= need : face >= need)))));
}

/** @param {Line[] | undefined} lines */
export function working(lines) {
  return lines && lines.length > 0 && h('ul.working', {}, lines.map(line =>
    h('li', {'data-type': line.type},
      h('span.text', {}, line.text, dice(line.faces)),
      line.rule && h('span.rule', {}, line.rule))));
}

/**
 * Only a certainty reads as 100%, and only an impossibility as 0%.
 * @param {number} chance
 */
function percentage(chance) {
  const percent = Math.round(chance * 100);

  if (percent === 0 && chance > 0)
    return _('<1%');
  return percent === 100 && chance < 1 - 1e-12 ? _('>99%') : _('{percent}%', {percent});
}

/**
 * The likeliest run of outcomes that fits.
 * @param {Chance[]} chances
 */
function withoutTails(chances) {
  const run = [...chances];

  while (run.length > MOST_COLUMNS)
    run.splice(run[0].chance < run[run.length - 1].chance ? 0 : -1, 1);
  return run;
}

/** @param {Chance[] | undefined} chances */
export function odds(chances) {
  if (!chances || chances.length < 2)
    return null;

  const counted = chances.every(({label}) => label.length <= 3);
  const likeliest = Math.max(...chances.map(({chance}) => chance));

  return h('figure.odds', {},
    h('figcaption', {}, _('Odds of each result')),
    h('div', {class: counted ? 'columns' : 'bars'}, (counted ? withoutTails(chances) : chances).map(({label, chance}) =>
      h('div.outcome', {'class': chance >= likeliest - 1e-9 && 'likeliest', '--share': chance / likeliest},
        h('span.label', {}, label), h('span.share', {}), h('span.chance', {}, percentage(chance))))));
}
