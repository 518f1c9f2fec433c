// Something that is fetched while it is on the screen, and again when it has gone stale.
// SPDX-License-Identifier: GPL-3.0-or-later

import {call, isPassing} from './calls.js';
import {redraw, revision} from './state.js';

const REST = 500; // milliseconds between calls, so that a busy table costs the laptop little

/** @template T */
export class Fetched {
  /**
   * @param {string} path
   * @param {(value: any) => T} adopt
   */
  constructor(path, adopt = value => value) {
    this.path = path;
    this.adopt = adopt;
    /** @type {T | undefined} */
    this.value = undefined;
    /** @type {string | undefined} */
    this.error = undefined;
    /** @type {unknown} */
    this.version = null;
    this.busy = false;
  }

  /**
   * The latest that there is, for drawing.
   * @param {unknown} version
   */
  get(version = revision) {
    if (version !== this.version && !this.busy)
      this.fetch(version);
    return this.value;
  }

  /** @param {unknown} version */
  async fetch(version) {
    this.busy = true;
    const reply = await call(this.path);

    this.error = reply.error;
    if (!isPassing(reply))
      this.version = version;
    if (reply.value)
      this.value = this.adopt(reply.value);
    redraw();
    setTimeout(() => {
      this.busy = false;
      redraw();
    }, isPassing(reply) ? 4 * REST : REST);
  }
}
