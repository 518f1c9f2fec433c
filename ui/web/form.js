// The screen on which an action is filled in, weighed and taken.
// SPDX-License-Identifier: GPL-3.0-or-later

import {h} from './dom.js';
import {PendingAction} from './pending-action.js';
import {Chooser, fieldRow, foldMaps, wantsPlace} from './fields.js';
import {icon} from './icons.js';
import {close, isOpen, open} from './screens.js';
import {changes, isUmpire, labelOf, page, redraw} from './state.js';
import {keep, kept} from './storage.js';
import {tell} from './toast.js';
import {button, complaint, dotted, group} from './widgets.js';
import {_} from './words.js';
import {odds, working} from './working.js';

/** @typedef {import('./types.js').Field} Field */

/** @type {{pending: PendingAction, screen: import('./screens.js').Screen, moment: string} | undefined} */
let latest;

const moment = () => `${page.you.game} ${page.you.phase}`;

/**
 * Where real dice are typed.
 * @param {import('./types.js').Roll} roll
 * @param {{typedDice: string}} holder
 * @param {string} [placeholder]
 */
export function diceEntry(roll, holder, placeholder = roll.prompt) {
  return h('input.numeric', {
    'value': holder.typedDice, placeholder, 'autocomplete': 'off', 'enterkeyhint': 'send',
    'inputmode': roll.most === undefined ? null : 'decimal',
    'aria-label': _('Real dice for {roll}', {roll: roll.name}),
    'oninput': event => {
      holder.typedDice = event.target.value;
      redraw();
    },
  });
}

/** @param {PendingAction} pending */
function verb(pending) {
  if (pending.objected)
    return isUmpire() ? _('Allow Anyway') : _('Ask the Umpire');
  if (pending.roll)
    return pending.typedDice.trim() ? _('Use My Dice') : [icon('die'), _('Roll')];
  return pending.form?.waits ? _('Send') : labelOf(pending.action);
}

/**
 * @param {PendingAction} pending
 * @param {string} [label]
 */
function footer(pending, label) {
  const {form, roll} = pending;
  const faulty = form && ['objection', 'error', 'forbidden'].includes(form.verdict);
  const lacksPlace = pending.fields.some(field => wantsPlace(field) && !field.value);
  const question = form?.verdict === 'question' && pending.fields.find(field => field.missing)?.blurb;
  const tone = pending.objected ? 'cautious' : pending.sendable && !lacksPlace && 'suggested';

  return [
    complaint(pending.error) || (faulty && complaint(form.message, pending.objected ? 'warning' : 'error')),
    question && h('p.hint', {}, question),
    form?.waits && !pending.objected && pending.sendable &&
      h('p.hint', {}, _('Then it waits for: {who}', {who: form.waits})),
    roll && !label && h('label.roll', {},
      h('span.titles', {}, h('span.subtitle', {}, roll.name), h('strong', {}, roll.dice)), diceEntry(roll, pending)),
    h('button.button', {'class': tone, 'aria-busy': pending.busy}, label ?? verb(pending)),
  ];
}

/**
 * @param {PendingAction} pending
 * @param {Field} field
 * @returns {import('./fields.js').Slot}
 */
function slotOf(pending, field) {
  const {given, fixed} = pending;
  return {field, typed: given[field.name], give: typed => pending.give(field, typed), piece: fixed.piece};
}

/** @param {PendingAction} pending */
function body(pending) {
  const fields = pending.fields.filter(({name}) => !(name === 'piece' && pending.fixed.piece));

  return [
    group('', fields.map(field => fieldRow(slotOf(pending, field)))),
    fields.length === 0 && h('p.hint', {}, page.actions[pending.action]?.blurb),
    odds(pending.form?.odds),
    working(pending.form?.working?.filter(({type}) => type !== 'objection')),
    Object.keys(pending.rolls).length > 0 && button(_('Take Back My Dice'), () => pending.takeBackDice()),
  ];
}

/** @param {PendingAction} pending */
function focusWhatIsMissing(pending) {
  const name = pending.fields.find(field => field.missing)?.name;
  const box = document.querySelector('.screen:not(.covered) [data-missing]');

  if (name && box instanceof HTMLElement)
    box.focus();
}

/**
 * A missing piece, such as a target, is all that the form asks for until it has one.
 * @param {PendingAction} pending
 * @param {{label?: string, after?: () => void}} options its button's words, and what follows once it is sent
 */
export function openForm(pending, {label, after} = {}) {
  const chooser = new Chooser();
  /** @type {string | undefined} */
  let asked;

  const submit = async () => {
    if (await pending.submit() !== false) {
      close(screen);
      after?.();
    } else if (!isOpen(screen) && pending.error) {
      tell(dotted(pending.title, pending.error));
    } else {
      focusWhatIsMissing(pending);
    }
  };

  const screen = () => {
    const piece = page.pieces[pending.fixed.piece];
    const heading = {title: labelOf(pending.action), subtitle: dotted(piece?.number, piece?.name)};
    const missing = pending.fields.find(field => field.missing);

    pending.keepFresh();
    if (missing?.name !== asked && !document.activeElement?.matches('input, textarea'))
      queueMicrotask(() => focusWhatIsMissing(pending));
    asked = missing?.name;
    if (missing?.type === 'piece' && !missing.many)
      return {...heading, body: chooser.draw(slotOf(pending, missing))};
    return {...heading, body: pending.form && body(pending), footer: pending.form && footer(pending, label), submit};
  };

  // One with a label answers a request in the queue, which a reload brings back.
  latest = label ? undefined : {pending, screen, moment: moment()};
  foldMaps();
  open(screen);
  if (!pending.form)
    pending.preview();
}

/**
 * @param {string} action
 * @param {import('./types.js').Texts} [fixed]
 * @param {() => void} [after]
 */
export function start(action, fixed, after) {
  openForm(new PendingAction(action, fixed), {after});
}

/** Once it is being sent it is the outbox's, and to bring it back would be to invite it twice. */
function keepForm() {
  const draft = latest && isOpen(latest.screen) && !latest.pending.busy && latest.pending.draft;

  keep('form', draft ? {draft, moment: latest?.moment} : null);
}

/** Brings back the form that was open before a reload, unless play has moved on. */
export function restoreForm() {
  const [form] = kept('form');

  if (form?.moment === moment())
    openForm(Object.assign(new PendingAction(form.draft.action), form.draft));
  changes.addEventListener('draw', keepForm);
}

let pressing = false;

/**
 * A button of the prompt. It acts at once if there is nothing to say, weigh or roll.
 * @param {import('./types.js').Button} pressed
 */
export async function press(pressed) {
  const pending = new PendingAction(pressed.action, pressed.arguments);

  if (pressing)
    return;
  pressing = true;
  await pending.preview();
  const plain = pending.form?.verdict === 'ready' && pending.fields.length === 0;
  if (!plain || await pending.submit() === false)
    openForm(pending);
  pressing = false;
}
