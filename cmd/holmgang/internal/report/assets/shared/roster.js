// The list of the combatants, side by side, with health and conditions.

import { clamp } from "./area.js";
import { html, say, set, svg } from "./dom.js";

/** @import { Cast } from "./cast.js" */
/** @import { Figure, Gauge, Scene } from "./scene.js" */

/**
 * Returns a heading and a list for each side. An entry's data-name is its combatant's.
 * @param {Scene} scene
 * @param {Cast} cast
 */
export function roster(scene, cast) {
  return cast.sides.flatMap((side) => {
    const entries = scene.figures.flatMap((figure, i) => (figure.side === side ? entry(figure, scene.before[i], scene, cast) : []));
    const heading = html("h3", cast.look(side).class, side, side === scene.winner && ` · ${say("victory", "Sieg")}`);
    return entries.length > 0 ? [heading, html("ul", "", entries)] : [];
  });
}

/** @type {(figure: Figure, was: Figure | undefined, scene: Scene, cast: Cast) => HTMLElement} */
function entry(figure, was, scene, cast) {
  const state = figure.gone ? say("has left", "ist fort") : figure.down && say("cannot fight", "kampfunfähig");
  const marks = figure.conditions?.length ? figure.conditions : [state];
  const item = html("li", `${cast.look(figure.side).class} ${figure.name === scene.turn ? "current" : ""} ${state ? "out" : ""}`,
    cast.badge(figure),
    html("div", "who",
      html("p", "", html("span", "name", figure.name), " ", figure.at && html("span", "quiet cell", `(${figure.at.x}, ${figure.at.y})`)),
      html("p", "marks", marks.map((mark) => mark && condition(mark))),
      figure.summary && html("p", "quiet summary", figure.summary)),
    html("div", "gauges", figure.bars?.map((bar, i) => gauge(bar, was?.bars?.[i]))));
  return set(item, { "data-name": figure.name });
}

/** @param {string} text a condition, and after a comma when it ends */
function condition(text) {
  const [label, ...ends] = text.split(/(?=, )/);
  return set(html("span", "mark", label, html("span", "ends", ends)), { title: text });
}

/**
 * @param {Gauge} bar
 * @param {Gauge} [earlier] counts only if both are rough or both are exact
 */
function gauge(bar, earlier) {
  const was = earlier && !earlier.rough === !bar.rough ? earlier : bar;
  /** @param {number} value */
  const share = (value) => `${clamp((100 * value) / Math.max(1, bar.max), 0, 100)}%`;
  const change = bar.value - was.value;
  const amount = bar.rough ?? [change !== 0 && html("strong", "", `(${change > 0 ? "+" : "−"}${Math.abs(change)}) `), `${bar.value} / ${bar.max}`];
  return html("div", "gauge",
    html("span", "quiet", bar.label),
    html("span", "amount", amount),
    svg("svg", { "aria-hidden": true },
      svg("rect", { class: "lost", width: share(was.value), height: "100%" }),
      svg("rect", { class: "left", width: share(bar.value), height: "100%" })));
}
