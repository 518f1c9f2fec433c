// The control for one argument of an action, by its type.
// SPDX-License-Identifier: GPL-3.0-or-later

import {h} from './dom.js';
import {icon} from './icons.js';
import {Camera} from './map.js';
import {close, open} from './screens.js';
import {page, redraw} from './state.js';
import {button, dotted, group, linkRow, numberTag, statusPage, titles} from './widgets.js';
import {_} from './words.js';

/** @typedef {import('./types.js').Choice} Choice */
/** @typedef {import('./types.js').Field} Field */
/** @typedef {import('./types.js').Point} Point */
/**
 * A field, what the player has put in it, and where a change goes.
 * @typedef {{field: Field, typed?: string, give: (typed: string) => void, piece?: string}} Slot
 */

const MOST_CHIPS = 6;
const MOST_UNSEARCHED = 8;

/** @type {(text: string | undefined) => string[]} */
const itemsOf = text => text?.split(',').map(item => item.trim()).filter(Boolean) ?? [];
/** @type {(slot: Slot) => string[]} */
const chosenIn = ({field, typed = field.value}) => field.many ? itemsOf(typed) : [typed ?? ''];
/** @type {(choice: Choice) => string} */
const nameOf = ({value, label}) => page.pieces[value]?.name ?? label;

/**
 * @param {Slot} slot
 * @param {string} value
 */
function toggle(slot, value) {
  const chosen = chosenIn(slot);

  if (slot.field.many)
    slot.give((chosen.includes(value) ? chosen.filter(each => each !== value) : [...chosen, value]).join(','));
  else
    slot.give(chosen.includes(value) && !slot.field.required && slot.field.given ? '' : value);
}

/** A list to choose from, with a search once it is long. */
export class Chooser {
  constructor() {
    this.sought = '';
  }

  /** @param {Slot} slot */
  draw(slot) {
    const {choices = [], type, label} = slot.field;
    const sought = this.sought.trim().toLowerCase();
    const pieceOf = (/** @type {Choice} */ choice) => type === 'piece' && page.pieces[choice.value];
    const found = choices.filter(choice =>
      dotted(page.pieces[choice.value]?.number, choice.label).toLowerCase().includes(sought));

    return [
      choices.length > MOST_UNSEARCHED && h('input.search', {
        'type': 'search', 'value': this.sought, 'placeholder': _('Number or name'), 'aria-label': _('Find'),
        'oninput': event => {
          this.sought = event.target.value;
          redraw();
        },
      }),
      group(label, found.map(choice => {
        const [piece, chosen] = [pieceOf(choice), chosenIn(slot).includes(choice.value)];
        return h('button.row', {
          'key': choice.value, 'type': 'button', 'aria-pressed': chosen, 'onclick': () => toggle(slot, choice.value),
        }, piece && numberTag(piece), titles(piece ? piece.name : choice.label, choice.detail),
        chosen && icon('check'));
      })) || statusPage('flag', _('Nothing to Choose From')),
    ];
  }
}

/** @param {Slot} slot */
function openChooser(slot) {
  const chooser = new Chooser();
  const own = {...slot, give: (/** @type {string} */ typed) => {
    slot.give(own.typed = typed);
    if (!slot.field.many)
      close();
  }};

  open(() => ({
    title: slot.field.label,
    body: chooser.draw(own),
    footer: slot.field.many && button(_('Done'), () => close(), {class: 'suggested'}),
  }));
}

/** @param {Slot} slot */
function chooserRow(slot) {
  const {name, label, choices = [], type, shown} = slot.field;
  const chosen = choices.filter(choice => chosenIn(slot).includes(choice.value));
  const piece = type === 'piece' && chosen.length === 1 && page.pieces[chosen[0].value];
  const text = chosen.map(type === 'piece' ? nameOf : choice => choice.label).join(', ') ||
    (slot.typed === undefined && shown);

  return linkRow(name, () => openChooser(slot),
    h('span.label', {}, label), h('span.value', {}, piece && numberTag(piece), h('span', {}, text)));
}

/**
 * @param {Slot} slot
 * @param {Choice[]} choices
 */
function chips(slot, choices) {
  const attributes = {'role': 'group', 'aria-label': slot.field.label, 'class': choices.length <= 3 && 'few'};

  return h('span.chips', attributes, choices.map(({value, label}) =>
    button(label, () => toggle(slot, value), {'key': value, 'aria-pressed': chosenIn(slot).includes(value)})));
}

