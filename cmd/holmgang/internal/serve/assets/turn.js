// A turn by pointing: whom to aim at, where to go, and what else can be done. The server says what is on offer.

import { button, redraw, toggle } from "./controls.js";
import { brief, fold, grouped, offerButton, provocations, refusals, row, turnHeading } from "./menu.js";
import { offerPicker, optionControls, revealOptions } from "./options.js";
import { mark, sameCell, square } from "./pointer.js";
import { showPreview } from "./preview.js";
import { Latest } from "./session.js";
import { grown, middle } from "./shared/area.js";
import { byId, html, say, set } from "./shared/dom.js";

/** @import { Pointer, Tool } from "./pointer.js" */
/** @import { Offer, Preview } from "./protocol.js" */
/** @import { Session } from "./session.js" */
/** @import { Area, Point } from "./shared/area.js" */
/** @import { Stage } from "./stage.js" */

/** @implements {Tool} */
export class Turn {
  #actor = "";
  /** @type {string | undefined} */
  #target;
  /** @type {Offer[]} those that need no target */
  #offers = [];
  /** @type {Map<string, Offer[]>} those on each target that has been chosen */
  #known = new Map();
  /** @type {Map<string, string>} against the nearest foes */
  #chances = new Map();
  /** @type {{base: string, offer: Offer} | undefined} the line whose options are shown, and what they have made of it */
  #varied;
  /** Holds from turn to turn. Most need no options. */
  #showsOptions = false;
  /** @type {Offer | undefined} the offer that a cell of the map completes */
  #aim;
  /** @type {(Point & Preview)[]} */
  #reach = [];
  /** @type {Preview | undefined} that of the cell or the offer that is pointed at */
  #preview;
  #requests = { offers: new Latest(), target: new Latest(), options: new Latest(), reach: new Latest(), preview: new Latest() };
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

