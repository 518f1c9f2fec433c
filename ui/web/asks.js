// What waits for this link: a roll or an answer that the rules want of a seat, or the umpire's queue.
// SPDX-License-Identifier: GPL-3.0-or-later

import {h} from './dom.js';
import {PendingAction, spell, spellDice} from './pending-action.js';
import {fieldRow} from './fields.js';
import {diceEntry, openForm} from './form.js';
import {icon} from './icons.js';
import {outbox, post, send} from './outbox.js';
import {close, open} from './screens.js';
import {inOrder, isUmpire, page, redraw} from './state.js';
import {button, dotted, group} from './widgets.js';
import {_} from './words.js';
import {working} from './working.js';

/** @typedef {import('./types.js').Ask} Ask */

/** @type {Map<string, {typedDice: string, typed?: string}>} what has been typed for each question */
const answers = new Map();

/** Those that have not just been answered from here. */
export function openAsks() {
  return inOrder(page.asks).filter(([id]) => !outbox.some(({body, refusal}) => body.request === id && !refusal));
}

/**
 * @param {string} id
 * @param {Ask} ask
 */
function answerForm(id, {about, title, roll, field}) {
  const answer = answers.get(`${id} ${about}`) ?? {typedDice: ''};
  const isChoice = field && !field.many && ['boolean', 'choice', 'piece'].includes(field.type);
  const reply = () => {
    const value = field ? spell(field, answer.typed ?? field.value ?? '') : spellDice(answer.typedDice) || undefined;
    post(title, 'answer', {request: id, about, value});
  };
  const give = (/** @type {string} */ typed) => {
    answer.typed = typed;
    if (isChoice)
      reply();
    redraw();
  };
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    reply();
  };

  answers.set(`${id} ${about}`, answer);
  return h('form.answer', {key: about, onsubmit},
    field && fieldRow({field: {...field, missing: true, type: field.type === 'point' ? 'text' : field.type},
      typed: answer.typed, give}),
    roll && !field && h('label.roll', {},
      h('span.titles', {}, h('span.subtitle', {}, roll.name), h('strong', {}, roll.dice)), diceEntry(roll, answer)),
    !isChoice && h('button.button.suggested', {},
      field ? _('Answer') : answer.typedDice.trim() ? _('Use My Dice') : [icon('die'), _('Roll')]));
}

/**
 * @param {string} id
 * @param {Ask} ask
 */
function change(id, {action = '', arguments: {piece, ...rest} = {}, about, title}) {
  const pending = new PendingAction(action, piece ? {piece} : {});

  pending.given = rest;
  pending.deliver = body => send(title, 'allow', {request: id, about, arguments: body.arguments});
  openForm(pending, {label: _('Allow')});
}

/**
 * @param {string} id
 * @param {Ask} ask
 */
function refuse(id, {title}) {
  /** @type {import('./types.js').Field} */
  const field = {name: 'reason', label: _('Reason'), type: 'text'};
  let reason = '';

  open(() => ({
    title: _('Refuse'),
    subtitle: title,
    body: [
      group('', [fieldRow({field, typed: reason, give: typed => reason = typed})]),
      h('p.hint', {}, _('The player is told this. You may leave it empty.')),
    ],
    footer: h('button.button.destructive', {}, _('Refuse')),
    submit() {
      post(title, 'refuse', {request: id, reason});
      close();
    },
  }));
}

/** @param {[string, Ask]} entry */
export function askCard([id, ask]) {
  const answerable = ask.roll || ask.field;
  const waitingFor = isUmpire() && answerable && ask['waiting-for'];

  return h('section.card.ask', {'key': id, 'aria-label': ask.title},
    h('p.subtitle', {}, dotted(ask.from, waitingFor && _('Waiting for: {who}', {who: waitingFor}))),
    h('h2', {}, ask.title),
    ask.message && h('p', {}, ask.message),
    Boolean(ask.working?.length) &&
      h('details', {}, h('summary', {}, _('Working'), icon('down')), working(ask.working)),
    answerable && answerForm(id, ask),
    isUmpire() && h('div.buttons', {},
      button(_('Refuse'), () => refuse(id, ask)),
      button(_('Change'), () => change(id, ask)),
      !answerable && button(_('Allow'), () => post(ask.title, 'allow', {request: id, about: ask.about}),
        {class: 'suggested'})));
}
