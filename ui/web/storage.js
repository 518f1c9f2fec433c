// What this link keeps in the phone, to outlast a reload. A browser may refuse, and then only a reload forgets it.
// SPDX-License-Identifier: GPL-3.0-or-later

import {token} from './calls.js';

const PREFIX = `${token.slice(0, 8)}/`;

/**
 * @param {string} name
 * @param {unknown} value null forgets it
 */
export function keep(name, value) {
  try {
    if (value === null)
      localStorage.removeItem(PREFIX + name);
    else
      localStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    // Storage is full or forbidden.
  }
}

/**
 * Every value whose name begins so.
 * @param {string} name
 * @returns {any[]}
 */
export function kept(name) {
  try {
    return Object.keys(localStorage).filter(key => key.startsWith(PREFIX + name))
      .map(key => JSON.parse(localStorage[key]));
  } catch {
    return [];
  }
}
