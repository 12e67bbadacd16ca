// The strip that says how far a long statement has come, and stops it.

import { button } from "./controls.js";
import { byId, fill, html, say, set } from "./shared/dom.js";

/** @import { Session } from "./session.js" */

/** @param {Session} session */
export function drawProgress(session) {
  const { busy, progress = "" } = session.state;
  const strip = byId("progress");
  const working = say("Working …", "Rechnet …");
  // It is made once: a button that is replaced between press and release is not clicked.
  if (!strip.firstChild) fill(strip, working, html("progress", ""), button("", () => session.post("cancel"), say("Stop", "Anhalten")));
  const bar = strip.querySelector("progress");
  if (bar) set(bar, { "aria-label": working, max: 100, value: progress.match(/(\d+)\s?%/)?.[1] });
  strip.hidden = !busy;
}
