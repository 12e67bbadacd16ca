// What both pages show of a fight: the moment, the board, the combatants and the clock.

import { Board } from "./board.js";
import { expandable, pressable, redraw } from "./controls.js";
import { Cast } from "./shared/cast.js";
import { clock } from "./shared/clock.js";
import { byId, fill, html, say, set } from "./shared/dom.js";
import { roster } from "./shared/roster.js";

/** @import { Common, LiveFigure, LiveScene } from "./protocol.js" */
/** @import { Look } from "./shared/cast.js" */
/** @import { Scene } from "./shared/scene.js" */

/** Of more combatants, the page says less about each. */
const CROWD = 7;

/** @type {Look[]} */
const looks = await (await fetch("shared/looks.json")).json();

export class Stage {
  board = new Board();
  cast = new Cast(looks, []);
  /** @type {Omit<Scene, "figures"> & {figures: LiveFigure[]}} */
  scene = { time: 0, figures: [], before: [], terrain: [] };
  #dress;
  #explain;

  /**
   * @param {(entry: Element, figure: LiveFigure) => void} [dress] adds to each entry of the roster
   * @param {(figure: LiveFigure) => unknown} [explain] is called when a row of the clock is pressed
   */
  constructor(dress, explain) {
    this.#dress = dress;
    this.#explain = explain;
    set(byId("roster"), { "aria-label": say("Combatants", "Kämpfer") });
  }

  /** @param {string | undefined} name */
  figure(name) {
    return this.scene.figures.find((figure) => figure.name === name);
  }

  /**
   * @param {Common} state
   * @param {boolean} underWay says that the turn in the scene goes on. Otherwise the stage looks ahead to the next
   * @param {boolean} [grid] asks for a map even if nobody is on one
   */
  show(state, underWay, grid = false) {
    const given = state.scene ?? { time: 0 };
    this.#moveTo(underWay ? given : ahead(given));
    const { scene, cast } = this;
    const now = state.game ? moment(scene, state.clock ?? "") : [];
    fill(byId("moment"), now.map((part) => html("span", "", part)));
    document.title = [...now, "holmgang"].join(" · ");

    this.#showClock();
    const sides = roster(scene, cast);
    for (const entry of sides.flatMap((part) => [...part.querySelectorAll("li")])) {
      const figure = this.figure(entry.dataset.name);
      for (const condition of entry.querySelectorAll(".mark")) expandable(condition);
      if (figure) this.#dress?.(entry, figure);
    }
    redraw(byId("roster"), sides.length > 0 ? sides : html("p", "quiet nobody", say("Nobody is here yet.", "Noch ist niemand da.")));
    byId("roster").classList.toggle("crowded", scene.figures.length > CROWD);
    byId("roster").style.setProperty("--rows", `${scene.figures.reduce((rows, figure) => rows + (figure.bars?.length || 1), 0)}`);
    byId("board").classList.toggle("crowded", scene.figures.length > CROWD);
    this.board.show(scene, cast, grid);
  }

  #showClock() {
    const order = clock(this.scene, this.cast);
    for (const row of order?.drawing.flatMap((part) => [...part.querySelectorAll("li")]) ?? []) {
      const figure = this.figure(row.dataset.name);
      if (figure && this.#explain) pressable(set(row, { title: say(`When ${figure.name} acts`, `Wann ${figure.name} dran ist`) }), () => this.#explain?.(figure));
    }
    redraw(set(byId("order"), { "aria-label": order?.title, hidden: order ? undefined : "" }), order?.drawing);
  }

  /**
   * Keeps what the figures were until they change again, so that a blow and a move stay in sight.
   * @param {LiveScene} next
   */
  #moveTo(next) {
    const figures = next.figures ?? [];
    const same = JSON.stringify(figures) === JSON.stringify(this.scene.figures);
    const names = new Set(figures.map((figure) => figure.name));
    const goesOn = next.running && this.scene.running && this.scene.figures.every((figure) => names.has(figure.name));
    const before = same ? this.scene.before : figures.map(({ name }) => (goesOn ? this.figure(name) : undefined));
    this.scene = { ...next, turn: next.running && !next.over ? next.turn : undefined, figures, before, terrain: next.terrain ?? [] };
    this.cast = new Cast(looks, figures);
  }
}

/** @type {(scene: LiveScene) => LiveScene} */
function ahead(scene) {
  const due = scene.over ? undefined : scene.figures?.find((figure) => figure.name === scene.next)?.due;
  return { ...scene, turn: scene.next, time: due ?? scene.time };
}

/**
 * @param {Scene} scene
 * @param {string} unit the word for a round or a tick
 */
function moment(scene, unit) {
  if (!scene.running) return [say("Before the fight", "Vor dem Kampf")];
  const now = `${unit} ${scene.time}`;
  if (scene.over) return [now, outcome(scene)];
  return scene.turn ? [now, scene.turn] : [now];
}

/** @param {Scene} scene */
export const outcome = ({ winner }) => (winner ? say(`Victory for ${winner}`, `Sieg für ${winner}`) : say("The fight is over", "Der Kampf ist vorbei"));
