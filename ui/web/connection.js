// Follows the laptop's stream of changes, and catches up unasked after any break.
// SPDX-License-Identifier: GPL-3.0-or-later

import {request} from './calls.js';
import {receive, redraw} from './state.js';

const LONGEST_SILENCE = 15000; // milliseconds; the laptop speaks every ten seconds
const LONGEST_CONNECTING = 5000;
const PAUSES = [250, 500, 1000, 2000, 3000];

/** @typedef {'connecting' | 'live' | 'lost' | 'refused'} Connection */

/** @type {Connection} */
export let connection = 'connecting';

let current = new AbortController();
let failures = 0;

/** @param {Connection} state */
function become(state) {
  connection = state;
  redraw();
}

/**
 * Returns when the stream ends, and throws when it breaks or falls silent.
 * @param {AbortController} abort
 */
async function follow(abort) {
  let watchdog = setTimeout(() => abort.abort(), LONGEST_CONNECTING);
  const reply = await request('events', abort.signal);
  if (reply.status === 401)
    become('refused');
  if (!reply.ok || !reply.body)
    return;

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
      failures = 0;
      become('live');
      receive(JSON.parse(line.slice('data:'.length)), whole);
      whole = false;
    }
  }
}

async function connect() {
  const abort = new AbortController();

  current.abort();
  current = abort;
  await follow(abort).catch(() => null);
  if (current !== abort || connection === 'refused')
    return;
  become('lost');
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
