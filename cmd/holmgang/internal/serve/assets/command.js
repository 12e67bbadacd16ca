// The command line, with completion and history.

import { button, iconButton } from "./controls.js";
import { Latest } from "./session.js";
import { byId, fill, say, set } from "./shared/dom.js";

/** @import { Entry } from "./protocol.js" */
/** @import { Session } from "./session.js" */

const MOST_SUGGESTIONS = 40;

export class Command {
  #input = byId("line", HTMLTextAreaElement);
  /** @type {string[]} */
  #history = [];
  /** How far back in the history the input is. */
  #back = 0;
  #draft = "";
  #lastKey = "";
  #completion = new Latest();
  /** @type {Promise<unknown>} */
  #entering = Promise.resolve();
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    set(this.#input, { "aria-label": say("Command line", "Befehlszeile") });
    byId("entry").append(iconButton("send", say("Play the line", "Die Zeile spielen"), () => this.#enter()));
    session.onDraft = (line) => {
      this.#put("");
      this.#insert(`${line} `);
    };
    this.#input.addEventListener("keydown", (event) => this.#key(event));
    this.#input.addEventListener("input", () => {
      this.#fit();
      this.#suggest();
    });
  }

  /** Shows the session's prompt. */
  show() {
    const { question, prompt = "" } = this.#session.state;
    fill(byId("prompt"), question ? question.text : prompt.replace(/> $/, ""));
    this.#input.placeholder = question ? say("Your answer", "Deine Antwort") : say("Type a line, or help", "Tippe eine Zeile oder hilfe");
  }

  focus() {
    this.#input.focus();
  }

  /** @param {{reset?: boolean, entries?: Entry[]}} log */
  remember({ reset, entries = [] }) {
    if (reset) this.#history = [];
    for (const entry of entries) {
      if (entry.kind === "line" && entry.text && entry.text !== this.#history.at(-1)) this.#history.push(entry.text);
    }
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.isComposing || event.shiftKey || event.ctrlKey || event.metaKey || event.altKey) return;
    const { value, selectionStart } = this.#input;
    const escaped = this.#lastKey === "Escape";
    this.#lastKey = event.key;
    if (event.key === "Enter") this.#enter();
    // On an empty line, and after Escape, Tab leaves the field as it does everywhere.
    else if (event.key === "Tab" && value && !escaped) this.#complete();
    else if (event.key === "ArrowUp" && !value.slice(0, selectionStart).includes("\n")) this.#recall(1);
    else if (event.key === "ArrowDown" && !value.slice(selectionStart).includes("\n")) this.#recall(-1);
    else if (event.key === "Escape") return this.#dropSuggestions();
    else return;
    event.preventDefault();
  }

  /** Empties the field at once, so that one can type ahead. A line that is not whole, or that did not arrive, comes back. */
  #enter() {
    const text = this.#input.value;
    this.#put("");
    this.#back = 0;
    this.#entering = this.#entering.then(async () => {
      const open = !this.#session.state.question && /[{[(]/.test(text) && (await this.#session.post("complete", { text }))?.open;
      if (open || !(await this.#session.enter(text))) this.#put(text + (open ? "\n" : "") + this.#input.value);
    });
  }

  /** @param {number} by */
  #recall(by) {
    if (this.#back === 0) this.#draft = this.#input.value;
    this.#back = Math.max(0, Math.min(this.#history.length, this.#back + by));
    this.#put(this.#back === 0 ? this.#draft : this.#history[this.#history.length - this.#back]);
  }

  /** Lists the words that fit at the cursor, and returns them with the text that they follow. */
  async #suggest() {
    const typed = this.#input.value.slice(0, this.#input.selectionStart);
    if (!typed.trim()) return this.#dropSuggestions();
    const answer = await this.#session.post("complete", { text: typed }, this.#completion.next());
    if (!answer) return undefined;
    const { stays = "", words = [] } = answer;
    fill(byId("suggestions"), words.slice(0, MOST_SUGGESTIONS).map((word) =>
      set(button("chip", () => this.#insert(`${stays}${word.replace(/(?<![ /])$/, " ")}`), word.trim()), { tabindex: -1 })));
    return { typed, stays, words };
  }

  async #complete() {
    const found = await this.#suggest();
    if (!found?.words.length) return;
    const head = found.stays + found.words.reduce(commonStart);
    if (head.length >= found.typed.length) this.#insert(head);
  }

  /** @param {string} head replaces the text before the cursor */
  #insert(head) {
    this.#input.setRangeText(head, 0, this.#input.selectionStart, "end");
    this.focus();
    this.#suggest();
  }

  /** @param {string} text */
  #put(text) {
    this.#input.value = text;
    this.#fit();
    this.#dropSuggestions();
  }

  #fit() {
    this.#input.rows = Math.min(8, this.#input.value.split("\n").length);
  }

  #dropSuggestions() {
    this.#completion.next();
    fill(byId("suggestions"));
    return undefined;
  }
}

/** @type {(a: string, b: string) => string} */
function commonStart(a, b) {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return a.slice(0, length);
}
