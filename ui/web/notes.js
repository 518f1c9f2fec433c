// Secret notes between a seat and the umpire.
// SPDX-License-Identifier: GPL-3.0-or-later

import {h} from './dom.js';
import {start} from './form.js';
import {icon} from './icons.js';
import {newsItems} from './news.js';
import {post} from './outbox.js';
import {isUmpire, page, redraw} from './state.js';
import {keep, kept} from './storage.js';
import {button, statusPage} from './widgets.js';
import {_} from './words.js';

/** @type {string} */
let unsent = kept('note')[0] ?? '';

/** @param {string} text */
function write(text) {
  unsent = text;
  keep('note', text);
  redraw();
}

/** @param {Event} event */
function sendNote(event) {
  event.preventDefault();
  if (unsent.trim())
    post(_('Note: {text}', {text: unsent}), 'do', {action: 'note', arguments: {text: unsent}});
  write('');
}

export function drawNotes() {
  const notes = newsItems(true).map(([number, {headline, yours, from}]) =>
    h('p.bubble', {key: number, class: yours && 'yours'},
      headline, from && button(_('Reply'), () => start('note', {seat: from}))));

  if (notes.length > 0)
    return h('div.bubbles', {}, notes);
  return statusPage('note', _('No Notes'), isUmpire() ? '' : _('Only the umpire reads what you write here.'));
}

export function drawNoteEntry() {
  if (isUmpire())
    return h('div.footer', {}, button(_('Write a Note'), () => start('note'), {class: 'suggested'}));

  return page.offers?.includes('note') && h('form.note-entry', {onsubmit: sendNote},
    h('textarea', {
      'rows': 2, 'maxlength': 2000, 'placeholder': _('Secret note to the umpire'),
      'aria-label': _('Secret note to the umpire'), 'oninput': event => write(event.target.value),
    }, unsent),
    h('button.round.suggested', {'aria-label': _('Send')}, icon('send')));
}
