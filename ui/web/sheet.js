// A seat's own rows of an army's sheet. Each is a step of its own.
// SPDX-License-Identifier: GPL-3.0-or-later

import {h} from './dom.js';
import {PendingAction} from './pending-action.js';
import {Fetched} from './fetched.js';
import {diceEntry, openForm} from './form.js';
import {icon} from './icons.js';
import {forgetResult} from './outbox.js';
import {close, open} from './screens.js';
import {changes, isUmpire, page, redraw} from './state.js';
import {keep, kept} from './storage.js';
import {button, complaint, dotted, group, moveOf, numberTag, statusPage, titles} from './widgets.js';
import {_, ngettext} from './words.js';

/** @typedef {{pending: PendingAction, outcome?: string}} Row */

/** @type {{phase: string, rows: Map<string, Row>}} kept for the phase, so that closing the sheet loses no dice */
let sheet = {phase: '', rows: new Map()};

/** @type {{phase: string, drafts: Record<string, PendingAction['draft']>} | undefined} from before a reload */
let restored = kept('sheet')[0];

function keepSheet() {
  const untaken = [...sheet.rows].filter(([, {pending, outcome}]) => !outcome && !pending.busy);
  const drafts = Object.fromEntries(untaken.map(([id, {pending}]) => [id, pending.draft]));

  if (sheet.phase)
    keep('sheet', {phase: sheet.phase, drafts});
}
changes.addEventListener('draw', keepSheet);

/** @type {(row: Row) => string} */
const done = ({pending}) => dotted(pending.title, _('Sent'));

/** @param {Row} row */
async function take(row) {
  const reply = await row.pending.submit();

  if (reply !== false) {
    row.outcome = reply?.status === 200 ? reply.value?.headline ?? done(row) : dotted(row.pending.title, _('Waiting'));
    forgetResult();
  }
}

/** @type {(row: Row) => boolean} */
const isPlain = ({pending, outcome}) => !outcome && pending.sendable && !pending.objected;

/** @param {Row} row */
function drawRow(row) {
  const {pending, outcome} = row;
  const id = pending.fixed.piece;
  const piece = page.pieces[id] ?? {name: id};
  const unfold = () => openForm(pending, {after: () => row.outcome = done(row)});
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key === 'Enter' && event.target instanceof HTMLInputElement) {
      event.preventDefault();
      take(row);
    }
  };

  if (outcome)
    return h('div.row', {key: id}, numberTag(piece), titles(outcome), moveOf(piece) || icon('check'));
  return h('div.sheet-row', {key: id, onkeydown},
    h('button.row', {type: 'button', onclick: unfold},
      numberTag(piece), titles(piece.name, isPlain(row) ? pending.roll?.dice : pending.form?.message)),
    isPlain(row) && pending.roll && diceEntry(pending.roll, pending, `${pending.roll.least}–${pending.roll.most}`),
    button(icon(!isPlain(row) ? 'next' : pending.typedDice || !pending.roll ? 'check' : 'die'),
      () => isPlain(row) ? take(row) : unfold(), {'aria-label': pending.title, 'aria-busy': pending.busy}),
    complaint(pending.error));
}

/**
 * Rows that the laptop no longer lists stay only if they were taken here.
 * @param {import('./types.js').SheetRow[]} listed
 */
function adopt(listed) {
  const phase = `${page.you.game} ${page.prompt.turn} ${page.prompt.phase}`;

  if (sheet.phase !== phase)
    sheet = {phase, rows: new Map()};
  for (const [id, row] of sheet.rows) {
    if (!row.outcome && !row.pending.busy && !listed.some(({piece}) => piece === id))
      sheet.rows.delete(id);
  }
  for (const {piece, action, form} of listed) {
    const pending = sheet.rows.get(piece)?.pending ?? new PendingAction(action, {piece});
    const draft = restored?.phase === phase && restored.drafts[piece];

    if (draft && draft.action === action)
      Object.assign(pending, draft);
    if (pending.previews === 0)
      pending.show(form);
    if (draft && Object.keys({...draft.given, ...draft.rolls}).length > 0)
      pending.preview();
    sheet.rows.set(piece, sheet.rows.get(piece) ?? {pending});
  }
  restored = undefined;
  return true;
}

function openSheet() {
  const listing = new Fetched('sheet', ({rows = []}) => adopt(rows));
  let rolling = false;

  for (const [id, {outcome}] of sheet.rows) {
    if (outcome)
      sheet.rows.delete(id);
  }

  const rollTheRest = async () => {
    rolling = true;
    for (const row of [...sheet.rows.values()])
      await (isPlain(row) && take(row));
    rolling = false;
    redraw();
  };

  open(() => {
    const rows = listing.get() ? [...sheet.rows.values()] : [];
    return {
      title: _('Your Rolls'),
      subtitle: page.prompt.headline,
      body: [
        complaint(listing.error),
        group('', rows.map(drawRow)) || (listing.value && statusPage('check', _('Nothing to Roll'))),
        rows.some(isPlain) &&
          h('p.hint', {}, _('Type any real dice. Sandtable rolls for the rows that you leave empty.')),
      ],
      footer: rows.some(isPlain)
        ? button([icon('die'), _('Roll the Rest')], () => rolling || rollTheRest(),
          {'key': 'roll', 'class': 'suggested', 'aria-busy': rolling})
        : button(_('Close'), () => close()),
    };
  });
}

/** The way to the sheet, while it has rows for this seat. */
export function sheetButton() {
  const n = Object.values(page.pieces).filter(({due}) => due && page.actions[due]?.sheet).length;

  return n > 0 && !isUmpire() &&
    button([icon('die'), ngettext('Roll for {n} Unit', 'Roll for {n} Units', n)], openSheet, {class: 'suggested'});
}
