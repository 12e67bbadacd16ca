// Turns the mouse, a finger and the arrow keys on the board into pointing at a cell and picking it.

import { clamp, holds } from "./shared/area.js";
import { byId, fill, say, set, svg } from "./shared/dom.js";
import { outline, placed } from "./shared/map.js";
import { pressable } from "./controls.js";

/** @import { Area, Point } from "./shared/area.js" */
/** @import { Child } from "./shared/dom.js" */
/** @import { Stage } from "./stage.js" */

/**
 * What the board is being used for.
 * @typedef {object} Tool
 * @property {(view: Area) => Child} marks draws beneath the tokens
 * @property {(cell: Point | undefined, name: string | undefined) => void} point shows what picking a cell would do
 * @property {(cell: Point, name: string | undefined, seen: boolean) => void} pick
 *   takes a cell and whoever stands on it. Seen says that the cell was pointed at before, which a finger's first tap was not
 * @property {(name: string) => void} choose takes a combatant from a list
 * @property {() => string | undefined} chosen
 * @property {(cell: Point, name: string | undefined) => void} [grab] takes the cell at which a drag began. Where it ends is picked
 * @property {(name: string) => string | undefined} [tag] a few characters to show on a token
 */

const ARROWS = new Map([["ArrowLeft", [-1, 0]], ["ArrowRight", [1, 0]], ["ArrowUp", [0, -1]], ["ArrowDown", [0, 1]]]);

/** @type {(a: Point | undefined, b: Point | undefined) => boolean} */
export const sameCell = (a, b) => a?.x === b?.x && a?.y === b?.y;

/** @type {(cell: Point) => Area} */
export const square = ({ x, y }) => ({ x, y, width: 1, height: 1 });

/** @type {(classes: string, areas: Area[], view: Area) => SVGElement} */
export const mark = (classes, areas, view) => svg("path", { class: classes, d: outline(areas, view) });

/** @param {string} text */
function tag(text) {
  const width = Math.max(18, 4 * text.length + 2);
  return svg("g", { class: "tag" }, svg("rect", { x: -width / 2, y: -10.5, width, height: 7, rx: 3.5 }), svg("text", { y: -7 }, text));
}

export class Pointer {
  /** @type {Tool | undefined} */
  #tool;
  /** @type {Point | undefined} */
  #cell;
  /** @type {Point | undefined} where the mouse was pressed, until it leaves that cell */
  #pressed;
  #stage;

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
    const { board } = stage;
    set(board.map, {
      tabindex: 0,
      role: "application",
      "aria-label": say("Map. The arrow keys point at a cell, and Enter picks it.", "Karte. Die Pfeiltasten zeigen auf ein Feld, Enter wählt es."),
    });
    board.map.addEventListener("pointermove", (event) => event.pointerType === "mouse" && this.#hover(board.cellAt(event), event.buttons === 1));
    board.map.addEventListener("pointerdown", (event) => (this.#pressed = board.cellAt(event)));
    board.map.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && this.#point(undefined));
    // Not a click: a map that is drawn anew between press and release would swallow it.
    board.map.addEventListener("pointerup", (event) => event.button === 0 && this.#pick(board.cellAt(event), event.pointerType === "mouse"));
    board.map.addEventListener("keydown", (event) => this.#key(event));
    board.onDrawn = () => {
      for (const piece of byId("lineup").querySelectorAll(".piece")) pressable(piece, () => this.choose(piece.getAttribute("data-name") ?? ""));
      this.draw();
    };
  }

  /** @param {Tool | undefined} tool */
  use(tool) {
    [this.#tool, this.#cell] = [tool, undefined];
    this.draw();
  }

  /** @param {string} name */
  choose(name) {
    this.#tool?.choose(name);
  }

  /** Draws the tool's marks, and shows whom it has chosen. */
  draw() {
    const { view, layer } = this.#stage.board;
    const chosen = this.#tool?.chosen();
    for (const each of document.querySelectorAll("[data-name]")) each.classList.toggle("chosen", each.getAttribute("data-name") === chosen);
    for (const piece of byId("field").querySelectorAll(".piece")) {
      piece.querySelector(".tag")?.remove();
      const text = this.#tool?.tag?.(piece.getAttribute("data-name") ?? "");
      if (text) piece.querySelector(".token")?.after(tag(text));
    }
    if (!view || !layer) return;
    const at = this.#stage.figure(chosen)?.at;
    fill(layer, this.#tool?.marks(view), at && mark("chosen", [at], view), this.#cell && mark("cursor", [square(this.#cell)], view));
  }

  /**
   * @param {Point | undefined} cell
   * @param {boolean} dragging
   */
  #hover(cell, dragging) {
    const from = this.#pressed;
    if (dragging && from && !sameCell(cell, from)) {
      this.#pressed = undefined;
      this.#tool?.grab?.(from, this.#nameAt(from));
    }
    this.#point(cell);
  }

  /** @param {Point} cell */
  #nameAt(cell) {
    return placed(this.#stage.scene).findLast((figure) => holds(figure.at, cell))?.name;
  }

  /** @param {Point | undefined} cell */
  #point(cell) {
    if (sameCell(cell, this.#cell)) return;
    this.#cell = cell;
    this.#tool?.point(cell, cell && this.#nameAt(cell));
    this.draw();
  }

  /**
   * @param {Point | undefined} cell
   * @param {boolean} hovers
   */
  #pick(cell, hovers) {
    if (!cell) return;
    const seen = hovers || sameCell(cell, this.#cell);
    this.#point(cell);
    this.#tool?.pick(cell, this.#nameAt(cell), seen);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { view } = this.#stage.board;
    const step = ARROWS.get(event.key);
    if (!view || (!step && event.key !== "Enter" && event.key !== " ")) return;
    event.preventDefault();
    if (!step) return this.#pick(this.#cell, true);
    const from = this.#cell ?? this.#stage.figure(this.#stage.scene.turn)?.at ?? view;
    this.#point({ x: clamp(from.x + step[0], view.x, view.x + view.width - 1), y: clamp(from.y + step[1], view.y, view.y + view.height - 1) });
  }
}
