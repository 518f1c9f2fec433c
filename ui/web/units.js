// The list of a player's units, and the screen of one.
// SPDX-License-Identifier: GPL-3.0-or-later

import {h} from './dom.js';
import {Fetched} from './fetched.js';
import {start} from './form.js';
import {icon} from './icons.js';
import {isOnItsWay} from './outbox.js';
import {close, open} from './screens.js';
import {sheetButton} from './sheet.js';
import {isUmpire, labelOf, page, redraw} from './state.js';
import {
  button, dotted, group, grouped, linkRow, moveOf, numberTag, playingCard, statusPage, titles,
} from './widgets.js';
import {_} from './words.js';

/** @typedef {import('./types.js').Piece} Piece */

const MOST_ROWS = 150;
const FEW = 4; // so few leave room for the buttons of the one that can act
const MOST_UNSEARCHED = 30;
/** These have a place of their own on the page. */
const ELSEWHERE = ['note'];

let sought = '';

/** @param {Piece} piece */
export const stateOf = piece => dotted(piece.strength, piece.markers, piece.status);

/** @type {(a: [string, Piece], b: [string, Piece]) => number} */
export const byNumber = ([, a], [, b]) => (a.number ?? Number.MAX_VALUE) - (b.number ?? Number.MAX_VALUE);

/** @param {import('./types.js').Card[] | undefined} cards */
function hand(cards) {
  return cards && h('span.hand', {}, cards.map(card => h('span.held', {}, playingCard(card), card.label)));
}

/** @param {import('./types.js').Hand} held */
function sideHand({label, cards = []}) {
  return cards.length > 0 && h('section.group', {key: label}, h('h2', {}, label),
    h('div.cards', {}, cards.map(card => card.action
      ? h('button.card', {onclick: () => start(card.action ?? '', card.arguments)}, card.label)
      : h('span.card', {}, card.label))));
}

/**
 * @param {string} title
 * @param {import('./types.js').Fact[]} facts
 */
function factGroup(title, facts = []) {
  return group(title, facts.map(({label, value}) =>
    h('div.row.wrapping.fact', {}, h('span.label', {}, label), h('span.value', {}, value))));
}

/**
 * What a piece may do now and often does, and all else.
 * @param {string} id
 */
function actionsOf(id) {
  const {actions = [], untimely = []} = page.pieces[id];
  const chief = actions.filter(action => !page.actions[action]?.occasional);

  return {chief, others: [...actions, ...untimely].filter(action => !chief.includes(action))};
}

/**
 * @param {string} id
 * @param {() => void} [after]
 */
function actionButtons(id, after) {
  return h('div.actions', {}, actionsOf(id).chief.map(action => button(labelOf(action),
    () => start(action, {piece: id}, after), {key: action, class: action === page.pieces[id].due && 'suggested'})));
}

/**
 * @param {string} id
 * @param {() => void} after
 * @param {import('./types.js').Texts} objections
 */
function otherActions(id, after, objections = {}) {
  const rows = actionsOf(id).others.map(action => linkRow(action, () => start(action, {piece: id}, after),
    titles(labelOf(action), objections[action] ?? page.actions[action]?.blurb)));

  return rows.length > 0 &&
    h('details.group', {}, h('summary', {}, _('Other Actions'), icon('down')), h('div.list', {}, rows));
}

/** @param {string} id */
export function openUnit(id) {
  /** @type {Fetched<import('./types.js').PieceDetails>} */
  const details = new Fetched(`piece?id=${encodeURIComponent(id)}`);
  const {name} = page.pieces[id];

  /** @type {import('./screens.js').Screen} */
  const screen = () => {
    const piece = page.pieces[id];
    if (!piece)
      return {title: name, body: statusPage('flag', _('No Longer in Sight'))};

    const {facts, description = piece.description, objections, picture} = details.get() ?? {};
    return {
      title: piece.name,
      subtitle: page.game.sides?.[piece.side ?? '']?.name,
      body: [
        h('div.portrait', {class: piece.condition},
          picture && h('img.picture', {src: `data:image/png;base64,${picture}`, alt: ''}),
          numberTag(piece), titles(description, stateOf(piece)), moveOf(piece)),
        hand(piece.cards),
        actionButtons(id, () => close(screen)),
        otherActions(id, () => close(screen), objections),
        factGroup(_('Details'), facts),
      ],
    };
  };
  open(screen);
}

/**
 * The button for what the phase expects of a piece, or else for what it aimed last time. It names the last target,
 * which the form will recall.
 * @param {string} id
 * @param {Piece} piece
 */
function quickButton(id, {again, due = again?.action, name}) {
  const target = again && again.action === due && page.pieces[again.target];

  return due && button([labelOf(due), target && h('small', {}, `→ ${target.number ?? target.name}`)],
    () => start(due, {piece: id}), {'class': 'due', 'aria-label': dotted(name, labelOf(due))});
}

/** @param {[string, Piece]} entry */
export function unitRow([id, piece]) {
  const quick = !isOnItsWay(id) && quickButton(id, piece);
  const tick = piece.acted && h('span.acted', {'role': 'img', 'aria-label': _('Has acted')}, icon('check'));

  return h('div.unit', {key: id, class: piece.condition},
    h('button.row', {type: 'button', onclick: () => openUnit(id)},
      numberTag(piece), titles(piece.name, stateOf(piece)), moveOf(piece), piece.cards?.map(playingCard),
      !quick && [tick, icon('next')]),
    quick);
}

/** @param {Piece} piece */
function headingOf(piece) {
  if (piece.condition === 'gone')
    return _('Out of the Game');
  return (isUmpire() ? page.game.seats?.[piece.seat ?? '']?.name : piece.group) ?? '';
}

export function drawUnits() {
  const own = Object.entries(page.pieces).filter(([, piece]) => isUmpire() ? piece.number : piece.yours).sort(byNumber);
  const found = own.filter(([, {number, name}]) => dotted(number, name).toLowerCase().includes(sought.toLowerCase()));
  const shown = found.slice(0, MOST_ROWS).sort(([, a], [, b]) => +(a.condition === 'gone') - +(b.condition === 'gone'));
  const active = own.filter(([, {actions}]) => actions?.length);
  const offers = (page.offers ?? []).filter(action => !ELSEWHERE.includes(action));
  // What the whole force can do at once must not be lost under a long list.
  const leading = own.length > FEW ? offers.filter(action => action !== 'roll') : [];
  /** @param {string} action */
  const actionRow = action =>
    linkRow(action, () => start(action), titles(labelOf(action), page.actions[action]?.blurb));

  return [
    sheetButton(),
    page.side?.hands?.map(sideHand),
    group(_('All Together'), leading.map(actionRow)),
    (own.length > MOST_UNSEARCHED || sought) && h('input.search', {
      'type': 'search', 'value': sought, 'placeholder': _('Number or name'), 'aria-label': _('Find'),
      'oninput': event => {
        sought = event.target.value;
        redraw();
      },
    }),
    ...grouped(shown, ([, piece]) => headingOf(piece))
      .map(([heading, members]) => group(heading, members.map(unitRow))),
    own.length <= FEW && active.length === 1 && !active[0][1].due && actionButtons(active[0][0]),
    found.length > shown.length && h('p.hint', {}, _('Search to find the rest.')),
    own.length === 0 && offers.length < 2 &&
      statusPage('flag', _('No Units'), _('You command nothing on the table yet.')),
    group(_('Actions'), offers.filter(action => !leading.includes(action)).map(actionRow)),
    factGroup(page.game.sides?.[page.you.side ?? '']?.name ?? '', page.side?.facts),
  ];
}
