// The game master's requests, and the latest state that the server has told.

import { byId, fill, say } from "./shared/dom.js";

/** @import { Answers, State } from "./protocol.js" */

const NOTICE_MS = 6000;
const OVERTAKEN_MS = 1000;

export class Session {
  /** @type {State} */
  state;
  /** @type {(line: string) => void} takes a line that is to be changed before it is played */
  onDraft = () => {};
  #requests = 0;
  /** @type {number | undefined} the moment at which a line was sent, until the session has moved on */
  #playedAt;
  #noticeTimer = 0;

  /** @param {State} state */
  constructor(state) {
    this.state = state;
  }

  /**
   * @param {State} state
   * @param {boolean} anew says that the connection was lost, and so the server that counts the moments may be new
   */
  update(state, anew) {
    this.state = state;
    if (anew || state.at !== this.#playedAt) this.#playedAt = undefined;
    this.#showBusy();
  }

  /** Whether a line is on its way. */
  get playing() {
    return this.#playedAt !== undefined;
  }

  /**
   * Plays the line of a click, unless the page no longer shows the moment that the click was meant for.
   * @param {string} text
   */
  async play(text) {
    if (!this.playing) await this.enter(text, this.state.at);
  }

  /**
   * Sends a line, and reports whether it has arrived. Without a moment it waits for those before it.
   * @param {string} text
   * @param {number} [at]
   */
  async enter(text, at) {
    this.#playedAt = this.state.at;
    const arrived = Boolean(await this.post("line", { text, at }));
    if (!arrived) this.#playedAt = undefined;
    return arrived;
  }

  /**
   * Plays a line that asks something, and brings the place of its answer into sight.
   * @param {string} text
   */
  consult(text) {
    byId("story").scrollIntoView({ block: "nearest" });
    return this.play(text);
  }

  /**
   * Returns the server's answer, or nothing if the request was aborted or has failed, which the page then says.
   * @template {keyof Answers} P
   * @param {P} path
   * @param {object} [body]
   * @param {AbortSignal} [signal]
   * @returns {Promise<Answers[P] | undefined>}
   */
  async post(path, body = {}, signal = undefined) {
    this.#requests++;
    this.#showBusy();
    try {
      const response = await fetch(path, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body), signal });
      const answer = await response.json();
      if (response.ok) return signal?.aborted ? undefined : answer;
      // A question may fail since a line from elsewhere has come first. Its state is on the way, and will abort the signal.
      setTimeout(() => signal?.aborted || this.#notify(answer.error), signal ? OVERTAKEN_MS : 0);
    } catch {
      if (!signal?.aborted) this.#notify(say("holmgang did not answer.", "holmgang hat nicht geantwortet."));
    } finally {
      this.#requests--;
      // After the caller has drawn the answer, or asked its next question.
      setTimeout(() => this.#showBusy());
    }
    return undefined;
  }

  #showBusy() {
    document.body.ariaBusy = String(this.#requests > 0 || this.playing);
  }

  /** @param {string} text */
  #notify(text) {
    const notice = fill(byId("notice"), text);
    notice.showPopover();
    clearTimeout(this.#noticeTimer);
    this.#noticeTimer = setTimeout(() => notice.hidePopover(), NOTICE_MS);
  }
}

/** A kind of request of which only the latest matters. */
export class Latest {
  #controller = new AbortController();

  /** Aborts the request before, and returns the signal for the next. */
  next() {
    this.#controller.abort();
    this.#controller = new AbortController();
    return this.#controller.signal;
  }
}