  /** The plainest way to move. */
  get #walk() {
    return this.#offers.find((offer) => offer.aim === "move");
  }

  /** The offers on the target, once they are known. */
  get #onTarget() {
    return this.#known.get(this.#target ?? "") ?? [];
  }

  /** Shows what a combatant can do, by default the one whose turn it is. */
  async open(actor = this.#session.state.actors?.[0] ?? "") {
    this.close();
    const signal = this.#requests.offers.next();
    const kept = actor === this.#actor ? this.#stage.figure(this.#target) : undefined;
    [this.#actor, this.#offers, this.#known, this.#chances] = [actor, [], new Map(), new Map()];
    [this.#varied, this.#aim, this.#reach, this.#preview] = [undefined, undefined, [], undefined];
    this.#target = kept && !kept.down && !kept.gone ? kept.name : this.#foes()[0];
    this.#draw();
    const answer = actor ? await this.#session.post("offers", { name: actor }, signal) : undefined;
    if (!answer) return;
    this.#offers = answer.offers ?? [];
    await Promise.all([this.#target && this.choose(this.#target), this.#aimWith(this.#walk)]);
    // Last, since nothing that can be clicked waits for them.
    const chances = signal.aborted || this.#session.playing ? undefined : await this.#session.post("chances", { name: actor }, signal);
    if (!chances) return;
    this.#chances = new Map(Object.entries(chances));
    this.#pointer.draw();
  }

  /** Drops the answers that are still to come. */
  close() {
    for (const request of Object.values(this.#requests)) request.next();
  }

  /** @param {string} name */
  async choose(name) {
    const signal = this.#requests.target.next();
    this.#target = name;
    this.#dropOptions();
    // A cell stays pointed at, since a second tap on someone fallen goes there.
    if (this.#preview && "action" in this.#preview) this.#preview = undefined;
    this.#draw();
    if (!this.#known.has(name)) {
      const answer = await this.#session.post("offers", { name: this.#actor, target: name }, signal);
      if (!answer) return;
      this.#known.set(name, answer.offers ?? []);
      this.#draw();
    }
    const plainest = this.#onTarget.find((offer) => offer.chance) ?? this.#variable()[0];
    if (this.#showsOptions && plainest) await this.#vary(plainest.line, plainest.line);
  }

  /** @param {string} name */
  tag(name) {
    return brief(this.#chances.get(name) ?? "");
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

  /** Returns the offers whose options can be shown. */
  #variable() {
    return [...this.#onTarget.filter((offer) => !offer.unlikely), ...this.#offers, ...this.#onTarget.filter((offer) => offer.unlikely)].filter((offer) => !offer.refusal);
  }

  /**
   * Shows a line with its options. One that lacks its cell is aimed on the map.
   * @param {string} base the line of the offer that it comes from
   * @param {string} line
   */
  async #vary(base, line) {
    const offer = await this.#session.post("options", { text: line }, this.#requests.options.next());
    if (!offer) return;
    this.#dropOptions();
    this.#varied = { base, offer };
    if (offer.aim) return this.#aimWith(offer);
    this.#preview = offer;
    this.#draw();
  }

  #dropOptions() {
    const offer = this.#varied?.offer;
    this.#requests.options.next();
    this.#varied = undefined;
    if (offer && offer === this.#aim) this.#aimWith(this.#walk);
  }

  #draw() {
    const aims = this.#stage.board.view ? this.#offers.filter((offer) => offer.aim) : [];
    const others = this.#offers.filter((offer) => !offer.aim);
    redraw(byId("dock"),
      turnHeading(this.#session, this.#stage, this.#actor, (name) => this.open(name)),
      aims.some((offer) => offer !== this.#aim) && row(say("On the map", "Auf der Karte"), this.#buttons(aims)),
      this.#targetRow(),
      this.#optionsRow(),
      row(say("Also", "Außerdem"), [...this.#buttons(others), provocations(others)]));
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

  /** @param {Offer[]} offers */
  #buttons(offers) {
    return grouped(offers, (offer) => this.#button(offer));
  }

  /** @param {Offer} offer */
  #button(offer) {
    if (offer.aim) return set(toggle(offer.line === this.#aim?.line, () => this.#aimWith(offer), offer.label), { title: offer.help });
    return offerButton(this.#session, offer, this.#due, () => {
      this.#preview = offer;
      showPreview(offer);
      this.#pointer.draw();
    });
  }

  #targetRow() {
    const target = this.#stage.figure(this.#target);
    if (!target) return undefined;
    const offers = this.#onTarget;
    // Of the ways to go towards the target, only the one that is chosen for the map.
    const otherWays = new Set(this.#offers.filter((offer) => offer.aim === "move" && offer.action !== this.#aim?.action).map((offer) => offer.action));
    const open = offers.filter((offer) => !offer.refusal && !offer.unlikely && (offer.chance || !otherWays.has(offer.action)));
    const unlikely = offers.filter((offer) => offer.unlikely);
    const toggleOptions = () => {
      this.#showsOptions = !this.#showsOptions;
      return this.choose(target.name).then(revealOptions);
    };
    return row([this.#stage.cast.badge(target), html("span", "", target.name)], [
      ...this.#buttons([...open.filter((offer) => offer.chance), ...open.filter((offer) => !offer.chance)]),
      this.#known.has(target.name) && set(toggle(this.#showsOptions, toggleOptions, say("options", "Optionen")), { class: "chip option" }),
      provocations(open),
      target.name !== this.#actor && !target.down && button("link", () => this.open(target.name), say(`What can ${target.name} do?`, `Was kann ${target.name} tun?`)),
      unlikely.length > 0 && fold(say("Unusual", "Ungewöhnlich"), html("div", "choices", this.#buttons(unlikely))),
      refusals(offers),
    ]);
  }

  #optionsRow() {
    if (!this.#varied) return undefined;
    const { base, offer } = this.#varied;
    const controls = (offer.options ?? []).flatMap((option) => optionControls(option, offer.line, (line) => this.#vary(base, line).then(revealOptions)));
    return html("div", "options", row(say("Options", "Optionen"), [
      offerPicker(this.#variable(), base, (line) => this.#vary(line, line).then(revealOptions)),
      ...controls.length > 0 ? controls : [html("span", "quiet", say("has none", "hat keine"))],
      html("span", "result", offer.refusal ? html("span", "bad", offer.refusal) : this.#button(offer)),
    ]));
  }
}
