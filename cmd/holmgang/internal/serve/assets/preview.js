// The strip beneath the board: the line that a click would play, and what the rules say to it.

import { button } from "./controls.js";
import { byId, fill, html, say } from "./shared/dom.js";

/** @import { Preview } from "./protocol.js" */
/** @import { Session } from "./session.js" */
/** @import { Child } from "./shared/dom.js" */

/** @param {Pick<Preview, "provokes">} preview */
export const provoked = ({ provokes }) => provokes?.length ? html("span", "bad", `${say("provokes", "provoziert")} ${provokes.join(", ")}`) : undefined;

/** @param {Preview} preview */
function caught({ area, catches = [] }) {
  if (catches.length > 0) return html("span", "strong", `${say("catches", "erfasst")} ${catches.join(", ")}`);
  return area?.length ? html("span", "", say("catches nobody", "erfasst niemanden")) : undefined;
}

/**
 * @param {Preview | string} shown a line, or else a hint
 * @param {() => unknown} [play] gives the line a button, for a finger
 */
export function showPreview(shown, play) {
  if (typeof shown === "string") return fill(byId("preview"), html("span", "quiet", shown));
  return fill(byId("preview"),
    html("code", "", shown.line),
    shown.refusal ? html("span", "bad", shown.refusal) : [provoked(shown), caught(shown), shown.cost && html("span", "quiet", shown.cost)],
    play && !shown.refusal && button("primary touch", play, say("Play", "Spielen")));
}

/**
 * Returns a button that plays a line, and shows the line while it is pointed at. With Shift it only drafts the line.
 * @param {Session} session
 * @param {string} classes
 * @param {string} line
 * @param {...Child} children
 */
export function lineButton(session, classes, line, ...children) {
  const element = button(classes, (event) => (event.shiftKey ? session.onDraft(line) : session.play(line)), ...children);
  element.dataset.line = line;
  for (const event of ["mouseenter", "focus"]) element.addEventListener(event, () => showPreview({ line }));
  return element;
}
