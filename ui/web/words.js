// The page's own words, from the program's catalogue.
// SPDX-License-Identifier: GPL-3.0-or-later

/** @typedef {Record<string, string | number>} Values */

/** @type {Record<string, string | string[] | undefined>} */
let strings = {};

/** With no reply, the page stays in English. */
export async function loadWords() {
  const reply = await fetch('/strings.json').catch(() => null);
  const catalogue = await reply?.json().catch(() => null);

  strings = catalogue?.strings ?? {};
  document.documentElement.lang = catalogue?.language ?? 'en';
}

/**
 * @param {string} text
 * @param {Values} values
 */
function fill(text, values) {
  return text.replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));
}

/**
 * @param {string} message
 * @param {Values} values for each {name} in it
 */
export function _(message, values = {}) {
  return fill(String(strings[message] ?? message), values);
}

/**
 * @param {string} one
 * @param {string} many
 * @param {number} n
 */
export function ngettext(one, many, n) {
  const forms = strings[one];
  return fill((Array.isArray(forms) ? forms : [one, many])[n === 1 ? 0 : 1], {n});
}
