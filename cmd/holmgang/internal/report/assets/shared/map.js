// The map: ground, tokens and numbered axes.

import { middle } from "./area.js";
import { fill, say, set, svg } from "./dom.js";
import { GROUNDS } from "./scene.js";

/** @import { Area } from "./area.js" */
/** @import { Cast } from "./cast.js" */
/** @import { Figure, Scene } from "./scene.js" */

// In pixels. The room is for a map that is not laid out yet.
const AXIS = { font: 12, room: 300 };

/**
 * Returns those who are on the map, in the order in which they are drawn: the fallen lie beneath the others.
 * @param {Scene} scene
 */
export const placed = (scene) => /** @type {(Figure & {at: Area})[]} */ (scene.figures.filter((figure) => figure.at && !figure.gone))
  .sort((a, b) => Number(!a.down) - Number(!b.down));

/**
 * Counts an area from the view's corner, as all drawing does: a browser's geometry is too coarse for cells far from the origin.
 * @type {(area: Area, view: Area) => Area}
 */
export const inView = (area, view) => ({ ...area, x: area.x - view.x, y: area.y - view.y });

/**
 * Returns the SVG path that covers some areas.
 * @type {(areas: Area[], view: Area) => string}
 */
export const outline = (areas, view) => areas.map(({ x, y, width, height }) => `M${x - view.x} ${y - view.y}h${width}v${height}h${-width}z`).join("");

/** @type {(scene: Scene, ground: number) => Area[]} */
const groundOf = (scene, ground) => scene.terrain.filter((patch) => patch[0] === ground).map(([, x, y, width, height]) => ({ x, y, width, height }));

/**
 * Draws the cells of a view. It returns an empty layer between the ground and the tokens, whose unit is a cell.
 * @param {SVGSVGElement} map
 * @param {Scene} scene
 * @param {Area} view
 * @param {Cast} cast
 */
export function drawMap(map, scene, view, cast) {
  const frame = { width: view.width, height: view.height };
  const layer = svg("g", {});
  fill(map,
    svg("defs", {},
      svg("pattern", { id: "cells", width: 1, height: 1, patternUnits: "userSpaceOnUse" }, svg("path", { d: "M0 0h1v1H0z" })),
      svg("pattern", { id: "hatch", width: 0.25, height: 0.25, patternUnits: "userSpaceOnUse", patternTransform: "rotate(45)" },
        svg("path", { d: "M.1 0v.25" }))),
    svg("svg", frame,
      svg("rect", { class: "floor", ...frame }),
      GROUNDS.map((name, ground) => svg("path", { class: name, d: outline(groundOf(scene, ground), view) })),
      layer,
      scene.figures.map((figure, i) => trail(figure, scene.before[i], view, cast)),
      placed(scene).map((figure) => piece(figure, inView(figure.at, view), figure.name === scene.turn, cast))),
    axes(map, view));
  return layer;
}

/**
 * Says what the map's cells and grounds mean.
 * @param {Scene} scene
 */
export function legend(scene) {
  const meanings = { wall: say("solid: wall", "gefüllt: Wand"), difficult: say("hatched: difficult ground", "schraffiert: schwieriges Gelände") };
  const grounds = GROUNDS.filter((_, ground) => groundOf(scene, ground).length > 0).map((name) => meanings[name]);
  return [`${say("1 cell =", "1 Feld =")} ${scene.cell}`, ...grounds].join(" · ");
}

/** @type {(figure: Figure, was: Figure | undefined, view: Area, cast: Cast) => SVGElement | undefined} */
function trail(figure, was, view, cast) {
  if (!figure.at || !was?.at || figure.gone) return undefined;
  const [from, to] = [middle(inView(was.at, view)), middle(inView(figure.at, view))];
  return svg("line", { class: `trail ${cast.look(figure.side).class}`, x1: from.x, y1: from.y, x2: to.x, y2: to.y });
}

/** @type {(figure: Figure, at: Area, current: boolean, cast: Cast) => SVGElement} */
function piece(figure, at, current, cast) {
  const { x, y } = middle(at);
  return svg("g", { class: "piece", "data-name": figure.name },
    svg("g", { transform: `translate(${x} ${y}) scale(${at.width / 20})` }, svg("title", {}, figure.name), cast.piece(figure, current)));
}

/**
 * Numbers the columns above the map and the rows to its left, as densely as they can be read, and makes room for that.
 * @param {SVGSVGElement} map
 * @param {Area} view
 */
function axes(map, view) {
  const box = map.getBoundingClientRect();
  const room = { width: box.width || AXIS.room, height: parseFloat(getComputedStyle(map).maxHeight) || box.height || AXIS.room };
  const size = AXIS.font * Math.max(view.width / room.width, view.height / room.height); // of a numeral, in cells
  /** @type {(first: number, count: number) => number} */
  const widest = (first, count) => 0.65 * size * Math.max(`${first}`.length, `${first + count - 1}`.length);
  /**
   * Scaled down from a legible font, since browsers enlarge a tiny one.
   * @type {(axis: string, number: number, x: number, y: number) => SVGElement}
   */
  const numeral = (axis, number, x, y) => svg("text",
    { class: axis, "font-size": AXIS.font, transform: `translate(${x} ${y}) scale(${size / AXIS.font})` }, `${number}`);
  const across = widest(view.x, view.width);
  const [left, top, right] = [widest(view.y, view.height) + size / 2, 1.5 * size, Math.max(0, (across - 1) / 2)];
  set(map, { viewBox: `${-left} ${-top} ${left + view.width + right} ${top + view.height + size / 2}` });
  return svg("g", { id: "axes" },
    roundNumbers(view.x, view.width, across + size / 2).map((x) => numeral("x", x, x - view.x + 0.5, -0.8 * size)),
    roundNumbers(view.y, view.height, 1.3 * size).map((y) => numeral("y", y, -0.4 * size, y - view.y + 0.5)));
}

/**
 * Picks round numbers from a range that lie at least so far apart.
 * @type {(first: number, count: number, least: number) => number[]}
 */
function roundNumbers(first, count, least) {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(least)));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
  const start = Math.ceil(first / step) * step;
  const round = Array.from({ length: Math.ceil((first + count - start) / step) }, (_, i) => start + i * step);
  return round.length > 0 ? round : [first];
}
