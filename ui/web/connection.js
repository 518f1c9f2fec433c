// Follows the laptop's stream of changes, and catches up unasked after any break.
// SPDX-License-Identifier: GPL-3.0-or-later

import {request} from './calls.js';
import {page, receive, redraw} from './state.js';

const LONGEST_SILENCE = 15000; // milliseconds; the laptop speaks every ten seconds
const LONGEST_CONNECTING = 5000;
const PAUSES = [250, 500, 1000, 2000, 3000];
const NO_SEAT = 410;

/** @typedef {'connecting' | 'live' | 'lost' | 'unseated' | 'refused'} Connection */

/** @type {Connection} */
export let connection = 'connecting';

let current = new AbortController();
let failures = 0;

/** Whether the break is more than a passing one. */
export const isLongLost = () => connection === 'lost' && failures > PAUSES.length;

/** @param {Connection} state */
function become(state) {
  connection = state;
  redraw();
}

/**
 * Returns when the stream ends, and throws when it breaks or falls silent.
 * @param {AbortController} abort
 * @returns {Promise<Connection>} what it has come to
 */
async function follow(abort) {
  let watchdog = setTimeout(() => abort.abort(), LONGEST_CONNECTING);
  const reply = await request('events', abort.signal);
  if (!reply.ok || !reply.body)
    return reply.status === 401 ? 'refused' : reply.status === NO_SEAT ? 'unseated' : 'lost';

  const reader = reply.body.getReader();
  const decoder = new TextDecoder();
  let unfinished = '';
  let whole = true;

  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => abort.abort(), LONGEST_SILENCE);

    const lines = (unfinished + decoder.decode(chunk.value, {stream: true})).split('\n');
    unfinished = lines.pop() ?? '';
    for (const line of lines.filter(each => each.startsWith('data:'))) {
      const parts = JSON.parse(line.slice('data:'.length));

      // Nothing that is open or half filled in belongs to the next game.
      if (whole && page.you.game && parts.you.game !== page.you.game)
        location.reload();
      failures = 0;
      become('live');
      receive(parts, whole);
      whole = false;
    }
  }
  return 'lost';
}

async function connect() {
  const abort = new AbortController();

  current.abort();
  current = abort;
  const end = await follow(abort).catch(() => null);
  if (current !== abort)
    return;
  become(end ?? 'lost');
  if (end === 'refused')
    return;
  setTimeout(() => current === abort && connect(), PAUSES[Math.min(failures++, PAUSES.length - 1)]);
}

/**
 * A phone that wakes cannot tell whether its stream has died, so it starts another. A hidden tab lets go of its own,
 * since a browser has only six connections for all the tabs that scanning a code has opened.
 */
export function stayConnected() {
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) {
      current.abort();
      current = new AbortController();
    } else {
      connect();
    }
  });
  window.addEventListener('online', connect);
  window.addEventListener('offline', () => current.abort());
  connect();
}
