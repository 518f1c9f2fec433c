// The game as the laptop last told it. The whole page is drawn from state, again after every change.
// SPDX-License-Identifier: GPL-3.0-or-later

/** @typedef {import('./types.js').Page} Page */

const PARTS_BY_ID = ['pieces', 'news', 'requests', 'asks'];

/** @type {() => Page} */
const emptyPage = () => ({you: {}, game: {}, actions: {}, prompt: {}, pieces: {}, news: {}, requests: {}, asks: {}});

export let page = emptyPage();
/** Goes up with each push, so that whatever was fetched before it is known to be stale. */
export let revision = 0;

/** Dispatches "draw"; "push" after each change to `page`; and "connect" once it has caught up. */
export const changes = new EventTarget();
let drawing = false;

/** Draws before the browser next paints, and still within the tap that asked, so that a field may take the focus. */
export function redraw() {
  if (drawing)
    return;
  drawing = true;
  queueMicrotask(() => {
    drawing = false;
    changes.dispatchEvent(new Event('draw'));
  });
}

/**
 * @param {Record<string, any>} parts
 * @param {boolean} whole
 */
export function receive(parts, whole) {
  /** @type {Record<string, any>} */
  const next = whole ? emptyPage() : {...page};

  for (const [name, part] of Object.entries(parts)) {
    next[name] = PARTS_BY_ID.includes(name)
      ? Object.fromEntries(Object.entries({...next[name], ...part}).filter(([, entry]) => entry))
      : part;
  }
  page = /** @type {Page} */ (next);
  revision++;
  if (whole)
    changes.dispatchEvent(new Event('connect'));
  changes.dispatchEvent(new Event('push'));
  redraw();
}

export const isUmpire = () => page.you.role === 'umpire';

/** @param {string | undefined} side */
export const colourOf = side => page.game.sides?.[side ?? '']?.colour;

/** @param {string} action */
export const labelOf = action => page.actions[action]?.label ?? action;

/**
 * The entries of a part, oldest first.
 * @template {{order: number}} T
 * @param {Record<string, T>} part
 */
export const inOrder = part => Object.entries(part).sort(([, a], [, b]) => a.order - b.order);
