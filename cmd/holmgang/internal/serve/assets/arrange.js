// Setting the scene: walls, difficult ground, and who stands where. The server writes the lines.

import { button, field, redraw, toggle } from "./controls.js";
import { openPaste } from "./dialogs.js";
import { mark, square } from "./pointer.js";
import { lineButton, showPreview } from "./preview.js";
import { Latest } from "./session.js";
import { union } from "./shared/area.js";
import { byId, fill, html, say, set } from "./shared/dom.js";

/** @import { Pointer, Tool } from "./pointer.js" */
/** @import { Session } from "./session.js" */
/** @import { Area, Point } from "./shared/area.js" */
/** @import { Stage } from "./stage.js" */

/** @typedef {"figure" | "new" | "wall" | "difficult" | "open"} What */

/** @implements {Tool} */
export class Arrange {
  /** Holds from when the game master asks for it in a running fight, where a turn is shown otherwise. */
  wanted = false;
  /** @type {What} */
  #what = "figure";
  /** @type {string | undefined} who is being moved */
  #name;
  /** @type {Point | undefined} the first corner of a rectangle */
  #corner;
  /** @type {Point | undefined} */
  #cell;
  // The fields outlast each drawing, and so does what was typed into them.
  #like = html("select", "");
  #side = set(html("input", ""), { name: "side", size: 8 });
  #sides = html("div", "choices");
  #newName = html("input", "");
  #requests = { placeable: new Latest(), line: new Latest() };
  #session;
  #stage;
  #pointer;
  #onChange;

  /**
   * @param {Session} session
   * @param {Stage} stage
   * @param {Pointer} pointer
   * @param {() => void} onChange called when `wanted` or `needsGrid` may have changed
   */
  constructor(session, stage, pointer, onChange) {
    this.#session = session;
    this.#stage = stage;
    this.#pointer = pointer;
    this.#onChange = onChange;
    set(this.#newName, { size: 7, placeholder: say("optional", "freiwillig") });
  }

  /** Whether there must be a map to point at, although nobody may be on one yet. */
  get needsGrid() {
    return this.#what !== "figure" || this.#name !== undefined;
  }

  get #marksGround() {
    return this.#what !== "figure" && this.#what !== "new";
  }

