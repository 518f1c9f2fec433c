// The page of a seat, or of the umpire: a header, one tab, the dock and the row of tabs.
// SPDX-License-Identifier: GPL-3.0-or-later

import {openAsks} from './asks.js';
import {drawBriefing} from './briefing.js';
import {drawDock} from './dock.js';
import {h} from './dom.js';
import {press} from './form.js';
import {icon} from './icons.js';
import {Camera, pieceNear} from './map.js';
import {alertOf, drawNews, newsItems} from './news.js';
import {drawNoteEntry, drawNotes} from './notes.js';
import {gauges, promptHeading, strips} from './prompt.js';
import {drawQueue} from './queue.js';
import {drawScreens, isCovered} from './screens.js';
import {colourOf, isUmpire, page, redraw} from './state.js';
import {keep, kept} from './storage.js';
import {callNow} from './toast.js';
import {drawUnits, unitRow} from './units.js';
import {button, dotted} from './widgets.js';
import {_} from './words.js';

/** @typedef {import('./dom.js').Child} Child */
/** @typedef {{name: import('./icons.js').IconName, label: string, draw: () => Child, count?: number}} Tab */

/** @type {string | undefined} */
let chosenTab = kept('tab')[0];
/** @type {Record<string, number>} the last step that the player has seen, by tab */
const read = kept('read')[0] ?? {};
/** @type {Camera | undefined} */
let camera;
let tapped = '';

/** @param {import('./types.js').TableMap} map */
function drawMap(map) {
  const piece = page.pieces[tapped];
  const tap = (/** @type {import('./types.js').Point} */ point, /** @type {number} */ reach) => {
    tapped = pieceNear(point, reach);
    redraw();
  };

  if (!camera) {
    const own = Object.values(page.pieces).flatMap(({yours, at}) => yours && at && !isUmpire() ? [at] : []);
    camera = new Camera(map, own, document.querySelector('main')?.getBoundingClientRect());
  }
  return [camera.draw({to: piece?.at, tap}), piece && h('div.list.tapped', {}, unitRow([tapped, piece]))];
}

/**
 * How many items that matter are new. The tab that is in sight has none.
 * @param {'news' | 'note'} name
 */
function unread(name) {
  const items = newsItems(name === 'note');
  const last = items[0]?.[0] ?? 0;

  if ((chosenTab === name && !isCovered() && read[name] !== last) || read[name] > last)
    keep('read', Object.assign(read, {[name]: last}));
  return items.filter(([number, item]) => number > (read[name] ?? 0) && alertOf(item)).length;
}

function tabs() {
  const {map} = page;
  /** @type {(Tab | false | null | undefined)[]} */
  const all = [
    isUmpire() && {name: 'people', label: _('Queue'), draw: drawQueue, count: openAsks().length},
    {name: 'flag', label: _('Units'), draw: () => [gauges(), strips(), ...drawUnits()]},
    map && {name: 'map', label: _('Map'), draw: () => drawMap(map)},
    {name: 'news', label: _('News'), draw: drawNews, count: unread('news')},
    {name: 'note', label: _('Notes'), draw: drawNotes, count: unread('note')},
    !isUmpire() && {name: 'book', label: _('Briefing'), draw: drawBriefing},
  ];
  return all.flatMap(tab => tab ? [tab] : []);
}

/**
 * @param {Tab} tab
 * @param {boolean} current
 */
function tabButton({name, label, count}, current) {
  const onclick = () => {
    keep('tab', chosenTab = name);
    redraw();
  };

  return h('button.tab', {'key': name, onclick, 'aria-current': current && 'page'},
    icon(name), h('span', {}, label), Boolean(count) && h('span.badge', {}, count));
}

function header() {
  const {id = '', name, side, done, mode, held} = page.you;
  const {yours, over, detail, buttons = []} = page.prompt;
  const playing = !isUmpire() && !over && mode !== 'watch';
  const colour = page.game.seats?.[id]?.colour ?? colourOf(side);
  const standing = held ? _('The umpire is holding play') : mode === 'watch' ? _('You are watching')
    : mode === 'propose' && _('The umpire allows each step');

  return h('header.top', {'--side': colour, 'class': playing && yours && !done && 'yours'},
    h('div.line', {},
      promptHeading(over ? detail : [
        playing && yours && !done && h('b', {}, _('Your turn'), ' · '), dotted(name ?? _('Umpire'), standing),
      ]),
      playing && button([done && icon('check'), _('Done')], () => callNow('done', {done: !done}),
        {'aria-pressed': Boolean(done)})),
    buttons.length > 0 && h('div.buttons', {}, buttons.map((each, index) =>
      button(each.label, () => press(each), {key: each.label, class: index === 0 && isUmpire() && 'suggested'}))));
}

export function drawPhone() {
  const all = tabs();
  const current = all.find(({name}) => name === chosenTab) ?? all[0];

  return h('div.phone', {},
    h('div.home', {class: isCovered() && 'covered'},
      header(),
      h('main.content', {key: current.name, class: `tab-${current.name}`}, current.draw()),
      drawDock(),
      current.name === 'note' && drawNoteEntry(),
      h('nav.tabs', {}, all.map(tab => tabButton(tab, tab === current)))),
    drawScreens());
}
