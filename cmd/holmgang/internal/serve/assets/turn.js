// A turn by pointing: whom to aim at, where to go, and what else can be done. The server says what is on offer.

import { button, redraw, toggle } from "./controls.js";
import { brief, offerButton, provocations, refusals, row, turnHeading } from "./menu.js";
import { mark, sameCell, square } from "./pointer.js";
import { showPreview } from "./preview.js";
import { Prospects } from "./prospects.js";
import { Latest } from "./session.js";
import { grown, middle } from "./shared/area.js";
import { byId, html, say, set } from "./shared/dom.js";

/** @import { Pointer, Tool } from "./pointer.js" */
/** @import { Offer, Preview } from "./protocol.js" */
/** @import { Session } from "./session.js" */
/** @import { Area, Point } from "./shared/area.js" */
/** @import { Stage } from "./stage.js" */

/** So many of the nearest foes show a chance on their tokens. */
const MOST_TAGS = 6;

/** @implements {Tool} */
export class Turn {
  #actor = "";
  /** @type {string | undefined} */
  #target;
  /** @type {Offer[]} */
  #offers = [];
  /** @type {Prospects | undefined} */
  #prospects;
  /** @type {{words: string[], offers: Offer[]}} the options that are on, and the offers on the target with them */
  #with = { words: [], offers: [] };
  /** Holds from when the game master first asks for options. Most turns need none. */
  #showsOptions = false;
  /** @type {Offer | undefined} the offer that a cell of the map completes */
  #aim;
  /** @type {(Point & Preview)[]} */
  #reach = [];
  /** @type {Preview | undefined} that of the cell or the offer that is pointed at */
  #preview;
  #requests = { offers: new Latest(), options: new Latest(), reach: new Latest(), preview: new Latest() };
  #session;
  #stage;
  #pointer;

  /**
   * @param {Session} session
   * @param {Stage} stage
   * @param {Pointer} pointer
   */
  constructor(session, stage, pointer) {
    this.#session = session;
    this.#stage = stage;
    this.#pointer = pointer;
  }

