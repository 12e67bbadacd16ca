// Draws the sides' chances to win over the steps of a replay, with the marks of a review. Start at Curve.

import { byId, fill, html, set, svg } from "./shared/dom.js";

/** @import { Cast } from "./shared/cast.js" */

/**
 * A side's chance after a step, also in words; and a turn that lost some of it. review.go defines both.
 * @typedef {{side: string, chance: number, text: string}} Share
 * @typedef {{sign: string, line: string, verdict: string, reason?: string}} Mark
 * @typedef {{fight?: number, chances?: Share[], marks?: Mark[]}} Reviewed
 */

/** The chances as bands on top of each other. What they leave free is the chance of a draw. */
export class Curve {
  #steps;
  #cast;
  #cursor = svg("line", { class: "cursor", y1: 0, y2: "100%" });

  /**
   * @param {Reviewed[]} steps
   * @param {Cast} cast
   * @param {(index: number) => void} show goes to a step
   */
  constructor(steps, cast, show) {
    this.#steps = steps;
    this.#cast = cast;
    byId("outlook").hidden = !steps.some((step) => step.chances);
    const chart = byId("curve", SVGSVGElement);
    const marks = steps.flatMap((step, index) => (step.marks ?? []).map((mark) => ({ ...mark, index })));
    fill(chart,
      svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, this.#fights().flatMap((fight) => this.#bands(fight))),
      svg("line", { class: "even", x1: 0, x2: "100%", y1: "50%", y2: "50%" }),
      [100, 50, 0].map((level) => svg("text", { class: "level", x: -6, y: `${100 - level}%` }, `${level}`)),
      this.#cursor,
      marks.map((mark) => svg("svg", { class: "mark", x: `${this.#across(mark.index)}%` },
        svg("title", {}, `${mark.line}\n${mark.verdict}`), svg("line", { y1: -4, y2: "100%" }), svg("circle", { cy: -13, r: 10 }), svg("text", { y: -13 }, mark.sign))));
    chart.addEventListener("click", (event) => {
      const box = chart.getBoundingClientRect();
      show(Math.round((event.clientX - box.x) / box.width * (steps.length - 1)));
    });
    byId("marks").hidden = marks.length === 0;
    fill(byId("marked"), marks.map((mark) => {
      const button = html("button", "", html("span", "quiet", `${mark.index + 1}`), verdict(mark));
      button.addEventListener("click", () => show(mark.index));
      return html("li", "", button);
    }));
  }

  /** @param {number} index */
  point(index) {
    set(this.#cursor, { x1: `${this.#across(index)}%`, x2: `${this.#across(index)}%` });
    const shares = this.#cast.sides.flatMap((side) => this.#steps[index].chances?.find((share) => share.side === side) ?? []);
    fill(byId("chances"), shares.map(({ side, text }) => {
      const look = this.#cast.look(side);
      return html("li", look.class, svg("svg", { viewBox: "-11 -11 22 22", "aria-hidden": true }, svg("path", { d: look.shape })), `${side} `, html("strong", "", text));
    }));
  }

  /** @param {number} index */
  #across(index) {
    return 100 * index / Math.max(1, this.#steps.length - 1);
  }

  /** Returns the steps that have chances, apart for each fight. */
  #fights() {
    const known = [...this.#steps.keys()].filter((index) => this.#steps[index].chances);
    return [...new Set(known.map((index) => this.#steps[index].fight))].map((fight) => known.filter((index) => this.#steps[index].fight === fight));
  }

  /** @param {number[]} fight */
  #bands(fight) {
    let below = fight.map(() => 0);
    return this.#cast.sides.map((side) => {
      const above = fight.map((index, i) => below[i] + (this.#steps[index].chances?.find((share) => share.side === side)?.chance ?? 0));
      /** @param {number[]} heights */
      const edge = (heights) => heights.map((height, i) => `${this.#across(fight[i])},${100 - 100 * height}`);
      const band = svg("g", { class: this.#cast.look(side).class },
        svg("polygon", { points: [...edge(above), ...edge(below).reverse()].join(" ") }),
        below.some((height) => height > 0) && svg("polyline", { points: edge(below).join(" ") }));
      below = above;
      return band;
    });
  }
}

/** @param {Mark} mark */
export const verdict = (mark) => html("span", "", html("strong", "", `${mark.line} ${mark.sign}`), `\n${mark.verdict}`, mark.reason && html("span", "quiet", `\n${mark.reason}`));
