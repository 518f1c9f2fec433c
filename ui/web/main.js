// The page of a phone or a television. It knows no game: all that it shows and offers comes from the laptop.
// SPDX-License-Identifier: GPL-3.0-or-later

import {alertToChanges} from './alerts.js';
import {connection, isLongLost, stayConnected} from './connection.js';
import {h, update} from './dom.js';
import {restoreForm} from './form.js';
import {icon} from './icons.js';
import {outbox} from './outbox.js';
import {drawPhone} from './phone.js';
import {changes, page, redraw} from './state.js';
import {drawTelevision} from './television.js';
import {drawToast} from './toast.js';
import {dotted, statusPage} from './widgets.js';
import {_, loadWords} from './words.js';

function content() {
  if (connection === 'refused') {
    const unsent = outbox.map(({title}) => h('p.hint', {}, dotted(title, _('Not done'))));
    const advice = _('Ask the umpire for your code, and scan it.');
    return [statusPage('warning', _('This Link Does Not Work'), advice), unsent];
  }
  if (connection === 'unseated') {
    return statusPage('clock', _('You Have No Seat in This Game'),
      _('Keep this page for when your own game goes on. To play in this one, ask the umpire for a code.'));
  }
  if (!page.you.role) {
    return statusPage('clock', _('Looking for the Game…'),
      connection === 'lost' ? _('Check that this phone is on the same network as the laptop.') : '');
  }
  return [
    connection === 'lost' && h('p.offline', {role: 'alert'}, icon('warning'), isLongLost()
      ? _('Still no connection. If another game has begun, ask the umpire for a new code.')
      : _('No connection. Trying again…')),
    page.you.role === 'table' ? drawTelevision() : drawPhone(),
    drawToast(),
  ];
}

function draw() {
  document.title = dotted(page.you.name, page.game.title) || 'Sandtable';
  update(document.body, content());
}

/** Keeps a form's button above the keyboard, which some browsers lay over the page. */
function fitAboveKeyboard() {
  const viewport = window.visualViewport;

  if (viewport?.scale === 1) {
    document.body.style.height = `${viewport.height}px`;
    window.scrollTo(0, 0);
  }
}

async function main() {
  await loadWords();
  changes.addEventListener('draw', draw);
  changes.addEventListener('push', alertToChanges);
  changes.addEventListener('connect', restoreForm, {once: true});
  window.addEventListener('hashchange', () => location.reload());
  window.visualViewport?.addEventListener('resize', fitAboveKeyboard);
  stayConnected();
  redraw();
}

main();
