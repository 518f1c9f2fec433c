// The briefing, the score and the hand-outs.
// SPDX-License-Identifier: GPL-3.0-or-later

import {h} from './dom.js';
import {Fetched} from './fetched.js';
import {open} from './screens.js';
import {page} from './state.js';
import {group, linkRow, titles} from './widgets.js';
import {_} from './words.js';

/** @typedef {import('./types.js').Report} Report */

/** @type {Fetched<Report[]>} */
const reports = new Fetched('reports', reply => reply.reports ?? []);

/**
 * @param {string} title
 * @param {string[]} paragraphs
 */
function article(title, paragraphs) {
  return h('article.prose', {}, h('h2', {}, title), paragraphs.filter(Boolean).map(text => h('p', {}, text)));
}

/** @param {Report} report */
function reportBody({columns = [], rows = [], cards}) {
  if (cards)
    return rows.map(([title, ...paragraphs]) => article(title, paragraphs));
  return h('div.list.table', {}, h('table', {},
    h('tr', {}, columns.map(heading => h('th', {}, heading))),
    rows.map(row => h('tr', {}, row.map(cell => h('td', {}, cell))))));
}

/** @param {string} title */
function openReport(title) {
  open(() => ({title, body: reportBody(reports.get()?.find(report => report.title === title) ?? {title})}));
}

/** A side's orders come before the story, since they are looked up again. */
export function drawBriefing() {
  return [
    h('h1.game-title', {}, page.game.title),
    ...[...page.briefing ?? []].reverse().map(({title, text}) =>
      article(title, text.split(/\n\s*\n/))),
    group(_('Reports'), (reports.get() ?? []).map(({title}) => linkRow(title, () => openReport(title), titles(title)))),
  ];
}
