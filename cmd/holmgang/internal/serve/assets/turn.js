// A turn by pointing: whom to aim at, where to go, and what else can be done. The server says what is on offer.

import { button, redraw, toggle } from "./controls.js";
import { mark, sameCell, square } from "./pointer.js";
import { lineButton, provoked, showPreview } from "./preview.js";
import { Latest } from "./session.js";
import { middle } from "./shared/area.js";
import { byId, html, say, set } from "./shared/dom.js";

/** @import { Pointer, Tool } from "./pointer.js" */
/** @import { Offer, Preview } from "./protocol.js" */
/** @import { Session } from "./session.js" */
/** @import { Area, Point } from "./shared/area.js" */
/** @import { Child } from "./shared/dom.js" */
/** @import { Stage } from "./stage.js" */

/** @implements {Tool} */
export class Turn {
  #actor = "";
  /** @type {string | undefined} */
  #target;
  /** @type {Offer[]} */
  #offers = [];
  /** @type {Offer[]} those on the target */
  #aimed = [];
  /** @type {Offer | undefined} the offer that a cell of the map completes */
  #aim;
  /** @type {(Point & Preview)[]} */
  #reach = [];
  /** @type {Preview | undefined} that of the cell that is pointed at */
  #preview;
  #requests = { offers: new Latest(), aimed: new Latest(), reach: new Latest(), preview: new Latest() };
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
    const target = actor === this.#actor && !this.#stage.figure(this.#target)?.down ? this.#stage.figure(this.#target)?.name : undefined;
    [this.#actor, this.#offers, this.#aimed, this.#aim, this.#reach, this.#preview] = [actor, [], [], undefined, [], undefined];
    this.#target = target ?? this.#nearestFoe();
    this.#draw();
    const answer = actor ? await this.#session.post("offers", { name: actor }, this.#requests.offers.next()) : undefined;
    if (!answer) return;
    this.#offers = answer.offers ?? [];
    await Promise.all([this.#target && this.choose(this.#target), this.#aimWith(this.#offers.find((offer) => offer.aim === "move" && !offer.refusal))]);
  }

  /** Drops the answers that are still to come. */
  close() {
    for (const request of Object.values(this.#requests)) request.next();
  }

  /** @param {string} name */
  async choose(name) {
    [this.#target, this.#aimed] = [name, []];
    this.#draw();
    const answer = await this.#session.post("offers", { name: this.#actor, target: name }, this.#requests.aimed.next());
    if (!answer) return;
    this.#aimed = answer.offers ?? [];
    this.#draw();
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
      mark("area", area.map(square), view),
      mark("struck", [...catches, ...provokes].flatMap((name) => this.#stage.figure(name)?.at ?? []), view),
    ];
  }

  /** @param {Point} cell */
  #lineAt({ x, y }) {
    return `${this.#aim?.line} (${x}, ${y})`;
  }

  #nearestFoe() {
    const actor = this.#stage.figure(this.#actor);
    /** @param {{at?: Area}} figure */
    const distance = ({ at }) => (at && actor?.at ? Math.hypot(middle(at).x - middle(actor.at).x, middle(at).y - middle(actor.at).y) : 0);
    const foes = this.#stage.scene.figures.filter((figure) => figure.side !== actor?.side && !figure.down && !figure.gone);
    return foes.sort((a, b) => distance(a) - distance(b))[0]?.name;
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

  #draw() {
    const open = this.#offers.filter((offer) => !offer.refusal);
    const aims = this.#stage.board.view ? open.filter((offer) => offer.aim) : [];
    redraw(byId("dock"),
      this.#heading(),
      this.#targetRow(),
      row(say("On the map", "Auf der Karte"), aims.map((offer) => set(toggle(offer === this.#aim, () => this.#aimWith(offer), offer.label), { title: offer.help }))),
      row(say("Also", "Außerdem"), open.filter((offer) => !offer.aim && !offer.target).map((offer) => this.#offerButton("chip", offer))));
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

  #heading() {
    const { actors = [], rest, words, lesson } = this.#session.state;
    const tabs = [...new Set([...actors, this.#actor])].flatMap((name) => this.#stage.figure(name) ?? []).map((figure) => {
      const remark = actors.includes(figure.name) ? figure.name === actors[0] && rest : say("not its turn", "nicht am Zug");
      return toggle(figure.name === this.#actor, () => this.open(figure.name),
        this.#stage.cast.badge(figure), html("strong", "", figure.name), remark && html("span", "quiet", remark));
    });
    return html("div", "heading", html("div", "choices actors", tabs), !lesson && html("div", "choices",
      lineButton(this.#session, "", words.next, say("End turn", "Zug beenden")),
      lineButton(this.#session, "", words.auto, say("Tactic plays one", "Taktik: ein Zug")),
      lineButton(this.#session, "primary", words.fight, say("Play on", "Weiterspielen"))));
  }

  #targetRow() {
    const target = this.#stage.figure(this.#target);
    if (!target) return undefined;
    const refused = this.#aimed.filter((offer) => offer.refusal);
    return row([this.#stage.cast.badge(target), html("span", "", target.name)], [
      ...this.#aimed.filter((offer) => !offer.refusal).map((offer) => this.#offerButton(offer.chance ? "offer" : "chip", offer)),
      target.name !== this.#actor && !target.down && button("link", () => this.open(target.name), say(`What can ${target.name} do?`, `Was kann ${target.name} tun?`)),
      refused.length > 0 && html("details", "refused", html("summary", "", say("Not now", "Jetzt nicht")),
        html("dl", "", [...Map.groupBy(refused, (offer) => offer.refusal)].map(([refusal, offers]) => [
          html("dt", "", offers.map((offer) => offer.label).join(", ")), html("dd", "quiet", refusal),
        ]))),
    ]);
  }

  /**
   * @param {"offer" | "chip"} kind
   * @param {Offer} offer
   */
  #offerButton(kind, offer) {
    const element = lineButton(this.#session, kind, offer.line,
      html("span", "label", offer.label), offer.chance && html("strong", "chance", offer.chance), provoked(offer));
    for (const event of ["mouseenter", "focus"]) element.addEventListener(event, () => showPreview(offer));
    element.disabled = !this.#due;
    return set(element, { title: offer.help });
  }
}

/** @type {(label: Child, controls: (HTMLElement | false)[]) => HTMLElement | false} */
const row = (label, controls) => controls.length > 0 && html("div", "row", html("h3", "", label), html("div", "choices", controls));
