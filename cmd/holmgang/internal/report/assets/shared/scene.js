// The shape of what the pages draw. scene.go defines it.

/** @import { Area } from "./area.js" */

/**
 * @typedef {object} Header
 * @property {string} [clock] "tick" or "round"
 * @property {number} time
 * @property {boolean} [running]
 * @property {boolean} [over]
 * @property {string} [winner] a side
 * @property {string} [turn] whose turn it is
 * @property {string} [next] whose line comes next
 * @property {Area} [view] the cells worth showing; a fight without a grid has none
 * @property {string} [cell] the side of a cell, with its unit
 */

/**
 * @typedef {object} Figure
 * @property {string} name
 * @property {string} side
 * @property {boolean} [down]
 * @property {boolean} [gone]
 * @property {Gauge[]} [bars] health first
 * @property {string[]} [conditions]
 * @property {string} [summary]
 * @property {number} [due]
 * @property {number} [acted]
 * @property {number} [place] in the order of the turns
 * @property {Area} [at]
 */

/**
 * @typedef {object} Gauge
 * @property {string} label
 * @property {number} value
 * @property {number} max
 * @property {string} [rough] stands in for the numbers, which then give only the bar's length
 */

/** @typedef {[ground: number, x: number, y: number, width: number, height: number]} Patch */

/**
 * A moment of a fight. `before` holds, by index, what the figures were that have just changed.
 * @typedef {Header & {figures: Figure[], before: (Figure | undefined)[], terrain: Patch[]}} Scene
 */

/** The kinds of ground, by their number in a patch. */
export const GROUNDS = /** @type {const} */ (["wall", "difficult"]);
