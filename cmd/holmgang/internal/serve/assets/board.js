// The live map: which cells it shows, and how tokens move. Without a grid it lines the sides up instead.

import { iconButton } from "./controls.js";
import { around, grown, holds, middle, union, unionOf } from "./shared/area.js";
import { byId, fill, html, say, set, svg } from "./shared/dom.js";
import { drawMap, legend, placed } from "./shared/map.js";

/** @import { Area, Point } from "./shared/area.js" */
/** @import { Cast } from "./shared/cast.js" */
/** @import { Scene } from "./shared/scene.js" */

/** The side of a cell and the room for the axes, in rem. */
const CELL = { least: 0.6, most: 3.5, axes: 1.75 };
const ZOOM = { step: 1.4, least: -3, most: 5 };
const EMPTY_GRID = { x: 0, y: 0, width: 14, height: 9 };
const GLIDE = { duration: 350, easing: "ease-in-out" };

export class Board {
  map = byId("map", SVGSVGElement);
  /** @type {Area | undefined} the cells that are shown, if there is a map */
  view;
  /** @type {SVGGElement | undefined} for marks beneath the tokens */
  layer;
  /** Called whenever the board has been drawn anew. */
  onDrawn = () => {};

  /** @type {{scene: Scene, cast: Cast, grid: boolean} | undefined} */
  #shown;
  #zoom = 0;
  /** @type {string | undefined} who is kept in view, until the turn passes, in place of the one whose turn it is */
  #sought;
  /** What the view was chosen for. */
  #fitted = "";

  constructor() {
    set(this.map, { "aria-label": say("Map; the list of combatants gives each one's cell", "Karte; die Liste der Kämpfer nennt ihre Felder") });
    /** @param {number} by */
    const zoom = (by) => () => {
      this.#zoom = Math.max(ZOOM.least, Math.min(ZOOM.most, this.#zoom + by));
      this.#draw();
    };
    fill(byId("zoom"), iconButton("minus", say("Show more of the map", "Mehr von der Karte zeigen"), zoom(-1)),
      iconButton("plus", say("Show the map closer", "Die Karte näher zeigen"), zoom(1)));
    new ResizeObserver(() => requestAnimationFrame(() => this.#draw())).observe(this.map);
  }

  /**
   * @param {Scene} scene
   * @param {Cast} cast
   * @param {boolean} grid asks for a map even if nobody is on one
   */
  show(scene, cast, grid) {
    const moved = scene.before !== this.#shown?.scene.before;
    if (scene.turn !== this.#shown?.scene.turn) this.#sought = undefined;
    this.#shown = { scene, cast, grid };
    this.#draw();
    if (moved && !matchMedia("(prefers-reduced-motion: reduce)").matches) this.#glide(scene);
  }

  /**
   * Brings a combatant into view, if it is not.
   * @param {string} name
   */
  seek(name) {
    const at = this.#shown && placed(this.#shown.scene).find((figure) => figure.name === name)?.at;
    if (!at || !this.view || covers(this.view, at)) return;
    this.#sought = name;
    this.#draw();
  }

  /**
   * Returns the cell under a pointer.
   * @param {MouseEvent} event
   * @returns {Point | undefined}
   */
  cellAt({ clientX, clientY }) {
    if (!this.view) return undefined;
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.map.getScreenCTM()?.inverse());
    const cell = { x: this.view.x + Math.floor(x), y: this.view.y + Math.floor(y) };
    return holds(this.view, cell) ? cell : undefined;
  }

  #draw() {
    if (!this.#shown) return;
    const { scene, cast, grid } = this.#shown;
    const wanted = scene.view ?? (grid ? EMPTY_GRID : undefined);
    byId("board").classList.toggle("gridless", !wanted);
    this.view = wanted && this.#viewOf(wanted, scene);
    this.layer = this.view && drawMap(this.map, scene, this.view, cast);
    fill(byId("legend"), wanted
      ? scene.cell && legend(scene)
      : scene.figures.length > 0 && say("No map: everyone can reach everyone.", "Keine Karte: Jeder erreicht jeden."));
    fill(byId("lineup"), !wanted && lineup(scene, cast));
    this.onDrawn();
  }

  /**
   * Fills the map's room with cells around those that are wanted. It holds still while everyone stays well inside.
   * @param {Area} wanted
   * @param {Scene} scene
   */
  #viewOf(wanted, scene) {
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    const box = this.map.getBoundingClientRect();
    const [width, height] = [box.width, box.height].map((side) => Math.max(CELL.most, side / rem - CELL.axes));
    const standing = placed(scene);
    const focus = (standing.find((figure) => figure.name === (this.#sought ?? scene.turn)) ?? standing.at(0))?.at;
    const crowd = unionOf(standing.map((figure) => figure.at));
    const fitted = JSON.stringify([width, height, this.#zoom, scene.running]);
    const kept = this.#zoom > 0 ? focus : crowd;
    if (this.view && fitted === this.#fitted && (!kept || covers(this.view, scene.running ? grown(kept, 1) : kept))) return this.view;
    this.#fitted = fitted;

    const whole = scene.running ? wanted : withRoom(wanted);
    const cell = Math.max(CELL.least, Math.min(CELL.most, width / whole.width, height / whole.height)) * ZOOM.step ** this.#zoom;
    const size = { width: Math.max(3, Math.round(width / cell)), height: Math.max(3, Math.round(height / cell)) };
    const fits = size.width >= wanted.width && size.height >= wanted.height && (!focus || covers(whole, focus));
    const centre = fits ? whole : focus ?? whole;
    return around(grown(centre, Math.max(size.width, size.height)), middle(centre), size);
  }

  /** @param {Scene} scene */
  #glide(scene) {
    for (const piece of this.map.querySelectorAll(".piece")) {
      const index = scene.figures.findIndex((figure) => figure.name === piece.getAttribute("data-name"));
      const [from, to] = [scene.before[index]?.at, scene.figures[index].at];
      if (from && to) piece.animate({ translate: [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"] }, GLIDE);
    }
  }
}

/**
 * Returns an area with room around it for setting a scene.
 * @param {Area} area
 */
const withRoom = (area) => union(grown(area, 1), around(grown(area, EMPTY_GRID.width), middle(area), EMPTY_GRID));

/** @type {(outer: Area, inner: Area) => boolean} */
const covers = (outer, inner) => holds(outer, inner) && holds(outer, { x: inner.x + inner.width - 1, y: inner.y + inner.height - 1 });

/**
 * Returns a rank of tokens for each side.
 * @param {Scene} scene
 * @param {Cast} cast
 */
function lineup(scene, cast) {
  return cast.sides.map((side) => {
    const members = scene.figures.filter((figure) => figure.side === side && !figure.gone);
    return members.length > 0 && html("div", "rank", members.map((figure) => set(html("div", "piece",
      svg("svg", { viewBox: "-14 -14 28 28", "aria-hidden": true }, cast.piece(figure, figure.name === scene.turn)),
      html("span", "name", figure.name)), { "data-name": figure.name })));
  });
}
