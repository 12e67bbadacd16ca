// Answers about what is to come: each side's chance to win, and advised lines.

import { lineButton } from "./preview.js";
import { byId, html, say } from "./shared/dom.js";

/** @import { Advice } from "./protocol.js" */
/** @import { Session } from "./session.js" */
/** @import { Cast } from "./shared/cast.js" */
/** @import { Child } from "./shared/dom.js" */
/** @import { Bar } from "./shared/note.js" */

/** @param {number} length from 0 to 1 */
function meter(length) {
  const filled = html("span", "");
  filled.style.width = `${100 * length}%`;
  return html("span", "meter", filled);
}

/**
 * @param {Bar[]} chances
 * @param {Cast} cast
 */
export const winningChances = (chances, cast) => html("div", "outlook", html("h3", "quiet", say("Chance to win", "Siegchance")), chances.map(({ label, chance, length }) =>
  html("p", cast.sides.includes(label) ? cast.look(label).class : "", html("span", "", label), html("strong", "", chance), meter(length))));

/**
 * Returns a button for each advised line.
 * @param {Session} session
 * @param {Advice[]} advice
 */
export const advisedLines = (session, advice) => html("div", "outlook advice", html("h3", "quiet", say("Chance to win after", "Siegchance nach")), advice.map(({ line, label, chance, length, why, tactic }) => {
  const element = lineButton(session, "", line,
    html("span", "", label ?? html("code", "", line), tactic && html("span", "quiet", say(" as the tactic would", " wie die Taktik"))),
    html("strong", "", chance), meter(length), why && html("span", "quiet reason", why));
  element.addEventListener("click", () => byId("board").scrollIntoView({ block: "nearest" }));
  return element;
}));

/** @param {Child} text */
export const inFull = (text) => html("details", "in-full", html("summary", "quiet", say("In full", "Ausführlich")), text);
