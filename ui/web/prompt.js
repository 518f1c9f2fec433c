// Whose turn it is.
// SPDX-License-Identifier: GPL-3.0-or-later

import {h} from './dom.js';
import {page} from './state.js';
import {dotted, playingCard, sideDot} from './widgets.js';

/** @param {import('./dom.js').Child} detail what goes under the headline */
export function promptHeading(detail) {
  const {headline, card, side, piece = ''} = page.prompt;

  return h('div.prompt', {'aria-live': 'polite'},
    card && playingCard(card),
    h('div.titles', {},
      h('h1', {}, sideDot(side, page.pieces[piece]?.colour), headline), detail && h('p', {}, detail)));
}

export function gauges() {
  return h('div.gauges', {}, page.prompt.gauges?.map(({text, fraction = -1, urgent}) =>
    h('span.gauge', {class: urgent && 'urgent'}, text, fraction >= 0 && h('span.level', {'--share': fraction}))));
}

/** Each player's state, in a game that keeps them all in sight. */
export function strips() {
  return h('div.strips', {}, page.prompt.strips?.map(({name, facts = [], up, done}) =>
    h('span.strip', {class: up ? 'up' : done && 'gone'}, h('b', {}, name), dotted(...facts))));
}
