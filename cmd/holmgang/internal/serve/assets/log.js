// The game master's transcript: lines, narration that opens its why, and whatever else the session says.

import { button, openDialog } from "./controls.js";
import { lineButton } from "./preview.js";
import { byId, html, say, set } from "./shared/dom.js";
import { explained, told } from "./shared/note.js";
import { columnsOf, laidOut } from "./text.js";

/** @import { Entry } from "./protocol.js" */
/** @import { Session } from "./session.js" */

const MOST_ENTRIES = 2000;
/** Text of more columns may not fit beside the map. */
const NARROW_COLUMNS = 60;
/** Whoever has scrolled further up than this many pixels is reading, and is left there. */
const NEAR_THE_END = 60;

export class Log {
  #list = byId("log");
  #following = true;
  /** @type {number | undefined} that of the last note */
  #time;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    const list = set(this.#list, { "aria-label": say("Narration", "Erzählung") });
    list.addEventListener("scroll", () => (this.#following = list.scrollHeight - list.scrollTop - list.clientHeight < NEAR_THE_END));
    new ResizeObserver(() => this.#follow()).observe(list);
  }

  /** @param {{reset?: boolean, entries?: Entry[]}} log */
  add({ reset, entries = [] }) {
    if (reset) this.#list.replaceChildren();
    // Advice is for the turn at which it was given.
    if (entries.some((entry) => entry.kind === "note")) this.#list.querySelectorAll(".advice").forEach((advice) => advice.remove());
    this.#list.append(...entries.map((entry) => this.#item(entry)));
    while (this.#list.childElementCount > MOST_ENTRIES) this.#list.firstElementChild?.remove();
    this.#following ||= Boolean(reset) || entries.some((entry) => entry.kind === "line");
    this.#follow();
  }

  #follow() {
    if (this.#following) this.#list.scrollTop = this.#list.scrollHeight;
  }

  /** @param {Entry} entry */
  #item(entry) {
    switch (entry.kind) {
      case "line":
        return html("div", "typed", html("code", "", entry.text));
      case "answer":
        return html("div", "answered quiet", entry.asked, " ", html("code", "", entry.text || "↵"));
      case "note":
        return this.#note(entry);
      default:
        return html("div", entry.kind,
          laidOut(entry),
          entry.kind === "text" && !entry.prose && columnsOf(entry) > NARROW_COLUMNS &&
            button("link", () => openDialog("holmgang", laidOut(entry)), say("Show it wider", "Breiter zeigen")),
          entry.lines && html("div", "choices advice", entry.lines.map((line) => lineButton(this.#session, "chip", line, html("code", "", line)))));
    }
  }

  /** @param {Entry & {kind: "note"}} note */
  #note(note) {
    const later = this.#time !== undefined && note.time !== this.#time && note.tone !== "opening" && !note.odds;
    this.#time = note.time;
    const [line, chart] = told(note);
    const why = explained(note, note.rule).filter(Boolean);
    return html("div", "note",
      later && html("p", "kicker", `${this.#session.state.clock} ${note.time ?? 0}`),
      note.sentence && why.length > 0 ? html("details", "", html("summary", "", line), html("div", "why", why)) : [line, ...why],
      chart);
  }
}
