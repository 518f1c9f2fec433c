// What the laptop sends, as docs/phone-calls.md describes it. Only the type checker reads this file.
// SPDX-License-Identifier: GPL-3.0-or-later

/** @typedef {[number, number]} Point */
/** @typedef {Record<string, string>} Texts */
/** @typedef {'watch' | 'propose' | 'act'} Mode */
/** @typedef {{label?: string, code?: string, name?: string}} Card */
/** @typedef {{type?: string, text: string, rule?: string, weight?: string, faces?: number[]}} Line */
/** @typedef {{value: string, label: string, detail?: string}} Choice */
/** @typedef {{label: string, chance: number}} Chance */
/** @typedef {{label: string, action: string, arguments?: Texts}} Button */
/** @typedef {{id: string, name: string, side: string, connected?: boolean, done?: boolean, mode: Mode}} Player */
/** @typedef {{title: string, columns?: string[], rows?: string[][], cards?: boolean}} Report */
/** @typedef {{piece: string, action: string, form: Form}} SheetRow */
/** @typedef {{label: string, value: string}} Fact */
/** @typedef {{label: string, cards?: {label: string, action?: string, arguments?: Texts}[]}} Hand */
/**
 * @typedef {{facts?: Fact[], description?: string, objections?: Texts,
 *   picture?: string}} PieceDetails
 */

/**
 * @typedef {{version: number, width: number, height: number, scale: number, origin: Point, grid?: boolean,
 *   followed?: boolean}} TableMap
 */

/**
 * @typedef {{headline: string, note?: boolean, yours?: boolean, personal?: boolean, corrected?: boolean,
 *   from?: string, lines?: Line[]}} News
 */

/**
 * @typedef {{headline?: string, working?: Line[], referred?: boolean,
 *   rolls?: {faces: number[] | null, need: number | null, under?: boolean}[]}} Step
 */

/**
 * @typedef {{key: string, name: string, dice: string, prompt?: string, count?: number, least?: number,
 *   most?: number, yours?: boolean, owner?: string}} Roll
 */

/**
 * @typedef {{name: string, label: string, blurb?: string, value?: string, shown?: string, given?: boolean,
 *   type: 'boolean' | 'integer' | 'number' | 'distance' | 'point' | 'choice' | 'piece' | 'text' | 'prose',
 *   recalled?: boolean, missing?: boolean, required?: boolean, min?: number, max?: number, bands?: boolean,
 *   many?: boolean, at?: Point, reach?: Point[], stretch?: Point[], choices?: Choice[]}} Field
 */

/**
 * @typedef {{verdict: 'ready' | 'roll' | 'question' | 'objection' | 'error' | 'forbidden', message?: string,
 *   title?: string, arguments?: Texts, fields?: Field[], working?: Line[], roll?: Roll, odds?: Chance[],
 *   waits?: string}} Form
 */

/**
 * @typedef {{name: string, number?: number, side?: string, seat?: string, colour?: string, group?: string, at?: Point,
 *   strength?: string, markers?: string, status?: string, move?: string, acted?: boolean,
 *   condition?: 'troubled' | 'wrecked' | 'gone', yours?: boolean, description?: string, cards?: Card[],
 *   actions?: string[], untimely?: string[], due?: string, again?: {action: string, target: string}}} Piece
 */

/**
 * @typedef {{headline?: string, detail?: string, turn?: number, phase?: string, side?: string, piece?: string,
 *   yours?: boolean, over?: boolean, card?: Card, buttons?: Button[],
 *   gauges?: {text: string, fraction?: number, urgent?: boolean}[],
 *   strips?: {name: string, facts?: string[], up?: boolean, done?: boolean}[]}} Prompt
 */

/**
 * @typedef {{order: number, title: string, state: 'waiting' | 'taken' | 'changed' | 'refused' | 'withdrawn',
 *   message?: string, 'waiting-for'?: string, 'can-withdraw'?: boolean, working?: Line[]}} Request
 */

/**
 * @typedef {{order: number, title: string, from?: string, message?: string, 'waiting-for'?: string,
 *   about?: string, working?: Line[], roll?: Roll, field?: Field, action?: string, arguments?: Texts}} Ask
 */

/**
 * @typedef {object} Page
 * @property {{role?: 'seat' | 'table' | 'umpire', id?: string, name?: string, side?: string, mode?: Mode,
 *   done?: boolean, held?: boolean, game?: string, phase?: string}} you
 * @property {{title?: string, unit?: 'in' | 'cm' | 'squares', sides?: Record<string, {name: string, colour?: string}>,
 *   seats?: Record<string, {name: string, side: string, colour?: string}>}} game
 * @property {{title: string, text: string}[] | null} [briefing]
 * @property {Record<string, {label: string, blurb?: string, sheet?: boolean, occasional?: boolean}>} actions
 * @property {Prompt} prompt
 * @property {string[] | null} [offers]
 * @property {{facts?: Fact[], hands?: Hand[]} | null} [side]
 * @property {Record<string, Piece>} pieces
 * @property {TableMap | null} [map]
 * @property {Record<string, News>} news
 * @property {Record<string, Request>} requests
 * @property {Record<string, Ask>} asks
 * @property {Player[] | null} [players]
 * @property {{step: number, headline: string, seat?: string} | null} [undo]
 */

export {};