/** @param {Slot} slot */
function switchRow({field, typed = field.value, give}) {
  const on = typed === 'true';

  return h('button.row', {
    'key': field.name, 'type': 'button', 'role': 'switch', 'aria-checked': on, 'onclick': () => give(String(!on)),
  }, h('span.label', {}, field.label), h('span.switch', {}));
}

/**
 * Enter in a field must not throw the dice.
 * @param {KeyboardEvent & {target: HTMLElement}} event
 */
function putKeyboardAway(event) {
  if (event.key === 'Enter') {
    event.preventDefault();
    event.target.blur();
  }
}

/**
 * The box holds only what the player types. What stands until then is its placeholder, so it needs no clearing.
 * @param {Slot} slot
 */
function entry({field, typed = '', give}) {
  const numeric = ['integer', 'number', 'distance'].includes(field.type) && !field.many;
  const attributes = {
    'name': field.name, 'aria-label': field.label, 'autocomplete': 'off', 'data-missing': field.missing,
    'placeholder': field.given ? null : field.shown ?? field.value,
    'oninput': (/** @type {{target: HTMLInputElement}} */ {target}) => give(target.value),
  };

  if (field.type === 'prose')
    return h('textarea', {...attributes, rows: 3}, typed);
  return h('input', {
    ...attributes, onkeydown: putKeyboardAway, enterkeyhint: 'done', value: typed, class: numeric && 'numeric',
    onfocus: event => numeric && event.target.select(),
    // A phone's keypad for numbers has no minus.
    inputmode: numeric && (field.min ?? 0) >= 0 ? 'decimal' : null,
  });
}

/** @param {Slot} slot */
function entryRow(slot) {
  const {field, typed} = slot;
  // Translators: the two bands of a weapon's range, on small buttons.
  const bands = [{value: 'close', label: _('close')}, {value: 'long', label: _('long')}];
  const banded = bands.some(({value}) => value === typed);

  return h('label.row', {key: field.name}, h('span.label', {}, field.label),
    entry({...slot, typed: banded ? '' : typed}), field.bands && chips(slot, bands));
}

/** @type {Map<string, Camera>} of the fields whose map is unfolded */
const cameras = new Map();

/**
 * On a grid that is followed, an action that can take a place is seldom of use without one.
 * @param {Field} field
 */
export const wantsPlace = field => field.type === 'point' && (field.missing || (page.map?.grid && page.map.followed));

export function foldMaps() {
  cameras.clear();
}

/**
 * @param {Slot} slot
 * @param {import('./types.js').TableMap} map
 */
function placeRow({field, typed, give, piece = ''}, map) {
  const from = page.pieces[piece]?.at;
  const unfold = () => cameras.set(field.name, new Camera(map, from ? [from] : []));
  const tap = (/** @type {Point} */ point) => give(`@${point.map(along => along.toFixed(1))}`);

  if (!cameras.has(field.name) && wantsPlace(field))
    unfold();
  const camera = cameras.get(field.name);
  if (!camera) {
    return linkRow(field.name, () => unfold() && redraw(),
      h('span.label', {}, field.label), h('span.value', {}, _('Choose on the Map')));
  }
  return h('div.place', {key: field.name},
    h('div.row', {}, h('span.label', {}, field.label), h('span.value', {}, typed ? field.shown : _('Tap the map')),
      typed && !field.required && button(_('Clear'), () => give(''))),
    camera.draw({from, to: typed ? field.at : undefined, reach: field.reach, stretch: field.stretch, tap}));
}

/** @param {Slot} slot */
export function fieldRow(slot) {
  const {type, choices, name, label, value, missing, many} = slot.field;
  const chipRow = (/** @type {Choice[]} */ few) =>
    h('div.row.wrapping', {key: name}, h('span.label', {}, label), chips(slot, few));

  if (type === 'boolean' && (missing || value === undefined || slot.field.required))
    return chipRow([{value: 'true', label: _('Yes')}, {value: 'false', label: _('No')}]);
  if (type === 'boolean')
    return switchRow(slot);
  if (type === 'point' && page.map && !many)
    return placeRow(slot, page.map);
  if (type === 'choice' && choices && choices.length <= MOST_CHIPS)
    return chipRow(choices);
  return type === 'piece' || choices ? chooserRow(slot) : entryRow(slot);
}
