// The session's own text: prose, which the page wraps, and columns, which stay as a terminal would show them.

import { html } from "./shared/dom.js";
import { withCode } from "./shared/note.js";

/** @import { Layout, Row, Span } from "./protocol.js" */

/** Prose that is indented further is a remark on the row above. */
const PARAGRAPH_INDENT = 4;

/** @param {Layout} layout */
export const laidOut = ({ rows = [] }) => html("div", "laid-out", rows.map(row));

/** @param {Row} row */
function row({ indent = 0, columns, prose }) {
  /** @type {(spans: Span[], content: (text: string) => string | (Node | string)[]) => HTMLElement[]} */
  const styled = (spans, content) => spans.map(({ text, style = "" }) => html("span", style, content(text)));
  const words = prose && html("p", indent > PARAGRAPH_INDENT ? "prose aside" : "prose", styled(prose, withCode));
  const element = columns ? html("div", "columns", html("pre", "", styled(columns, inCells)), words) : words ?? html("div", "blank");
  element.style.setProperty("--indent", `${indent}`);
  return element;
}

/**
 * Gives each geometric shape, such as ▶, the width of one letter. Many monospace fonts lack them, and borrow wider ones.
 * @param {string} text
 */
const inCells = (text) => text.split(/([■-◿])/).map((part, i) => (i % 2 ? html("span", "shape", part) : part));

/**
 * Returns the length of the longest run of columns.
 * @param {Layout} layout
 */
export const columnsOf = ({ rows = [] }) => rows.reduce((most, { columns = [] }) => Math.max(most, columns.map((span) => span.text).join("").length), 0);