  async open() {
    [this.#name, this.#corner, this.#cell] = [this.#stage.figure(this.#name)?.name, undefined, undefined];
    if (this.#stage.scene.figures.length === 0 && this.#what === "figure") return this.#use("new");
    this.#draw();
    const placeable = await this.#session.post("placeable", {}, this.#requests.placeable.next());
    if (!placeable) return;
    const known = new Set([...this.#like.options].map((option) => option.value));
    const models = [...new Set([...placeable.templates ?? [], ...this.#stage.scene.figures.map((figure) => figure.name), ""])];
    // At first one more like the last combatant is wanted. Later it is a template that has just been pasted, or the same again.
    const wishes = known.size > 0 ? [placeable.templates?.find((name) => !known.has(name)), this.#like.value] : [this.#stage.scene.figures.at(-1)?.name];
    const like = wishes.find((name) => name !== undefined && models.includes(name)) ?? models[0];
    fill(this.#like, models.map((name) => new Option(name || say("a plain fighter", "ein schlichter Kämpfer"), name))).value = like;
    const sides = placeable.sides ?? [];
    // A fight takes two sides, so there are always two to pick from.
    const offered = [...new Set([...sides, say("heroes", "Helden"), say("foes", "Gegner")])].slice(0, Math.max(2, sides.length));
    fill(this.#sides, offered.map((side) => button("chip", () => (this.#side.value = side), side)));
    this.#side.value ||= sides.at(-1) ?? offered[0];
  }

  close() {
    for (const request of Object.values(this.#requests)) request.next();
  }

  /** @param {string} name */
  choose(name) {
    if (this.#what === "open") return void this.#place({ what: "removal", name });
    [this.#what, this.#name] = ["figure", name === this.#name ? undefined : name];
    this.#onChange();
  }

  chosen() {
    return this.#name;
  }

  /** @type {Tool["point"]} */
  async point(cell, name) {
    const signal = this.#requests.line.next();
    this.#cell = cell;
    if (!cell || !this.needsGrid) return this.#hint();
    const placing = await this.#session.post("place", this.#erases(name) ? { what: "removal", name } : this.#placing(cell), signal);
    if (placing) showPreview(placing);
  }

  /** @type {Tool["pick"]} */
  pick(cell, name, seen) {
    if (name && this.#erases(name) && !seen) return;
    if (name && (this.#what === "figure" || this.#erases(name))) return this.choose(name);
    if (this.#marksGround && !this.#corner) {
      this.#requests.line.next();
      this.#corner = cell;
      this.#hint();
      return this.#pointer.draw();
    }
    if (this.needsGrid) this.#place(this.#placing(cell));
  }

  /** @type {NonNullable<Tool["grab"]>} */
  grab(cell, name) {
    if (this.#what === "figure") this.#name = name ?? this.#name;
    else if (this.#marksGround) this.#corner ??= cell;
  }

  /** @param {Area} view */
  marks(view) {
    const corner = this.#corner;
    return corner && mark("area", [union(square(corner), square(this.#cell ?? corner))], view);
  }

  /** @param {string | undefined} name whoever stands on the cell that is pointed at */
  #erases(name) {
    return this.#what === "open" && name !== undefined && !this.#corner;
  }

  /** @param {Point} [cell] */
  #placing(cell) {
    if (this.#what === "new") return { what: "new", from: cell, like: this.#like.value, side: this.#side.value.trim(), name: this.#newName.value.trim() };
    return { what: this.#what, from: this.#corner ?? cell, to: cell, name: this.#name };
  }

  /** @param {object} wanted */
  async #place(wanted) {
    const placing = await this.#session.post("place", wanted);
    if (!placing) return;
    [this.#newName.value, this.#name] = ["", undefined];
    await this.#session.play(placing.line);
  }

  /** @param {What} what */
  #use(what) {
    [this.#what, this.#name] = [what, undefined];
    this.#onChange();
  }

  #draw() {
    const { scene } = this.#stage;
    /** @type {[What, string][]} */
    const tools = [
      ["figure", say("Move", "Versetzen")], ["new", say("Add a combatant", "Neuer Kämpfer")],
      ["wall", say("Wall", "Wand")], ["difficult", say("Difficult ground", "Schwieriges Gelände")], ["open", say("Erase", "Radieren")],
    ];
    const done = () => {
      [this.wanted, this.#what, this.#name] = [false, "figure", undefined];
      this.#onChange();
    };
    const begin = scene.running
      ? button("primary", done, say("Back to the fight", "Zurück zum Kampf"))
      : lineButton(this.#session, "primary", this.#session.state.words.start, say("Start the fight", "Kampf beginnen"));
    const alone = !scene.running && this.#stage.cast.sides.length < 2;
    begin.disabled = alone;
    redraw(byId("dock"),
      html("div", "heading", html("h2", "", say("Set the scene", "Die Szene aufbauen")),
        html("div", "choices", alone && html("span", "quiet", say("It takes two sides.", "Es braucht zwei Seiten.")), begin)),
      html("div", "choices", tools.map(([what, label]) => toggle(what === this.#what, () => this.#use(what), label)),
        this.#what === "new" && !scene.figures.some((figure) => figure.at) && button("link", () => this.#place(this.#placing()), say("Add without a map", "Ohne Karte")),
        this.#session.state.game === "d20" && button("link", () => openPaste(this.#session), say("Paste a stat block", "Spielwerte einfügen"))),
      this.#what === "new" && html("div", "choices fields",
        field(say("Like", "Wie"), this.#like), field(say("Name", "Name"), this.#newName), field(say("Side", "Seite"), this.#side), this.#sides));
    this.#hint();
  }

  #hint() {
    const rectangle = this.#corner
      ? say("Pick the opposite corner, or the same cell again.", "Wähle die Ecke gegenüber oder noch einmal dasselbe Feld.")
      : say("Drag a rectangle, or pick one of its corners.", "Ziehe ein Rechteck auf oder wähle eine seiner Ecken.");
    showPreview({
      figure: this.#name ? say(`Pick a cell for ${this.#name}.`, `Wähle ein Feld für ${this.#name}.`) : say("Pick whom to move.", "Wähle, wen du versetzen willst."),
      new: say("Pick a cell for the new combatant.", "Wähle ein Feld für den neuen Kämpfer."),
      wall: rectangle,
      difficult: rectangle,
      open: this.#corner ? rectangle : say("Pick whom to remove, or drag a rectangle to clear.", "Wähle, wen du entfernst, oder ziehe ein Rechteck zum Räumen auf."),
    }[this.#what]);
  }
}
