// The steps that concern this link, and the working of each.
// SPDX-License-Identifier: GPL-3.0-or-later

import {h} from './dom.js';
import {Fetched} from './fetched.js';
import {open} from './screens.js';
import {page} from './state.js';
import {complaint, group, linkRow, statusPage} from './widgets.js';
import {_} from './words.js';
import {dice, working} from './working.js';

/** @typedef {import('./types.js').News} News */
/** @typedef {import('./types.js').Step} Step */

const LEADING = ['arrival', 'rout', 'loss', 'event'];
const MOST_LINES = 4;

/** @type {(line: import('./types.js').Line) => boolean} */
const leads = ({weight = ''}) => LEADING.includes(weight);

/**
 * The words of an item that are worth interrupting the reader for, if any are.
 * @param {News} item
 */
export function alertOf({headline, yours, note, personal, lines}) {
  return !yours && (lines?.find(leads)?.text ?? ((note || personal) && headline));
}

/**
 * Newest first.
 * @param {boolean} notes whether to give the notes, or all else
 * @returns {[number, News][]}
 */
export function newsItems(notes) {
  return Object.entries(page.news).filter(([, item]) => Boolean(item.note) === notes)
    .map(([number, item]) => /** @type {[number, News]} */ ([Number(number), item])).sort(([a], [b]) => b - a);
}

/** @param {Step} step */
export function stepDice({rolls = []}) {
  return rolls.slice(0, 3).map(({faces, need, under}) => dice(faces, need, under));
}

/** @param {Step} step */
export function stepBody(step) {
  return [h('p.headline', {}, step.headline), h('div.throws', {}, stepDice(step)), working(step.working)];
}

/** @param {number} number */
function openStep(number) {
  /** @type {Fetched<Step>} */
  const step = new Fetched(`step?number=${number}`);

  open(() => ({title: _('Working'), body: step.get() ? stepBody(step.value ?? {}) : complaint(step.error)}));
}

/** @param {News} item */
export function newsText({headline, lines = [], corrected, personal}) {
  return h('span.titles', {},
    h('span.title', {class: personal && 'personal'}, headline, corrected && h('span.rule', {}, _('corrected'))),
    lines.filter(({text}) => text !== headline).slice(0, MOST_LINES)
      .map(line => h('span.subtitle', {class: leads(line) && 'leading'}, line.text)));
}

export function drawNews() {
  return group('', newsItems(false).map(([number, item]) =>
    linkRow(String(number), () => openStep(number), newsText(item)))) ||
    statusPage('news', _('No News Yet'), _('Whatever happens to your units is told here.'));
}
