// An event in words: its sentence, its figures, and where they come from.

import { html } from "./dom.js";

/**
 * @typedef {object} Note
 * @property {"opening" | "outcome" | "say" | "warning"} [tone]
 * @property {number} time
 * @property {string} [sentence]
 * @property {string} [figures] with each die in square brackets
 * @property {string[]} [why]
 * @property {Chart} [odds]
 */

/** @typedef {{label: string, chance: string, length: number}} Bar */

/**
 * @typedef {object} Chart
 * @property {string} [caveat]
 * @property {string} [caption]
 * @property {Bar[]} [bars]
 * @property {string[] | null} figures
 */

/**
 * Returns a note's sentence with its figures, and its chart if it has one.
 * @param {Note} note
 */
export const told = (note) => [
  html("p", `line ${note.tone ?? ""}`, html("span", "sentence", withCode(note.sentence ?? "")), note.figures && html("span", "figures", withDice(note.figures))),
  note.odds && chart(note.odds),
];

/**
 * Returns where a note's numbers come from.
 * @param {Note} note
 * @param {string} [rule] the rule in a sentence
 */
export const explained = (note, rule) => [...(note.why ?? []).map((why) => html("p", "quiet", why)), rule && html("p", "rule", rule)];

/**
 * Sets what stands between backticks as code.
 * @param {string} text
 */
export const withCode = (text) => text.split(/`([^`]+)`/).map((part, i) => (i % 2 ? html("code", "", part) : part));

/** @param {string} figures */
const withDice = (figures) => figures.split(/\[([^[\]]*)\]/).map((part, i) => (i % 2 ? html("span", "die", part.trim()) : part));

/** @param {Chart} odds */
function chart({ caveat, caption, bars = [], figures }) {
  const rows = bars.flatMap(({ label, chance, length }) => {
    const bar = html("span", "length");
    bar.style.width = `${100 * length}%`;
    return [html("span", "", label), html("span", "", chance), bar];
  });
  return html("div", "chart",
    [caveat, caption].map((text) => text && html("p", "quiet", text)),
    html("div", "histogram", rows),
    figures?.map((figure) => html("p", "", figure)));
}
