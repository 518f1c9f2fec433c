// The screen on which an action is filled in, weighed and taken.
// SPDX-License-Identifier: GPL-3.0-or-later

import {h} from './dom.js';
import {Draft} from './draft.js';
import {Chooser, fieldRow, foldMaps, wantsPlace} from './fields.js';
import {icon} from './icons.js';
import {close, isOpen, open} from './screens.js';
import {isUmpire, labelOf, page, redraw} from './state.js';
import {tell} from './toast.js';
import {button, complaint, dotted, group} from './widgets.js';
import {_} from './words.js';
import {odds, working} from './working.js';

/** @typedef {import('./types.js').Field} Field */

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

/** @param {Draft} draft */
function verb(draft) {
  if (draft.objected)
    return isUmpire() ? _('Allow Anyway') : _('Ask the Umpire');
  if (draft.roll)
    return draft.typedDice.trim() ? _('Use My Dice') : [icon('die'), _('Roll')];
  return draft.form?.waits ? _('Send') : labelOf(draft.action);
}

/**
 * @param {Draft} draft
 * @param {string} [label]
 */
function footer(draft, label) {
  const {form, roll} = draft;
  const faulty = form && ['objection', 'error', 'forbidden'].includes(form.verdict);
  const lacksPlace = draft.fields.some(field => wantsPlace(field) && !field.value);
  const question = form?.verdict === 'question' && draft.fields.find(field => field.missing)?.blurb;
  const tone = draft.objected ? 'cautious' : draft.sendable && !lacksPlace && 'suggested';

  return [
    complaint(draft.error) || (faulty && complaint(form.message, draft.objected ? 'warning' : 'error')),
    question && h('p.hint', {}, question),
    form?.waits && !draft.objected && draft.sendable &&
      h('p.hint', {}, _('Then it waits for: {who}', {who: form.waits})),
    roll && !label && h('label.roll', {},
      h('span.titles', {}, h('span.subtitle', {}, roll.name), h('strong', {}, roll.dice)), diceEntry(roll, draft)),
    h('button.button', {'class': tone, 'aria-busy': draft.busy}, label ?? verb(draft)),
  ];
}

/**
 * @param {Draft} draft
 * @param {Field} field
 * @returns {import('./fields.js').Slot}
 */
function slotOf(draft, field) {
  return {field, typed: draft.given[field.name], give: typed => draft.give(field, typed), piece: draft.fixed.piece};
}

/** @param {Draft} draft */
function body(draft) {
  const fields = draft.fields.filter(({name}) => !(name === 'piece' && draft.fixed.piece));

  return [
    group('', fields.map(field => fieldRow(slotOf(draft, field)))),
    fields.length === 0 && h('p.hint', {}, page.actions[draft.action]?.blurb),
    odds(draft.form?.odds),
    working(draft.form?.working?.filter(({type}) => type !== 'objection')),
    Object.keys(draft.rolls).length > 0 && button(_('Take Back My Dice'), () => draft.takeBackDice()),
  ];
}

/** @param {Draft} draft */
function focusWhatIsMissing(draft) {
  const name = draft.fields.find(field => field.missing)?.name;
  const box = document.querySelector('.screen:not(.covered) [data-missing]');

  if (name && box instanceof HTMLElement)
    box.focus();
}

/**
 * A missing piece, such as a target, is all that the form asks for until it has one.
 * @param {Draft} draft
 * @param {{label?: string, after?: () => void}} options its button's words, and what follows once it is sent
 */
export function openForm(draft, {label, after} = {}) {
  const chooser = new Chooser();
  /** @type {string | undefined} */
  let asked;

  const submit = async () => {
    if (await draft.submit() !== false) {
      close(screen);
      after?.();
    } else if (!isOpen(screen) && draft.error) {
      tell(dotted(draft.title, draft.error));
    } else {
      focusWhatIsMissing(draft);
    }
  };

  const screen = () => {
    const piece = page.pieces[draft.fixed.piece];
    const heading = {title: labelOf(draft.action), subtitle: dotted(piece?.number, piece?.name)};
    const missing = draft.fields.find(field => field.missing);

    draft.keepFresh();
    if (missing?.name !== asked && !document.activeElement?.matches('input, textarea'))
      queueMicrotask(() => focusWhatIsMissing(draft));
    asked = missing?.name;
    if (missing?.type === 'piece' && !missing.many)
      return {...heading, body: chooser.draw(slotOf(draft, missing))};
    return {...heading, body: draft.form && body(draft), footer: draft.form && footer(draft, label), submit};
  };

  foldMaps();
  open(screen);
  if (!draft.form)
    draft.preview();
}

/**
 * @param {string} action
 * @param {import('./types.js').Texts} [fixed]
 * @param {() => void} [after]
 */
export function start(action, fixed, after) {
  openForm(new Draft(action, fixed), {after});
}

let pressing = false;

/**
 * A button of the prompt. It acts at once if there is nothing to say, weigh or roll.
 * @param {import('./types.js').Button} pressed
 */
export async function press(pressed) {
  const draft = new Draft(pressed.action, pressed.arguments);

  if (pressing)
    return;
  pressing = true;
  await draft.preview();
  const plain = draft.form?.verdict === 'ready' && draft.fields.length === 0;
  if (!plain || await draft.submit() === false)
    openForm(draft);
  pressing = false;
}
