// The umpire's own tab: his queue, his players, and Undo.
// SPDX-License-Identifier: GPL-3.0-or-later

import {askCard, openAsks} from './asks.js';
import {h} from './dom.js';
import {fieldRow} from './fields.js';
import {start} from './form.js';
import {icon} from './icons.js';
import {forgetResult} from './outbox.js';
import {close, open} from './screens.js';
import {page} from './state.js';
import {callNow} from './toast.js';
import {button, dotted, group, linkRow, sideDot, titles} from './widgets.js';
import {_} from './words.js';

/** @typedef {import('./types.js').Player} Player */

const modes = () => [
  {value: 'watch', label: _('Watch')}, {value: 'propose', label: _('Propose')}, {value: 'act', label: _('Act')},
];

/** @param {Player} player */
function openPlayer({id, name}) {
  /** @type {import('./types.js').Field} */
  const field = {name: 'mode', label: _('This Phone May'), type: 'choice', choices: modes()};

  open(() => ({
    title: name,
    body: group('', [
      fieldRow({
        field, typed: page.players?.find(player => player.id === id)?.mode,
        give: mode => callNow('mode', {seat: id, mode}),
      }),
      linkRow('note', () => start('note', {audience: id}, close), titles(_('Write a Note'))),
    ]),
  }));
}

/** @param {Player} player */
function playerRow(player) {
  const mode = player.mode !== 'act' && modes().find(({value}) => value === player.mode)?.label;

  return linkRow(player.id, () => openPlayer(player), sideDot(player.side, page.game.seats?.[player.id]?.colour),
    titles(player.name, dotted(player.connected ? _('Connected') : _('Not connected'), mode)),
    player.done && h('span.acted', {}, icon('check'), _('Done')));
}

/** @param {NonNullable<import('./types.js').Page['undo']>} last */
function undoRow({step, headline, seat}) {
  const undo = () => {
    forgetResult();
    callNow('undo', {step});
  };

  return h('div.row', {key: step}, titles(headline, seat), button(_('Undo'), undo));
}

export function drawQueue() {
  const asks = openAsks();

  return [
    ...asks.map(askCard),
    asks.length === 0 && h('p.hint', {}, _('Nothing is waiting for you.')),
    group(_('Last Step'), [page.undo && undoRow(page.undo)]),
    group(_('Players'), (page.players ?? []).map(playerRow)),
  ];
}
