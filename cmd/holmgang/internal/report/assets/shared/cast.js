// Tokens: each combatant's short label, in the colour and shape of its side.

import { clamp } from "./area.js";
import { svg } from "./dom.js";

/** @import { Figure } from "./scene.js" */

/** @typedef {{class: string, shape: string}} Look one of looks.json */

/** Knows everyone who appears, so that a token stays the same from scene to scene. */
export class Cast {
  /** @type {string[]} */
  sides = [];
  /** @type {Map<string, string>} */
  #labels = new Map();
  #looks;

  /**
   * @param {Look[]} looks
   * @param {Figure[]} figures
   */
  constructor(looks, figures) {
    this.#looks = looks;
    this.sides = [...new Set(figures.map((figure) => figure.side))];
    const taken = new Set();
    for (const name of new Set(figures.map((figure) => figure.name))) {
      const label = labelsFor(name).find((wish) => !taken.has(wish)) ?? `#${taken.size + 1}`;
      taken.add(label);
      this.#labels.set(name, label);
    }
  }

  /** @param {string} side */
  look(side) {
    return this.#looks[Math.max(0, this.sides.indexOf(side)) % this.#looks.length];
  }

  /**
   * Draws a token into the square from -10 to 10.
   * @param {Figure} figure
   */
  token(figure) {
    const [label, look] = [this.#labels.get(figure.name) ?? "?", this.look(figure.side)];
    return svg("g", { class: `token ${look.class} ${figure.down || figure.gone ? "down" : ""}` },
      svg("path", { class: "shape", d: look.shape }),
      svg("text", { "font-size": [11, 9, 7][label.length - 1] ?? 5.5 }, label));
  }

  /**
   * Draws a token as it stands in the fight: with a bar if it is hurt, and a ring if it is its turn.
   * @param {Figure} figure
   * @param {boolean} current
   */
  piece(figure, current) {
    const health = figure.bars?.[0];
    const bar = { x: -7, y: 7.4, height: 2, rx: 1 };
    return svg("g", {},
      current && svg("circle", { class: "halo", r: 12 }),
      this.token(figure),
      health && !figure.down && health.value < health.max && [
        svg("rect", { class: "wounds", ...bar, width: 14 }),
        svg("rect", { class: "health", ...bar, width: 14 * clamp(health.value / health.max, 0, 1) }),
      ]);
  }

  /**
   * Returns a token to stand beside a name.
   * @param {Figure} figure
   */
  badge(figure) {
    return svg("svg", { class: "badge", viewBox: "-11 -11 22 22", "aria-hidden": true }, this.token(figure));
  }
}

/**
 * Lists the labels that suit a name, the best first: its initial and its number, or else its first letters.
 * @param {string} name
 */
function labelsFor(name) {
  const [initial = "?", ...rest] = name.match(/[\p{L}\p{N}]/gu) ?? [];
  return [initial + (name.match(/(?<=\D)\d{1,3}$/)?.[0] ?? ""), ...rest.map((letter) => initial + letter)];
}
