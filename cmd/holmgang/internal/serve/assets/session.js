// The game master's requests, and the latest state that the server has told.

import { byId, fill, say } from "./shared/dom.js";

/** @import { Answers, State } from "./protocol.js" */

const NOTICE_MS = 6000;

export class Session {
  /** @type {State} */
  state;
  #requests = 0;
  /** @type {number | undefined} the moment at which a click sent its line, until the session has moved on */
  #playedAt;
  #noticeTimer = 0;

  /** @param {State} state */
  constructor(state) {
    this.state = state;
  }

  /** @param {State} state */
  update(state) {
    this.state = state;
    if (state.at !== this.#playedAt) this.#playedAt = undefined;
    this.#showBusy();
  }

  /**
   * Plays the line of a click, unless the page no longer shows the moment that the click was meant for.
   * @param {string} text
   */
  async play(text) {
    if (this.#playedAt !== undefined) return;
    const at = (this.#playedAt = this.state.at);
    if (!(await this.post("line", { text, at }))) this.#playedAt = undefined;
    this.#showBusy();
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
      this.#notify(answer.error);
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
    document.body.ariaBusy = String(this.#requests > 0 || this.#playedAt !== undefined);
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
