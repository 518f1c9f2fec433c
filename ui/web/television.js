// The link that only watches: large, and with nothing to press.
// SPDX-License-Identifier: GPL-3.0-or-later

import {h} from './dom.js';
import {wholeMap} from './map.js';
import {newsItems, newsText} from './news.js';
import {gauges, promptHeading, strips} from './prompt.js';
import {page} from './state.js';
import {byNumber, stateOf} from './units.js';
import {grouped, moveOf, numberTag, sideDot} from './widgets.js';

const PAGE_TIME = 8000; // milliseconds
const MOST_NEWS = 8;
const MOST_NAMED = 40;

/** Each seat's units, in columns that run on past the screen's edge. */
function board() {
  const units = Object.entries(page.pieces)
    .filter(([, {number, seat, condition}]) => number && seat && condition !== 'gone').sort(byNumber);
  const moving = units.some(([, {move}]) => move);

  return h('div.board', {class: units.length <= MOST_NAMED && 'named'},
    grouped(units, ([, {seat}]) => seat ?? '').map(([seat, members]) => h('section', {key: seat},
      h('h2', {}, sideDot(members[0][1].side, page.game.seats?.[seat]?.colour), page.game.seats?.[seat]?.name),
      members.map(([id, piece]) => h('p', {key: id, class: piece.condition},
        numberTag(piece), moving && (moveOf(piece) || h('span.move')),
        units.length <= MOST_NAMED && h('span.title', {}, piece.name),
        h('span.state', {}, stateOf(piece)))))));
}

function turnThePage() {
  const columns = document.querySelector('.board');

  if (columns) {
    const atEnd = columns.scrollLeft + columns.clientWidth >= columns.scrollWidth - 2;
    const stride = columns.clientWidth + parseFloat(getComputedStyle(columns).columnGap);
    columns.scrollLeft = atEnd ? 0 : columns.scrollLeft + stride;
  }
}

export function drawTelevision() {
  const news = newsItems(false).slice(0, MOST_NEWS);

  return h('div.television', {},
    h('header', {}, promptHeading(page.game.title), gauges()),
    h('main', {},
      page.map?.followed ? wholeMap(page.map) : board(),
      h('aside', {}, strips(), news.map(([number, item]) => h('p', {key: number}, newsText(item))))));
}

setInterval(turnThePage, PAGE_TIME);
