// Where a number comes from: a note that unfolds, and a dialog in which one why leads to the next.

import { button, openDialog, pressable } from "./controls.js";
import { byId, html, say, set } from "./shared/dom.js";
import { explained, told } from "./shared/note.js";
import { laidOut } from "./text.js";

/** @import { LiveNote, Term } from "./protocol.js" */
/** @import { Session } from "./session.js" */
/** @import { Child } from "./shared/dom.js" */

/** @typedef {() => unknown} Back shows the dialog that has led to another */

/**
 * Shows the answer to a line that changes nothing.
 * @param {Session} session
 * @param {string} line
 * @param {Back} [back]
 */
export async function openLook(session, line, back) {
  const answer = await session.post("look", { text: line });
  if (!answer) return;
  const here = () => openLook(session, line, back);
  const fields = answer.fields?.map(({ text, why = "" }) => button("chip", () => openLook(session, why, here), text));
  show(line, back, laidOut(answer), fields && html("div", "choices", fields));
}

/**
 * Shows what has given a combatant its time or its place.
 * @param {Session} session
 * @param {{name: string, why?: string}} figure
 */
export async function openTiming(session, figure) {
  const { name, why } = figure;
  const answer = await session.post("timing", { text: name });
  if (!answer) return;
  const here = () => openTiming(session, figure);
  const notes = answer.notes.map((note) => html("div", "note", unfolding(session, note, here)));
  notes.findLast((note) => note.querySelector("details"))?.querySelector("details")?.setAttribute("open", "");
  show(say(`When ${name} acts`, `Wann ${name} dran ist`), undefined, html("div", "", notes),
    why && html("div", "choices", button("chip", () => openLook(session, why, here), why)));
}

/**
 * Returns a note that opens its why, in which each field opens its own.
 * @param {Session} session
 * @param {LiveNote} note
 * @param {Back} [back]
 */
export function unfolding(session, note, back) {
  /** @param {Term} term */
  const linked = ({ text, why }) => {
    if (!why) return text;
    const link = set(html("span", "term", text), { title: why });
    pressable(link, () => openLook(session, why, back));
    return link;
  };
  const [line, chart] = told(note);
  const why = [...(note.terms ?? []).map((terms) => html("p", "quiet", terms.map(linked))), ...explained(note, note.rule)].filter(Boolean);
  return [...(note.sentence && why.length > 0 ? [html("details", "", html("summary", "", line), html("div", "why", why))] : [line, ...why]), chart];
}

/** @type {(title: string, back: Back | undefined, ...children: Child[]) => void} */
function show(title, back, ...children) {
  const way = back && button("link back", back, say("← Back", "← Zurück"));
  openDialog(title, ...children, way);
  // What had the focus is gone, if one dialog has replaced another.
  (way ?? byId("dialog").querySelector("button"))?.focus();
}
