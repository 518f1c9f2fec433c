// Requests on their way. Each is kept in the phone with its key, and sent until the laptop answers. The key lets the
// laptop take it only once. One that is refused stays here until the player has seen why, and one that play has
// left behind until he says whether he still means it.
// SPDX-License-Identifier: GPL-3.0-or-later

import {call, isPassing} from './calls.js';
import {changes, page, redraw} from './state.js';
import {keep, kept} from './storage.js';

const PAUSE = 2000; // milliseconds between tries
const LONGEST_WAIT = 4000; // for which a form stays open
const OUT_OF_PHASE = 412;

/** @typedef {import('./calls.js').Reply<import('./types.js').Step>} Reply */
/**
 * @typedef {object} Letter
 * @property {string} key
 * @property {number} time
 * @property {string} title
 * @property {string} path
 * @property {Record<string, any>} body
 * @property {string} [game] in which it was made
 * @property {string} [phase] in which it was made, if that matters
 * @property {boolean} [tried] so that the laptop may have it
 * @property {boolean} [stale] the laptop has turned it back, since that phase is over
 * @property {string} [delay] why it has not gone yet
 * @property {string} [refusal]
 */

const RESULT_LIFE = 10000; // milliseconds

/** @type {Letter[]} */
export let outbox = kept('letter/').sort((a, b) => a.time - b.time);
/** @typedef {{title: string, step: import('./types.js').Step}} Result */
/** @type {Result | null} the last step taken from here */
export let result = null;

/** @type {Map<Letter, (reply: Reply | null) => void>} */
const waiting = new Map();
let sending = false;
let retry = 0;
let resultTimer = 0;

function newKey() {
  return [...crypto.getRandomValues(new Uint32Array(4))].map(part => part.toString(36)).join('-');
}

/** @param {Letter} letter */
export function discard(letter) {
  outbox = outbox.filter(each => each !== letter);
  keep(`letter/${letter.key}`, null);
  redraw();
}

/**
 * Sends one that play has left behind, to be judged as the game now stands.
 * @param {Letter} letter
 */
export function renew(letter) {
  Object.assign(letter, {phase: page.you.phase, stale: false, refusal: undefined, delay: undefined});
  keep(`letter/${letter.key}`, letter);
  redraw();
  flush();
}

/**
 * Whether a request for this piece is on its way, so that another would only repeat it.
 * @param {string} piece
 */
export const isOnItsWay = piece => outbox.some(({body, refusal}) => !refusal && body.arguments?.piece === piece);

export function forgetResult() {
  result = null;
  redraw();
}

/**
 * One with dice stays to be shown to the table. Any other only says that it was done, and goes by itself.
 * @param {Result | null} taken
 */
function showResult(taken) {
  result = taken;
  clearTimeout(resultTimer);
  if (taken && !taken.step.rolls?.length)
    resultTimer = setTimeout(forgetResult, RESULT_LIFE);
}

/**
 * @param {Letter} letter
 * @param {Reply} reply
 */
function settle(letter, reply) {
  const resolve = waiting.get(letter);

  waiting.delete(letter);
  resolve?.(reply);
  if (reply.error && !resolve) {
    letter.refusal = reply.error;
    letter.stale = reply.status === OUT_OF_PHASE;
    keep(`letter/${letter.key}`, letter);
  } else {
    discard(letter);
  }
  if (letter.path === 'do' && reply.value)
    showResult(reply.status === 200 && letter.body.action !== 'note' ? {title: letter.title, step: reply.value} : null);
}

/** @param {Reply} reply */
function postpone(reply) {
  for (const letter of outbox)
    letter.delay = reply.status ? reply.error : '';
  for (const resolve of waiting.values())
    resolve(null);
  waiting.clear();
  retry = setTimeout(flush, PAUSE);
}

/**
 * One that goes at once is judged as the game stands. Any other says when it was made.
 * @param {Letter} letter
 */
function deliver(letter) {
  const late = letter.tried || Date.now() - letter.time > LONGEST_WAIT;

  letter.tried = true;
  keep(`letter/${letter.key}`, letter);
  return call(letter.path, late ? {...letter.body, phase: letter.phase} : letter.body, letter.game);
}

/** One at a time, so that they arrive in the order in which they were made. */
async function flush() {
  if (sending)
    return;
  sending = true;
  clearTimeout(retry);
  for (let letter; (letter = outbox.find(each => !each.refusal));) {
    const reply = await deliver(letter);
    redraw();
    if (isPassing(reply)) {
      postpone(reply);
      break;
    }
    settle(letter, reply);
  }
  sending = false;
}

/**
 * Gives the reply, whose error the caller must show; or null if there is none yet, and the outbox sees to the rest.
 * @param {string} title
 * @param {string} path
 * @param {Record<string, any>} body
 * @returns {Promise<Reply | null>}
 */
export function send(title, path, body) {
  const key = newKey();
  const phase = path === 'do' && body.action !== 'note' ? page.you.phase : undefined;
  const {game} = page.you;
  const letter = {key, time: Date.now(), title, path, game, phase, body: path === 'do' ? {...body, key} : body};

  outbox.push(letter);
  keep(`letter/${key}`, letter);
  redraw();
  return new Promise(resolve => {
    waiting.set(letter, resolve);
    setTimeout(() => waiting.delete(letter) && resolve(null), LONGEST_WAIT);
    flush();
  });
}

/**
 * The same for a caller with nowhere to show an error.
 * @param {string} title
 * @param {string} path
 * @param {object} body
 */
export function post(title, path, body) {
  send(title, path, body);
  waiting.delete(outbox[outbox.length - 1]);
}

changes.addEventListener('connect', flush);
