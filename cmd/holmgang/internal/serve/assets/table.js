// The game master's page. It holds no rule: it draws the server's state, and turns clicks into lines. Start at Table.show.

import { Arrange } from "./arrange.js";
import { Command } from "./command.js";
import { button, pressable, redraw } from "./controls.js";
import { openLook, openSave } from "./dialogs.js";
import { Log } from "./log.js";
import { Pointer } from "./pointer.js";
import { lineButton, showPreview } from "./preview.js";
import { ask } from "./question.js";
import { Latest, Session } from "./session.js";
import { byId, fill, html, say } from "./shared/dom.js";
import { outcome, Stage } from "./stage.js";
import { drawStart } from "./start.js";
import { follow } from "./stream.js";
import { drawToolbar } from "./toolbar.js";
import { Turn } from "./turn.js";

/** @import { LiveFigure, State } from "./protocol.js" */

class Table {
  /** Holds from when the game master asks for the start page until the session moves on. */
  #browsing = false;
  #startRequest = new Latest();
  /** The state that is drawn, without what changes while a statement runs. */
  #drawn = "";

  /** @param {State} state */
  constructor(state) {
    this.session = new Session(state);
    this.stage = new Stage((entry, figure) => this.#dress(entry, figure));
    this.pointer = new Pointer(this.stage);
    this.turn = new Turn(this.session, this.stage, this.pointer);
    this.arrange = new Arrange(this.session, this.stage, this.pointer, () => this.#draw());
    this.log = new Log(this.session);
    this.command = new Command(this.session);
    addEventListener("keydown", (event) => this.#key(event));
  }

  /** @param {State} state */
  show(state) {
    this.session.update(state);
    this.#drawProgress();
    const drawn = JSON.stringify({ ...state, busy: undefined, progress: undefined });
    if (drawn === this.#drawn || (state.busy && this.#drawn)) return;
    [this.#drawn, this.#browsing] = [drawn, false];
    this.#draw();
  }

  #draw() {
    const { state } = this.session;
    const { scene, question, lesson, actors = [] } = state;
    const atStart = this.#browsing || !(state.game || lesson || question);
    const arranging = !atStart && !question && !lesson && (!scene?.running || this.arrange.wanted);
    this.turn.close();
    this.arrange.close();
    const signal = this.#startRequest.next();

    document.body.classList.toggle("at-start", atStart);
    document.body.classList.toggle("in-lesson", Boolean(lesson));
    drawToolbar(this.session, {
      atStart,
      arranging: arranging && this.arrange.wanted,
      toggleStart: () => this.#after(() => (this.#browsing = !this.#browsing)),
      toggleArranging: () => this.#after(() => (this.arrange.wanted = !this.arrange.wanted)),
    });
    this.command.show();
    // The table looks at the one who is to act, rather than at the one who has acted.
    const turn = question ? scene?.turn : actors[0];
    this.stage.show({ ...state, scene: scene && { ...scene, turn } }, arranging && this.arrange.needsGrid);
    this.pointer.use(undefined);

    if (atStart) drawStart(this.session, signal);
    else if (question) ask(this.session, question);
    else if (arranging) this.#open(this.arrange);
    else if (scene?.over && !lesson) this.#drawEnd();
    else this.#open(this.turn);
  }

  /** @param {() => unknown} change */
  #after(change) {
    change();
    this.#draw();
  }

  /** @param {Turn | Arrange} tool */
  #open(tool) {
    this.pointer.use(tool);
    tool.open();
  }

  #drawEnd() {
    showPreview(say("You can still undo, or type any line.", "Du kannst weiterhin zurückgehen oder jede Zeile tippen."));
    redraw(byId("dock"), html("div", "ending",
      html("h2", "", outcome(this.stage.scene)),
      html("div", "choices",
        button("primary", () => openSave(this.session), say("Save the fight", "Den Kampf speichern")),
        lineButton(this.session, "", this.session.state.words.end, say("Set up the next fight", "Den nächsten Kampf aufbauen")))));
  }

  #drawProgress() {
    const { busy, progress } = this.session.state;
    byId("progress").hidden = !busy;
    fill(byId("progress-text"), progress || say("Working …", "Rechnet …"));
    if (!byId("progress").querySelector("button")) byId("progress").append(button("", () => this.session.post("cancel"), say("Stop", "Anhalten")));
  }

  /**
   * Lets an entry of the roster choose its combatant, and each of its numbers open its why.
   * @param {Element} entry
   * @param {LiveFigure} figure
   */
  #dress(entry, { name, why, bars, hidden }) {
    const choose = () => this.pointer.choose(name);
    entry.addEventListener("click", choose);
    pressable(entry.querySelector(".name"), choose);
    if (why) pressable(entry.querySelector(".summary"), () => openLook(this.session, why));
    entry.querySelectorAll(".gauge").forEach((gauge, i) => {
      const line = bars?.[i].why ?? why;
      if (line) pressable(gauge, () => openLook(this.session, line));
    });
    if (hidden) entry.querySelector("p + p")?.append(html("span", "mark secret", say("not shown to the players", "für die Spieler unsichtbar")));
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.target instanceof Element && event.target.closest("input, textarea, select, dialog")) return;
    const command = event.ctrlKey || event.metaKey;
    if (event.key === "/" && !command) this.command.focus();
    else if (event.key.toLowerCase() === "z" && command) document.getElementById(event.shiftKey ? "tool-redo" : "tool-undo")?.click();
    else return;
    event.preventDefault();
  }
}

/** @type {Table | undefined} */
let table;
follow(
  /** @param {State} state */
  (state) => (table ??= new Table(state)).show(state),
  (log) => {
    table?.log.add(log);
    table?.command.remember(log);
  });
