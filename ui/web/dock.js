// What lies above the tabs, under the thumb: questions, requests on their way, and what came of them.
// SPDX-License-Identifier: GPL-3.0-or-later

import {askCard, openAsks} from './asks.js';
import {h} from './dom.js';
import {icon} from './icons.js';
import {stepBody, stepDice} from './news.js';
import {discard, forgetResult, outbox, renew, result} from './outbox.js';
import {open} from './screens.js';
import {inOrder, isUmpire, page, redraw} from './state.js';
import {keep, kept} from './storage.js';
import {callNow, tell} from './toast.js';
import {button, dotted, iconButton, titles} from './widgets.js';
import {_} from './words.js';
import {working} from './working.js';

/** @typedef {import('./outbox.js').Letter} Letter */
/** @typedef {import('./types.js').Request} Request */

const MOST_NEWS = 3;

/** @type {string[]} the requests whose end the player has seen */
let dismissed = kept('dismissed')[0] ?? [];

/** @type {(lines?: import('./types.js').Line[]) => string[]} */
const newsIn = (lines = []) => lines.filter(({type}) => type === 'news').slice(0, MOST_NEWS).map(({text}) => text);

/** @param {string[]} keys */
function dismiss(keys) {
  dismissed = [...dismissed, ...keys].filter(key => key in page.requests);
  keep('dismissed', dismissed);
  redraw();
}

/**
 * @param {import('./dom.js').Attributes} attributes
 * @param {import('./icons.js').IconName | null} name
 * @param {import('./dom.js').Child} text
 * @param {{unfold?: () => void, end?: import('./dom.js').Child}} more
 */
function notice(attributes, name, text, {unfold, end} = {}) {
  return h('div.card.notice', attributes,
    h(unfold ? 'button.row' : 'div.row', {onclick: unfold}, name && icon(name), text), end);
}

/** @param {Letter} letter */
function cancel(letter) {
  discard(letter);
  if (letter.tried)
    tell(_('It will not be sent again. If the laptop had it already, you will see it in your news.'));
}

/** @param {Letter} letter */
function staleCard(letter) {
  return h('section.card.ask', {'key': letter.key, 'role': 'alert'},
    h('h2', {}, letter.title),
    h('p', {}, letter.refusal),
    h('div.buttons', {}, button(_('Discard'), () => discard(letter)), button(_('Send Anyway'), () => renew(letter))));
}

/** @param {Letter} letter */
function letterNotice(letter) {
  const {key, title, refusal, delay} = letter;

  if (letter.stale)
    return staleCard(letter);
  if (refusal) {
    return notice({key, class: 'error', role: 'alert'}, 'warning', titles(title, dotted(_('Not done'), refusal)),
      {end: iconButton('close', _('Dismiss'), () => discard(letter))});
  }
  if (delay === undefined)
    return notice({key, class: 'brief'}, 'clock', titles(title, _('Sending…')));
  return notice({key, class: 'warning'}, 'clock',
    titles(title, delay || _('Kept, and will be sent when the laptop answers')),
    {end: button(_('Cancel'), () => cancel(letter))});
}

/** @param {[string, Request]} entry */
function requestNotice([key, request]) {
  const {title, state, message} = request;
  const unfold = request.working?.length
    ? () => open(() => ({title, body: working(page.requests[key]?.working)}))
    : undefined;

  if (state === 'waiting') {
    const waiting = _('Waiting for: {who}', {who: request['waiting-for'] ?? _('Umpire')});
    return notice({key}, 'clock', titles(title, dotted(waiting, message)),
      {unfold, end: request['can-withdraw'] && button(_('Withdraw'), () => callNow('withdraw', {key}))});
  }

  const refused = state === 'refused';
  const verdict = refused ? _('Refused by the umpire') : state === 'changed' && _('Changed by the umpire');
  return notice({key, class: refused ? 'error' : 'success'}, refused ? 'warning' : 'check',
    titles(title, dotted(verdict, message, ...refused ? [] : newsIn(request.working)) || _('Done')),
    {unfold, end: iconButton('close', _('Dismiss'), () => dismiss([key]))});
}

/** @param {NonNullable<typeof result>} taken */
function resultNotice({title, step}) {
  return notice({key: 'result', class: 'result', role: 'status'}, null,
    h('span.titles', {},
      h('span.title', {}, step.headline ?? dotted(title, _('Done'))),
      newsIn(step.working).filter(text => text !== step.headline).map(text => h('span.subtitle', {}, text)),
      h('span.throws', {}, stepDice(step))),
    {unfold: () => open(() => ({title, body: stepBody(step)})), end: iconButton('close', _('Dismiss'), forgetResult)});
}

/** What went well needs no dismissing once play has moved on. A refusal stays for longer. */
export function tidyDock() {
  forgetResult();
  dismiss(inOrder(page.requests).filter(([, {state}]) => state === 'taken').map(([key]) => key));
}

/** @type {Set<string>} the keys of the refusals that were showing when this turn began */
let oldRefusals = new Set();

/** For the start of a turn. A refusal that has been in sight for the whole of the last one goes. */
export function dropOldRefusals() {
  const letters = outbox.filter(({refusal, stale}) => refusal && !stale);
  const keys = inOrder(page.requests).filter(([, {state}]) => state === 'refused').map(([key]) => key);

  letters.filter(({key}) => oldRefusals.has(key)).forEach(discard);
  dismiss(keys.filter(key => oldRefusals.has(key)));
  oldRefusals = new Set([...keys, ...letters.map(({key}) => key)]);
}

export function drawDock() {
  const requests = inOrder(page.requests).filter(([key, {state}]) => state !== 'withdrawn' && !dismissed.includes(key));
  const ended = requests.filter(([, {state}]) => state !== 'waiting').reverse();

  return h('div.dock', {},
    !isUmpire() && openAsks().slice(0, 1).map(askCard),
    outbox.map(letterNotice),
    result && resultNotice(result),
    ended.filter(([, {state}], index) => index === 0 || state !== 'taken').map(requestNotice),
    requests.filter(([, request]) => request.state === 'waiting' && request['waiting-for'] !== page.you.name)
      .map(requestNotice));
}
