// The game master's transcript: lines, narration that opens its why, and whatever else the session says.

import { button, openDialog } from "./controls.js";
import { lineButton } from "./preview.js";
import { byId, html, say, set } from "./shared/dom.js";
import { explained, told } from "./shared/note.js";
import { columnsOf, laidOut } from "./text.js";

/** @import { Entry } from "./protocol.js" */
/** @import { Session } from "./session.js" */

const MOST_ENTRIES = 2000;
const MOST_REPEATED = 4;
/** Text of more columns may not fit beside the map. */
const NARROW_COLUMNS = 60;
/** Whoever has scrolled further up than this many pixels is reading, and is left there. */
const NEAR_THE_END = 60;

/**
 * Repeats what came of the latest line beneath the map, for a screen on which the transcript is out of sight.
 * @param {Entry} entry
 */
function repeat(entry) {
  const latest = byId("latest");
  if (entry.kind === "line") latest.replaceChildren();
  else if (entry.kind === "note" && !entry.odds) latest.append(html("div", "", told(entry)));
  else if (entry.kind === "error") latest.append(laidOut(entry));
  if (latest.childElementCount > MOST_REPEATED) latest.firstElementChild?.remove();
}

export class Log {
  #list = byId("log");
  #following = true;
  /** @type {number | undefined} that of the last note */
  #time;
  /** @type {HTMLElement | undefined} the latest line, if nothing has happened since: its answer is read from the top */
  #asked;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    const list = set(this.#list, { "aria-label": say("Narration", "Erzählung") });
    list.addEventListener("scroll", () => (this.#following = list.scrollHeight - list.scrollTop - list.clientHeight < NEAR_THE_END));
    list.addEventListener("click", ({ target }) => {
      if (target instanceof Element && target.matches("code:not(button *, summary *)") && getSelection()?.isCollapsed) session.onDraft(target.textContent);
    });
    new ResizeObserver(() => this.#follow()).observe(list);
  }

  /** @param {{reset?: boolean, entries?: Entry[]}} log */
  add({ reset, entries = [] }) {
    if (reset) this.#list.replaceChildren();
    // Advice is for the turn at which it was given.
    if (entries.some((entry) => entry.kind === "note")) this.#list.querySelectorAll(".advice").forEach((advice) => advice.remove());
    for (const entry of entries) {
      const item = this.#list.appendChild(this.#item(entry));
      if (entry.kind === "line") this.#asked = item;
      else if (entry.kind === "answer" || (entry.kind === "note" && !entry.odds) || this.#session.state.lesson) this.#asked = undefined;
      repeat(entry);
    }
    while (this.#list.childElementCount > MOST_ENTRIES) this.#list.firstElementChild?.remove();
    this.#following ||= Boolean(reset) || entries.some((entry) => entry.kind === "line");
    this.#follow();
  }

  #follow() {
    if (this.#following) this.#list.scrollTop = this.#asked?.isConnected ? this.#asked.offsetTop : this.#list.scrollHeight;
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