  /** Whether the actor can be given a line now. Anyone else's offers are only to look at. */
  get #due() {
    return this.#session.state.actors?.includes(this.#actor) ?? false;
  }

  /** Shows what a combatant can do, by default the one whose turn it is. */
  async open(actor = this.#session.state.actors?.[0] ?? "") {
    this.close();
    const signal = this.#requests.offers.next();
    const kept = actor === this.#actor ? this.#stage.figure(this.#target) : undefined;
    [this.#actor, this.#offers, this.#aim, this.#reach, this.#preview] = [actor, [], undefined, [], undefined];
    const prospects = (this.#prospects = new Prospects(this.#session, actor, signal));
    const foes = this.#foes();
    this.#target = kept && !kept.down && !kept.gone ? kept.name : foes[0];
    this.#draw();
    const answer = actor ? await this.#session.post("offers", { name: actor }, signal) : undefined;
    if (!answer) return;
    this.#offers = answer.offers ?? [];
    await Promise.all([this.#target && this.choose(this.#target), this.#aimWith(this.#offers.find((offer) => offer.aim === "move" && !offer.refusal))]);
    // One at a time, so that a click waits for at most one of them.
    for (const foe of foes.slice(0, MOST_TAGS)) {
      if (signal.aborted || this.#session.playing) return;
      await prospects.learn(foe);
      this.#pointer.draw();
    }
  }

  /** Drops the answers that are still to come. */
  close() {
    for (const request of Object.values(this.#requests)) request.next();
  }

  /** @param {string} name */
  async choose(name) {
    const signal = this.#requests.options.next();
    [this.#target, this.#with] = [name, { words: [], offers: [] }];
    // A cell stays pointed at, since a second tap on someone fallen goes there.
    if (this.#preview && "action" in this.#preview) this.#preview = undefined;
    this.#draw();
    await this.#prospects?.learn(name);
    if (signal.aborted) return;
    this.#draw();
    if (!this.#showsOptions) return;
    await this.#prospects?.learnOptions(name);
    if (!signal.aborted) this.#draw();
  }

  /** @param {string} name */
  tag(name) {
    return brief(this.#prospects?.plainest(name)?.chance ?? "");
  }

  chosen() {
    return this.#target;
  }

  /** @param {Point | undefined} cell */
  async point(cell) {
    const signal = this.#requests.preview.next();
    if (cell && this.#aim?.aim === "area") {
      const preview = await this.#session.post("preview", { text: this.#lineAt(cell) }, signal);
      if (!preview) return;
      this.#preview = preview;
    } else {
      this.#preview = cell && this.#reach.find((each) => sameCell(each, cell));
    }
    this.#drawPreview();
    this.#pointer.draw();
  }

  /** @type {Tool["pick"]} */
  pick(cell, name, seen) {
    const onArea = this.#aim?.aim === "area";
    if (name && !onArea && !(this.#stage.figure(name)?.down && this.#preview && name === this.#target)) return void this.choose(name);
    const line = onArea ? this.#lineAt(cell) : this.#reach.find((each) => sameCell(each, cell))?.line;
    if (line && seen && this.#due) this.#session.play(line);
  }

  /** @param {Area} view */
  marks(view) {
    /** @param {boolean} risky */
    const cells = (risky) => this.#reach.filter((cell) => Boolean(cell.provokes?.length) === risky).map(square);
    const { area = [], catches = [], provokes = [] } = this.#preview ?? {};
    return [
      mark("reach", cells(false), view),
      mark("reach risky", cells(true), view),
      // A dot tells them apart without their colour.
      mark("dots", cells(true).map((cell) => grown(cell, -0.45)), view),
      mark("area", area.map(square), view),
      mark("struck", [...catches, ...provokes].flatMap((name) => this.#stage.figure(name)?.at ?? []), view),
    ];
  }

  /** @param {Point} cell */
  #lineAt({ x, y }) {
    return `${this.#aim?.line} (${x}, ${y})`;
  }

  /** Returns the names of those who stand against the actor, the nearest first. */
  #foes() {
    const actor = this.#stage.figure(this.#actor);
    /** @param {{at?: Area}} figure */
    const distance = ({ at }) => (at && actor?.at ? Math.hypot(middle(at).x - middle(actor.at).x, middle(at).y - middle(actor.at).y) : 0);
    const foes = this.#stage.scene.figures.filter((figure) => figure.side !== actor?.side && !figure.down && !figure.gone);
    return foes.sort((a, b) => distance(a) - distance(b)).map((foe) => foe.name);
  }

  /** @param {Offer | undefined} offer */
  async #aimWith(offer) {
    const signal = this.#requests.reach.next();
    [this.#aim, this.#reach, this.#preview] = [offer, [], undefined];
    this.#draw();
    if (offer?.aim !== "move" || !this.#stage.board.view) return;
    const answer = await this.#session.post("reach", { text: offer.line }, signal);
    if (!answer) return;
    this.#reach = answer.cells ?? [];
    this.#drawPreview();
    this.#pointer.draw();
  }

  /**
   * @param {string} target
   * @param {string} word
   */
  async #toggleOption(target, word) {
    const signal = this.#requests.options.next();
    const words = this.#with.words.includes(word) ? this.#with.words.filter((other) => other !== word) : [...this.#with.words, word];
    const offers = words.length > 0 ? await this.#prospects?.withOptions(target, words, signal) : [];
    if (!offers || signal.aborted) return;
    this.#with = { words, offers };
    this.#draw();
  }

  #draw() {
    const open = this.#offers.filter((offer) => !offer.refusal);
    const aims = this.#stage.board.view ? open.filter((offer) => offer.aim) : [];
    const others = open.filter((offer) => !offer.aim && !offer.target);
    redraw(byId("dock"),
      turnHeading(this.#session, this.#stage, this.#actor, (name) => this.open(name)),
      aims.some((offer) => offer !== this.#aim) && row(say("On the map", "Auf der Karte"), aims.map((offer) => set(toggle(offer === this.#aim, () => this.#aimWith(offer), offer.label), { title: offer.help }))),
      this.#targetRow(),
      row(say("Also", "Außerdem"), [...others.map((offer) => this.#button(offer)), provocations(others)]));
    this.#drawPreview();
    this.#pointer.draw();
  }

  #drawPreview() {
    const preview = this.#preview;
    if (preview) return showPreview(preview, this.#due ? () => this.#session.play(preview.line) : undefined);
    if (this.#aim?.aim === "area") return showPreview(say("Point at the map to see whom it would catch.", "Zeige auf die Karte: Sie zeigt, wen es erfassen würde."));
    if (this.#reach.some((cell) => cell.provokes?.length)) {
      return showPreview(say("Pick a token to aim at, or a cell to go to. Red cells provoke.", "Wähle eine Figur als Ziel oder ein Feld zum Hingehen. Rote Felder provozieren."));
    }
    return showPreview(this.#reach.length > 0
      ? say("Pick a token to aim at, or a green cell to go to.", "Wähle eine Figur als Ziel oder ein grünes Feld zum Hingehen.")
      : say("Pick a token to aim at.", "Wähle eine Figur als Ziel."));
  }

  /** @param {Offer} offer */
  #button(offer) {
    return offerButton(this.#session, offer, this.#due, () => {
      this.#preview = offer;
      showPreview(offer);
      this.#pointer.draw();
    });
  }

  #targetRow() {
    const target = this.#stage.figure(this.#target);
    if (!target) return undefined;
    const { offers: plain = [], options = [] } = this.#prospects?.on(target.name) ?? {};
    const offers = this.#with.words.length > 0 ? this.#with.offers : plain;
    // Of the ways to go towards the target, only the one that is chosen for the map.
    const otherWays = new Set(this.#offers.filter((offer) => offer.aim === "move" && offer.action !== this.#aim?.action).map((offer) => offer.action));
    const open = offers.filter((offer) => !offer.refusal && (offer.chance || !otherWays.has(offer.action)));
    const showOptions = () => {
      this.#showsOptions = true;
      return this.choose(target.name);
    };
    /** @param {boolean} chancy */
    const buttons = (chancy) => open.filter((offer) => Boolean(offer.chance) === chancy).map((offer) => this.#button(offer));
    return row([this.#stage.cast.badge(target), html("span", "", target.name)], [
      ...buttons(true),
      !this.#showsOptions && open.some((offer) => offer.chance) && button("chip option", showOptions, say("options", "Optionen")),
      ...options.map(({ word, help }) =>
        set(toggle(this.#with.words.includes(word), () => this.#toggleOption(target.name, word), word), { class: "chip option", title: help })),
      ...buttons(false),
      provocations(open),
      target.name !== this.#actor && !target.down && button("link", () => this.open(target.name), say(`What can ${target.name} do?`, `Was kann ${target.name} tun?`)),
      refusals(offers),
    ]);
  }
}
