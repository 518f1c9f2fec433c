// The small parts that every screen is made of.
// SPDX-License-Identifier: GPL-3.0-or-later

import {h} from './dom.js';
import {icon} from './icons.js';
import {colourOf} from './state.js';

/** @typedef {import('./dom.js').Child} Child */
/** @typedef {import('./icons.js').IconName} IconName */

/** @type {import('./types.js').Texts} */
const SUITS = {H: '♥', D: '♦', C: '♣', S: '♠'};
const AS_TEXT = '\ufe0e'; // and not as an emoji

/**
 * @param {Child} label
 * @param {() => unknown} onclick
 * @param {import('./dom.js').Attributes} attributes
 */
export function button(label, onclick, attributes = {}) {
  return h('button.button', {type: 'button', onclick, ...attributes}, label);
}

/**
 * @param {IconName} name
 * @param {string} label
 * @param {(event: any) => unknown} onclick
 */
export function iconButton(name, label, onclick) {
  return h('button.round', {'type': 'button', 'aria-label': label, onclick}, icon(name));
}

/**
 * @param {Child} title
 * @param {Child} [subtitle]
 */
export function titles(title, subtitle) {
  return h('span.titles', {}, h('span.title', {}, title), subtitle && h('span.subtitle', {}, subtitle));
}

/**
 * A row that leads to another screen.
 * @param {string} key
 * @param {() => unknown} onclick
 * @param {...Child} children
 */
export function linkRow(key, onclick, ...children) {
  return h('button.row', {key, type: 'button', onclick}, ...children, icon('next'));
}

/**
 * A boxed list, or nothing if it has no rows.
 * @param {string} title
 * @param {import('./dom.js').Leaf[]} rows
 */
export function group(title, rows) {
  return rows.some(Boolean) &&
    h('section.group', {key: title}, title && h('h2', {}, title), h('div.list', {}, rows));
}

/**
 * What stands in for an empty page.
 * @param {IconName} name
 * @param {string} title
 * @param {string} [text]
 */
export function statusPage(name, title, text) {
  return h('div.status-page', {}, icon(name), h('h2', {}, title), text && h('p', {}, text));
}

/**
 * @param {string | undefined} text
 * @param {'warning' | 'error'} tone
 */
export function complaint(text, tone = 'error') {
  return text && h('p.complaint', {role: 'alert', class: tone}, icon('warning'), h('span', {}, text));
}

/**
 * @param {string | undefined} side
 * @param {string} [colour] a figure's own
 */
export function sideDot(side, colour = colourOf(side)) {
  return colour && h('span.dot', {'--side': colour});
}

/**
 * A piece's number, in its own colour or else its side's.
 * @param {{number?: number, side?: string, colour?: string}} piece
 */
export function numberTag({number, side, colour = colourOf(side)}) {
  const [red, green, blue] = [1, 3, 5].map(at => parseInt(colour?.slice(at, at + 2) ?? '0', 16));
  const pale = 0.3 * red + 0.59 * green + 0.11 * blue > 150;

  return h('span.number', {'--side': colour, 'class': pale && 'pale'}, number ?? icon('flag'));
}

/** @param {import('./types.js').Piece} piece */
export function moveOf({move}) {
  return move && h('span.move', {}, move);
}

/** @param {import('./types.js').Card} card */
export function playingCard({code = '', name}) {
  const suit = code.slice(-1);

  return h('span.playing-card', {'class': SUITS[suit] ? `suit-${suit}` : 'back', 'role': 'img', 'aria-label': name},
    SUITS[suit] && [h('b', {}, code.slice(0, -1)), h('span', {}, SUITS[suit] + AS_TEXT)]);
}

/** @param {(string | number | false | undefined)[]} parts */
export const dotted = (...parts) => parts.filter(Boolean).join(' · ');

/**
 * @template T
 * @param {T[]} items
 * @param {(item: T) => string} keyOf
 */
export function grouped(items, keyOf) {
  /** @type {Map<string, T[]>} */
  const groups = new Map();

  for (const item of items) {
    const members = groups.get(keyOf(item)) ?? [];
    members.push(item);
    groups.set(keyOf(item), members);
  }
  return [...groups];
}
