// The game master's page. It holds no rule: it draws the server's state, and turns clicks into lines. Start at Table.show.

import { Arrange } from "./arrange.js";
import { Command } from "./command.js";
import { button, pressable, redraw } from "./controls.js";
import { openSave } from "./dialogs.js";
import { Log } from "./log.js";
import { Pointer } from "./pointer.js";
import { lineButton, showPreview } from "./preview.js";
import { drawProgress } from "./progress.js";
import { ask, isOpen } from "./question.js";
import { Latest, Session } from "./session.js";
import { byId, html, say } from "./shared/dom.js";
import { outcome, Stage } from "./stage.js";
import { drawStart } from "./start.js";
import { follow } from "./stream.js";
import { drawToolbar } from "./toolbar.js";
import { Turn } from "./turn.js";
import { openLook, openTiming } from "./why.js";

/** @import { LiveFigure, State } from "./protocol.js" */

class Table {
  /** Holds from when the game master asks for the start page until the session moves on. */
  #browsing = false;
  /** Holds while the game master plays on after the fight is decided. */
  #aftermath = false;
  #startRequest = new Latest();
  /** The state that is drawn, without what changes while a statement runs. */
  #drawn = "";

  /** @param {State} state */
  constructor(state) {
    this.session = new Session(state);
    this.stage = new Stage((entry, figure) => this.#dress(entry, figure), (figure) => openTiming(this.session, figure));
    this.pointer = new Pointer(this.stage);
    this.turn = new Turn(this.session, this.stage, this.pointer);
    this.arrange = new Arrange(this.session, this.stage, this.pointer, () => this.#draw());
    this.log = new Log(this.session, this.stage);
    this.command = new Command(this.session);
    addEventListener("keydown", (event) => this.#key(event));
  }

  /**
   * @param {State} state
   * @param {boolean} anew says that the connection was lost, and answers with it
   */
  show(state, anew) {
    this.session.update(state, anew);
    drawProgress(this.session);
    const drawn = JSON.stringify({ ...state, busy: undefined, progress: undefined });
    if (this.#drawn && (state.busy || (drawn === this.#drawn && !anew))) return;
    [this.#drawn, this.#browsing] = [drawn, false];
    this.#draw();
  }

  #draw() {
    const { state } = this.session;
    const { scene, question, lesson, rest } = state;
    const atStart = this.#browsing || !(state.game || lesson || question);
    const arranging = !atStart && !question && !lesson && (!scene?.running || this.arrange.wanted);
    this.#aftermath &&= Boolean(scene?.over);
    this.turn.close();
    this.arrange.close();
    const signal = this.#startRequest.next();

    document.body.classList.toggle("at-start", atStart);
    document.body.classList.toggle("arranging", arranging);
    document.body.classList.toggle("in-lesson", Boolean(lesson));
    // A lesson's question stands in the narration, and is answered beneath it.
    byId("controls").hidden = Boolean(lesson && question && isOpen(question));
    drawToolbar(this.session, {
      atStart,
      arranging: arranging && this.arrange.wanted,
      toggleStart: () => this.#after(() => (this.#browsing = !this.#browsing)),
      toggleArranging: () => this.#after(() => (this.arrange.wanted = !this.arrange.wanted)),
    });
    this.command.show();
    this.stage.show(state, Boolean(question || rest), arranging && this.arrange.needsGrid);
    this.pointer.use(undefined);

    if (atStart) drawStart(this.session, signal);
    else if (question) ask(this.session, question);
    else if (arranging) this.#open(this.arrange);
    else if (scene?.over && !lesson && !this.#aftermath) this.#drawEnd();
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
        Boolean(this.session.state.actors?.length) && button("", () => this.#after(() => (this.#aftermath = true)), say("Tend the wounded", "Verwundete versorgen")),
        lineButton(this.session, "", this.session.state.words.end, say("Set up the next fight", "Den nächsten Kampf aufbauen")))));
  }

  /**
   * Lets an entry of the roster choose its combatant, and each of its numbers open its why.
   * @param {Element} entry
   * @param {LiveFigure} figure
   */
  #dress(entry, { name, why, bars, hidden }) {
    const choose = () => {
      this.stage.board.seek(name);
      this.pointer.choose(name);
    };
    entry.addEventListener("click", choose);
    pressable(entry.querySelector(".name"), choose);
    if (why) pressable(entry.querySelector(".summary"), () => openLook(this.session, why));
    entry.querySelectorAll(".gauge").forEach((gauge, i) => {
      const line = bars?.[i].why ?? why;
      if (line) pressable(gauge, () => openLook(this.session, line));
    });
    if (hidden && this.stage.scene.running) entry.querySelector(".marks")?.append(html("span", "mark secret", secrecy(name, this.stage.scene.figures)));
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.target instanceof Element && event.target.closest("input, textarea, select, dialog")) return;
    const command = event.ctrlKey || event.metaKey;
    if (event.key === "/" && !command) this.command.focus();
    else if (event.key === "m" && !command) this.stage.board.map.focus();
    else if (event.key === "a" && !command) focusActions();
    else if (event.key.toLowerCase() === "z" && command) document.getElementById(event.shiftKey ? "tool-redo" : "tool-undo")?.click();
    else return;
    event.preventDefault();
  }
}

/** Goes to the likeliest of the dock's buttons. */
function focusActions() {
  const likeliest = [".offer button", ".answers button", ".row button", "button"].map((kind) => byId("dock").querySelector(`${kind}:enabled`)).find(Boolean);
  if (likeliest instanceof HTMLElement) likeliest.focus();
}

/**
 * Says that someone is hidden, and warns if the players can count: Orc3 tells them of an Orc2.
 * @param {string} name
 * @param {LiveFigure[]} figures
 */
function secrecy(name, figures) {
  /** @param {string} member */
  const parted = (member) => /^(.*?)(\d*)$/s.exec(member)?.slice(1) ?? [];
  const [group, number] = parted(name);
  const later = number && figures.find((other) => !other.hidden && parted(other.name)[0] === group && Number(parted(other.name)[1]) > Number(number));
  return later
    ? say(`hidden, but the name ${later.name} hints at it`, `verborgen, doch der Name ${later.name} verrät ihn`)
    : say("hidden from the players", "vor den Spielern verborgen");
}

/** @type {Table | undefined} */
let table;
follow(
  /** @type {(state: State, anew: boolean) => void} */
  (state, anew) => (table ??= new Table(state)).show(state, anew),
  (log) => {
    table?.log.add(log);
    table?.command.remember(log);
  });
