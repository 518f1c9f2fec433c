// The screens that lie over the tabs. The phone's own Back closes one.
// SPDX-License-Identifier: GPL-3.0-or-later

import {h} from './dom.js';
import {redraw} from './state.js';
import {iconButton} from './widgets.js';
import {_} from './words.js';

/** @typedef {import('./dom.js').Child} Child */
/** @typedef {{title: string, subtitle?: string, body: Child, footer?: Child, submit?: () => unknown}} Content */
/** @typedef {() => Content} Screen */

/** @type {{key: number, screen: Screen}[]} */
let stack = [];
let opened = 0;

/** @param {Screen} screen */
export function open(screen) {
  stack.push({key: opened++, screen});
  if ((history.state ?? 0) < stack.length)
    history.pushState(stack.length, '');
  redraw();
}

/** @param {Screen} [screen] by default the topmost */
export function close(screen = stack[stack.length - 1]?.screen) {
  stack = stack.filter(each => each.screen !== screen);
  redraw();
}

/** @param {Screen} screen */
export const isOpen = screen => stack.some(each => each.screen === screen);
export const isCovered = () => stack.length > 0;

export function drawScreens() {
  return stack.map(({key, screen}, index) => {
    const {title, subtitle, body, footer, submit} = screen();
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      submit?.();
    };

    return h('form.screen', {key, onsubmit, 'class': index < stack.length - 1 && 'covered', 'aria-label': title},
      h('header.bar', {},
        iconButton('back', _('Back'), () => close()),
        h('div.titles', {}, h('h1', {}, title), subtitle && h('p', {}, subtitle))),
      h('div.content', {}, body),
      footer && h('footer.footer', {}, footer));
  });
}

window.addEventListener('popstate', () => close());
window.addEventListener('keydown', event => event.key === 'Escape' && close());
