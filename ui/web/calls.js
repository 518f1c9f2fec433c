// Calls to the laptop, with this link's token.
// SPDX-License-Identifier: GPL-3.0-or-later

import {page} from './state.js';
import {_} from './words.js';

const PATIENCE = 10000; // milliseconds

export const token = location.hash.slice(1);

/**
 * A `status` of 0 is for no reply: the laptop may or may not have had the request.
 * @template T
 * @typedef {{status: number, value?: T, error?: string}} Reply
 */

/**
 * @param {string} path
 * @param {AbortSignal} signal
 * @param {object} [body] makes it a POST
 * @param {string} [game] that the POST is meant for
 */
export function request(path, signal, body, game) {
  return fetch(`/api/${path}`, {
    method: body ? 'POST' : 'GET',
    headers: {
      'Authorization': `Bearer ${encodeURI(token)}`,
      ...body && {'Content-Type': 'application/json'},
      ...body && game && {'Sandtable-Game': game},
    },
    body: body && JSON.stringify(body),
    cache: 'no-store',
    signal,
  });
}

/**
 * Never throws.
 * @param {string} path
 * @param {object} [body]
 * @param {string} [game]
 * @returns {Promise<Reply<any>>}
 */
export async function call(path, body, game = page.you.game) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), PATIENCE);

  try {
    const reply = await request(path, abort.signal, body, game);
    const value = await (reply.headers.get('Content-Type')?.startsWith('image/') ? reply.blob() : reply.json());
    return reply.ok ? {status: reply.status, value} : {status: reply.status, error: value.error};
  } catch {
    return {status: 0, error: _('The laptop does not answer. Try again when you are back in range.')};
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Whether the same call may do better later.
 * @param {Reply<unknown>} reply
 */
export function isPassing({status}) {
  return status === 0 || status === 429 || status >= 500;
}
