// A few words that show over any screen, go by themselves, and take no tap.
// SPDX-License-Identifier: GPL-3.0-or-later

import {call} from './calls.js';
import {h} from './dom.js';
import {redraw} from './state.js';

const LIFE = 5000; // milliseconds

let text = '';
let timer = 0;

/** @param {string} words */
export function tell(words) {
  text = words;
  clearTimeout(timer);
  if (words)
    timer = setTimeout(() => tell(''), LIFE);
  redraw();
}

export function drawToast() {
  return h('div.toasts', {role: 'status'}, text && h('p.toast', {key: text}, text));
}

/**
 * For a call that means something only now, and so is not kept to be sent later.
 * @param {string} path
 * @param {object} body
 */
export async function callNow(path, body) {
  const {error} = await call(path, body);

  if (error)
    tell(error);
}
