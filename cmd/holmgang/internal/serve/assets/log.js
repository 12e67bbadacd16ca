// The game master's transcript: lines, narration that opens its why, and whatever else the session says.

import { button, openDialog } from "./controls.js";
import { advisedLines, inFull, winningChances } from "./outlook.js";
import { byId, html, say, set } from "./shared/dom.js";
import { told } from "./shared/note.js";
import { columnsOf, laidOut } from "./text.js";
import { unfolding } from "./why.js";

/** @import { Entry } from "./protocol.js" */
/** @import { Session } from "./session.js" */
/** @import { Stage } from "./stage.js" */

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
  /** The scene after the last entries, as JSON. */
  #scene = "";
  /** The last entry, as JSON. */
  #last = "";
  #session;
  #stage;

  /**
   * @param {Session} session
   * @param {Stage} stage
   */
  constructor(session, stage) {
    this.#session = session;
    this.#stage = stage;
    const list = set(this.#list, { "aria-label": say("Narration", "Erzählung") });
    list.addEventListener("scroll", () => (this.#following = list.scrollHeight - list.scrollTop - list.clientHeight < NEAR_THE_END));
    list.addEventListener("click", ({ target }) => {
      if (target instanceof Element && target.matches("code:not(button *, summary *)") && getSelection()?.isCollapsed) session.onDraft(target.textContent);
    });
    new ResizeObserver(() => this.#follow()).observe(list);
  }

  /** @param {{reset?: boolean, entries?: Entry[]}} log */
  add({ reset, entries = [] }) {
    // A new connection sends all again. What is shown already stays as the reader has left it.
    const known = reset ? entries.findLastIndex((entry) => JSON.stringify(entry) === this.#last) + 1 : 0;
    this.#append(entries.slice(known), Boolean(reset) && known === 0);
    if (entries.length > 0) this.#last = JSON.stringify(entries.at(-1));
  }

  /**
   * @param {Entry[]} entries
   * @param {boolean} reset
   */
  #append(entries, reset) {
    if (reset) this.#list.replaceChildren();
    const scene = JSON.stringify(this.#session.state.scene);
    if (scene !== this.#scene) this.#outdateAdvice();
    this.#scene = scene;
    for (const entry of entries) {
      const happened = entry.kind === "answer" || (entry.kind === "note" && !entry.odds);
      if (happened) this.#outdateAdvice();
      const item = this.#list.appendChild(this.#item(entry));
      if (entry.kind === "line") this.#asked = item;
      else if (happened || this.#session.state.lesson) this.#asked = undefined;
      repeat(entry);
    }
    // On a narrow screen the start page is long, and has no map beneath which to repeat an error.
    if (!reset && document.body.matches(".at-start") && entries.at(-1)?.kind === "error") byId("story").scrollIntoView({ block: "nearest" });
    while (this.#list.childElementCount > MOST_ENTRIES) this.#list.firstElementChild?.remove();
    this.#following ||= reset || entries.some((entry) => entry.kind === "line");
    this.#follow();
  }

  /** Advice is for the moment at which it was given. */
  #outdateAdvice() {
    for (const line of this.#list.querySelectorAll(".advice button:enabled")) set(line, { disabled: "" });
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
        return this.#text(entry);
    }
  }

  /** @param {Entry & {kind: "text" | "error"}} entry */
  #text(entry) {
    const wide = entry.kind === "text" && columnsOf(entry) > NARROW_COLUMNS;
    const text = [laidOut(entry), wide && button("link", () => openDialog("holmgang", laidOut(entry)), say("Show it wider", "Breiter zeigen"))];
    const outlook = (entry.advice && advisedLines(this.#session, entry.advice)) ?? (entry.chances && winningChances(entry.chances, this.#stage.cast));
    return html("div", entry.kind, outlook ? [outlook, inFull(text)] : text);
  }

  /** @param {Entry & {kind: "note"}} note */
  #note(note) {
    const later = this.#time !== undefined && note.time !== this.#time && note.tone !== "opening" && !note.odds;
    this.#time = note.time;
    return html("div", "note",
      later && html("p", "kicker", `${this.#session.state.clock} ${note.time ?? 0}`),
      unfolding(this.#session, note));
  }
}
