// What one combatant can do to each of the others, asked of the server once and kept for the moment.

/** @import { Offer, Option } from "./protocol.js" */
/** @import { Session } from "./session.js" */

/**
 * @typedef {object} Prospect
 * @property {Offer[]} offers
 * @property {Option[]} [options] those of the first offer that has a chance
 */

export class Prospects {
  /** @type {Map<string, Prospect>} */
  #known = new Map();
  #session;
  #actor;
  #signal;

  /**
   * @param {Session} session
   * @param {string} actor
   * @param {AbortSignal} signal ends all asking
   */
  constructor(session, actor, signal) {
    this.#session = session;
    this.#actor = actor;
    this.#signal = signal;
  }

  /**
   * Returns what has been learnt of a target so far.
   * @param {string | undefined} target
   */
  on(target = "") {
    return this.#known.get(target);
  }

  /**
   * Returns the first offer on a target that has a chance, which the rules' order makes the plain attack.
   * @param {string} target
   */
  plainest(target) {
    return this.on(target)?.offers.find((offer) => offer.chance && !offer.refusal);
  }

  /** @param {string} target */
  async learn(target) {
    if (this.#known.has(target)) return;
    const answer = await this.#session.post("offers", { name: this.#actor, target }, this.#signal);
    if (answer && !this.#known.has(target)) this.#known.set(target, { offers: answer.offers ?? [] });
  }

  /** @param {string} target */
  async learnOptions(target) {
    const [prospect, offer] = [this.on(target), this.plainest(target)];
    if (prospect && offer) prospect.options ??= (await this.#session.post("preview", { text: offer.line }, this.#signal))?.options;
  }

  /**
   * Returns the offers on a target that have a chance, with some words added to each line.
   * @param {string} target
   * @param {string[]} words
   * @param {AbortSignal} signal
   */
  async withOptions(target, words, signal) {
    const offers = this.on(target)?.offers.filter((offer) => offer.chance) ?? [];
    return Promise.all(offers.map(async ({ action, label, help, line }) => {
      const preview = await this.#session.post("preview", { text: [line, ...words].join(" ") }, signal);
      return preview ? [{ ...preview, action, label, help, target }] : [];
    })).then((all) => all.flat());
  }
}
