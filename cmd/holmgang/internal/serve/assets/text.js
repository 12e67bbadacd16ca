// The session's own text: prose, which the page wraps, and columns, which stay as a terminal would show them.

import { html } from "./shared/dom.js";
import { withCode } from "./shared/note.js";

/** @import { Layout } from "./protocol.js" */

/** @param {Layout} layout */
export const laidOut = ({ spans = [], prose }) => html(prose ? "p" : "pre", prose ? "prose" : "",
  spans.map(({ text, style = "" }) => html("span", style, prose ? withCode(text) : text)));

/**
 * Returns the length of the longest line.
 * @param {Layout} layout
 */
export const columnsOf = ({ spans = [] }) => spans.map((span) => span.text).join("").split("\n").reduce((most, line) => Math.max(most, line.length), 0);
