// A seat's own rows of an army's sheet. Each is a step of its own.
// SPDX-License-Identifier: GPL-3.0-or-later

import {h} from './dom.js';
import {Draft} from './draft.js';
import {Fetched} from './fetched.js';
import {diceEntry, openForm} from './form.js';
import {icon} from './icons.js';
import {forgetResult} from './outbox.js';
import {close, open} from './screens.js';
import {isUmpire, page, redraw} from './state.js';
import {button, complaint, dotted, group, moveOf, numberTag, statusPage, titles} from './widgets.js';
import {_, ngettext} from './words.js';

/** @typedef {{draft: Draft, outcome?: string}} Row */

/** @type {{phase: string, rows: Map<string, Row>}} kept for the phase, so that closing the sheet loses no dice */
let sheet = {phase: '', rows: new Map()};

/** @type {(row: Row) => string} */
const done = ({draft}) => dotted(draft.title, _('Sent'));

/** @param {Row} row */
async function take(row) {
  const reply = await row.draft.submit();

  if (reply !== false) {
    row.outcome = reply?.status === 200 ? reply.value?.headline ?? done(row) : dotted(row.draft.title, _('Waiting'));
    forgetResult();
  }
}

/** @type {(row: Row) => boolean} */
const isPlain = ({draft, outcome}) => !outcome && draft.sendable && !draft.objected;

/** @param {Row} row */
function drawRow(row) {
  const {draft, outcome} = row;
  const id = draft.fixed.piece;
  const piece = page.pieces[id] ?? {name: id};
  const unfold = () => openForm(draft, {after: () => row.outcome = done(row)});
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
      numberTag(piece), titles(piece.name, isPlain(row) ? draft.roll?.dice : draft.form?.message)),
    isPlain(row) && draft.roll && diceEntry(draft.roll, draft, `${draft.roll.least}–${draft.roll.most}`),
    button(icon(!isPlain(row) ? 'next' : draft.typedDice || !draft.roll ? 'check' : 'die'),
      () => isPlain(row) ? take(row) : unfold(), {'aria-label': draft.title, 'aria-busy': draft.busy}),
    complaint(draft.error));
}

/**
 * Rows that the laptop no longer lists stay only if they were taken here.
 * @param {import('./types.js').SheetRow[]} listed
 */
function adopt(listed) {
  const phase = `${page.prompt.turn} ${page.prompt.phase}`;

  if (sheet.phase !== phase)
    sheet = {phase, rows: new Map()};
  for (const [id, row] of sheet.rows) {
    if (!row.outcome && !row.draft.busy && !listed.some(({piece}) => piece === id))
      sheet.rows.delete(id);
  }
  for (const {piece, action, form} of listed) {
    const draft = sheet.rows.get(piece)?.draft ?? new Draft(action, {piece});
    if (draft.previews === 0)
      draft.show(form);
    sheet.rows.set(piece, sheet.rows.get(piece) ?? {draft});
  }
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
