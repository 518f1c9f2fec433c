// An action that is being filled in. What the player has given is his alone: a preview is shown beside it, and
// neither that nor a push ever changes it.
// SPDX-License-Identifier: GPL-3.0-or-later

import {call, isPassing} from './calls.js';
import {connection} from './connection.js';
import {send} from './outbox.js';
import {isUmpire, labelOf, page, redraw, revision} from './state.js';
import {dotted} from './widgets.js';

/** @typedef {import('./types.js').Field} Field */
/** @typedef {import('./types.js').Form} Form */
/** @typedef {import('./types.js').Texts} Texts */

const TYPING_PAUSE = 150; // milliseconds before a preview
const PUSH_PAUSE = 700;

/**
 * A number as the laptop reads it: a phone's keypad may have only a comma, and a bare distance is in the game's unit.
 * @param {Field | undefined} field
 * @param {string} typed
 */
export function spell(field, typed) {
  if (!field || field.many || !['distance', 'number'].includes(field.type) || !/^\s*-?[\d.,]+\s*$/.test(typed))
    return typed;

  const number = typed.trim().replace(',', '.');
  return field.type === 'distance' && page.game.unit === 'cm' ? `${number} cm` : number;
}

/**
 * Faces may be parted by whatever the keypad has.
 * @param {string} typed
 */
export const spellDice = typed => typed.trim().replace(/[\s.,]+/g, '/');

export class PendingAction {
  /**
   * @param {string} action
   * @param {Texts} fixed the arguments that it starts with
   */
  constructor(action, fixed = {}) {
    this.action = action;
    this.fixed = fixed;
    /** @type {Texts} as typed */
    this.given = {};
    /** @type {Texts} what the laptop remembers of last time */
    this.recalled = {};
    /** @type {Texts} real dice, by roll */
    this.rolls = {};
    this.typedDice = '';
    /** @type {Form | undefined} */
    this.form = undefined;
    /** @type {Field[]} */
    this.fields = [];
    /** @type {string | undefined} */
    this.error = undefined;
    this.busy = false;
    this.previews = 0;
    this.timer = 0;
    this.revision = revision;
    /** @type {(body: {action: string, arguments: Texts, rolls: Texts}) => ReturnType<typeof send>} */
    this.deliver = body => send(this.title, 'do', body);
  }

  get title() {
    return dotted(page.pieces[this.fixed.piece]?.name, labelOf(this.action));
  }

  get arguments() {
    const given = Object.entries(this.given).map(([name, typed]) =>
      [name, spell(this.fields.find(field => field.name === name), typed)]);
    return Object.fromEntries(Object.entries({...this.fixed, ...Object.fromEntries(given)}).filter(([, text]) => text));
  }

  /** All that the player has put in, to outlast a reload. */
  get draft() {
    const {action, fixed, given, rolls, typedDice} = this;
    return {action, fixed, given, rolls, typedDice};
  }

  /** The roll for which real dice may be typed. */
  get roll() {
    return this.form?.roll?.yours ? this.form.roll : undefined;
  }

  /** Whether it is for the umpire to allow. */
  get objected() {
    return this.form?.verdict === 'objection';
  }

  get sendable() {
    return ['ready', 'roll', 'objection'].includes(this.form?.verdict ?? '');
  }

  /**
   * @param {Field} field
   * @param {string} typed
   */
  give(field, typed) {
    // Real dice were thrown for the facts as they stood, and a range was measured to the target as it was.
    if (!field.missing)
      this.rolls = {};
    if (field.type === 'piece' && !field.many && field.value && field.value !== typed) {
      this.recalled = {};
      for (const {name} of this.fields.filter(({type}) => type === 'distance'))
        delete this.given[name];
    }
    this.given[field.name] = typed;
    this.error = undefined;
    this.previewAfter(field.choices ? 0 : TYPING_PAUSE);
    redraw();
  }

  takeBackDice() {
    this.rolls = {};
    this.preview();
  }

  /** @param {number} pause */
  previewAfter(pause) {
    this.previews++;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.preview(), pause);
  }

  /** For drawing: has the preview follow the game. */
  keepFresh() {
    if (this.revision !== revision && !this.timer && !this.busy)
      this.previewAfter(PUSH_PAUSE);
  }

  /** @param {Form} form */
  show(form) {
    this.form = form;
    if (form.fields?.length || form.verdict !== 'error')
      this.fields = form.fields ?? [];
    this.recalled = Object.fromEntries(this.fields.filter(field => field.recalled)
      .map(({name}) => [name, form.arguments?.[name] ?? '']));
  }

  /** A list of one piece needs no choosing from. The player still has to send it. */
  fillIn() {
    const field = this.fields.find(({missing}) => missing);

    if (field?.type === 'piece' && !field.many && field.choices?.length === 1 && !(field.name in this.given))
      this.give(field, field.choices[0].value);
  }

  /** Gives false if the laptop could not be asked. */
  async preview() {
    const number = ++this.previews;

    clearTimeout(this.timer);
    this.timer = 0;
    this.revision = revision;
    const reply = await call('preview',
      {action: this.action, arguments: this.arguments, rolls: this.rolls, recall: true});
    if (number === this.previews && !(isPassing(reply) && this.form))
      this.show(reply.value ?? {verdict: 'error', message: reply.error});
    if (number === this.previews)
      this.fillIn();
    redraw();
    return !isPassing(reply);
  }

  /** Takes in the typed dice, and says whether all is ready with nothing new for the player to see first. */
  async prepare() {
    const {roll, objected, form} = this;
    const typed = roll && spellDice(this.typedDice);

    if (typed && form?.verdict !== 'question')
      this.rolls[roll.key] = typed;
    const reached = connection !== 'lost' && await this.preview();
    if (typed && reached && this.form?.verdict === 'error') {
      this.error = this.form.message;
      delete this.rolls[roll.key];
      await this.preview();
      return false;
    }

    if (typed && roll.key in this.rolls)
      this.typedDice = '';
    return (!reached && this.fields.every(field => !field.missing || this.given[field.name])) ||
      (this.sendable && (objected || !this.objected) && (!this.roll || Boolean(roll && !typed)));
  }

  /**
   * Sends it if it is ready. Gives false if the form must stay, or else any reply that there is yet.
   * @returns {Promise<false | Awaited<ReturnType<typeof send>>>}
   */
  async submit() {
    if (this.busy)
      return false;
    this.busy = true;
    this.error = undefined;
    redraw();

    const reply = await this.prepare() && await this.deliver({
      action: this.action,
      arguments: {...this.recalled, ...this.arguments},
      rolls: this.rolls,
      ...isUmpire() && this.objected && {force: true},
    });
    this.busy = false;
    redraw();
    if (!reply || !reply.error)
      return reply;
    this.error = reply.error;
    return false;
  }
}
