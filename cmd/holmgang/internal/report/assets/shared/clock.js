// Who acts when: the tick bar, or the order of a round.

import { clamp } from "./area.js";
import { html, say, set, svg } from "./dom.js";

/** @import { Cast } from "./cast.js" */
/** @import { Figure, Scene } from "./scene.js" */

/** How many ticks the bar shows on either side of the present. */
const TICKS = { past: 3, future: 9 };

/**
 * Returns the heading and the drawing of a scene's clock, or nothing while nobody is due. A row's data-name is its combatant's.
 * @param {Scene} scene
 * @param {Cast} cast
 */
export function clock(scene, cast) {
  const figures = scene.figures.filter((figure) => figure.due !== undefined).sort((a, b) => (a.place ?? 0) - (b.place ?? 0));
  if (!scene.running || figures.length === 0) return undefined;
  /** @type {(figure: Figure, content: Element) => HTMLElement} */
  const row = (figure, content) => set(html("li", `${cast.look(figure.side).class} ${standing(figure, scene)}`,
    cast.badge(figure), html("span", "name", figure.name), content), { "data-name": figure.name });
  if (scene.clock !== "tick") {
    const words = { current: say("now", "jetzt"), next: say("next", "als Nächstes"), acted: say("has acted", "hat gehandelt"), waiting: "" };
    const rows = figures.map((figure) => row(figure, html("span", "quiet", words[standing(figure, scene)])));
    return { title: say("Order of the round", "Reihenfolge der Runde"), drawing: [html("ol", "rounds", rows)] };
  }
  const { scale, lane } = tickBar(scene.time);
  return {
    title: say("Tick bar", "Tickleiste"),
    drawing: [
      html("ol", "ticks", html("li", "", html("span", ""), html("span", ""), scale), figures.map((figure) => row(figure, lane(figure)))),
      html("p", "quiet", say("● acted   ○ due", "● hat gehandelt   ○ ist dran")),
    ],
  };
}

/** @type {(figure: Figure, scene: Scene) => "current" | "next" | "acted" | "waiting"} */
function standing({ name, acted }, scene) {
  if (name === scene.turn) return "current";
  if (name === scene.next && !scene.over) return "next";
  return acted === scene.time ? "acted" : "waiting";
}

/**
 * Returns the numbers of the ticks around the present, and a function that draws a combatant's lane beneath them.
 * @param {number} time
 */
function tickBar(time) {
  const [first, span] = [Math.max(0, time - TICKS.past), TICKS.past + TICKS.future];
  const ticks = Array.from({ length: span + 1 }, (_, i) => first + i);
  /** @param {number} tick */
  const x = (tick) => `${(100 * clamp(tick - first, 0, span)) / span}%`;
  /** @param {number} tick */
  const now = (tick) => (tick === time ? "now" : "");
  /** @param {number} tick */
  const minor = (tick) => (tick - time) % 3 !== 0;
  const numbers = ticks.filter((tick) => first + span < 100 || !minor(tick))
    .map((tick) => svg("text", { class: minor(tick) ? "minor" : now(tick), x: x(tick), y: 16 }, `${tick}`));
  /** @param {Figure} figure */
  const lane = ({ acted, due = time }) => svg("svg", { class: "lane", role: "img", "aria-label": `${say("due on tick", "dran in Tick")} ${due}` },
    ticks.map((tick) => svg("line", { class: now(tick), x1: x(tick), x2: x(tick), y1: -2, y2: 26 })),
    svg("line", { class: "waits", x1: x(acted ?? due), x2: x(due), y1: 12, y2: 12 }),
    acted !== undefined && acted >= first && svg("circle", { cx: x(acted), cy: 12, r: 4 }),
    due <= first + span ? svg("circle", { class: "due", cx: x(due), cy: 12, r: 4 }) : svg("text", { x: "96%", y: 8 }, `→ ${due}`));
  return { scale: svg("svg", { class: "lane", "aria-hidden": true }, numbers), lane };
}
