// Draws the player's eye to what a push brings, without touching what he is doing.
// SPDX-License-Identifier: GPL-3.0-or-later

import {dropOldRefusals, tidyDock} from './dock.js';
import {alertOf} from './news.js';
import {isCovered} from './screens.js';
import {isUmpire, page} from './state.js';
import {tell} from './toast.js';
import {dotted} from './widgets.js';
import {_} from './words.js';

let before = page;

/** @param {'news' | 'asks'} part */
const newKeys = part => Object.keys(page[part]).filter(key => !(key in before[part]));

function buzz() {
  // A browser complains of one that comes before the first tap.
  if (/** @type {any} */ (navigator).userActivation?.hasBeenActive)
    navigator.vibrate?.(80);
}

export function alertToChanges() {
  if (before.you.role) {
    const items = newKeys('news').map(number => page.news[number]).filter(alertOf);
    const note = items.find(item => item.note);
    const ask = page.asks[newKeys('asks')[0]];
    const words = items.length > 0 && alertOf(note ?? items[items.length - 1]);

    if (ask && (isCovered() || isUmpire()))
      tell(dotted(_('Waiting for you'), ask.title));
    else if (words)
      tell(words);
    if (ask || note || (page.prompt.yours && !before.prompt.yours))
      buzz();
    if (page.prompt.turn !== before.prompt.turn || page.prompt.phase !== before.prompt.phase)
      tidyDock();
    if (page.prompt.turn !== before.prompt.turn)
      dropOldRefusals();
  }
  before = page;
}
