// Steps through the replay in #data, whose shape replay.go and scene.go define. Start at show.

import { Curve, verdict } from "./curve.js";
import { around, clamp, grown, middle, overlap, unionOf } from "./shared/area.js";
import { Cast } from "./shared/cast.js";
import { clock } from "./shared/clock.js";
import { byId, fill, html, say, set } from "./shared/dom.js";
import { drawMap, legend, placed } from "./shared/map.js";
import { explained, told } from "./shared/note.js";
import { roster } from "./shared/roster.js";

/** @import { Reviewed } from "./curve.js" */
/** @import { Area } from "./shared/area.js" */
/** @import { Look } from "./shared/cast.js" */
/** @import { Note } from "./shared/note.js" */
/** @import { Figure, Header, Patch, Scene } from "./shared/scene.js" */

/**
 * What was narrated, and the figures and patches that differ from the step before. A note's rule counts from 1.
 * @typedef {Header & Reviewed & {notes: (Note & {rule?: number})[], figures?: Record<number, Figure>, terrain?: Patch[]}} Step
 */

/** @type {{steps: Step[], rules: string[], looks: Look[], clock: string}} */
const { steps, rules, looks, clock: clockName } = JSON.parse(byId("data").textContent);

const CLOSE_UP = { width: 17, height: 13 };
const WIDEST_WHOLE_VIEW = 40;
const ARENA_MARGIN = 4;

const appearances = steps.flatMap((step) => Object.values(step.figures ?? {}));
const cast = new Cast(looks, appearances);
const curve = new Curve(steps, cast, show);
const slider = byId("slider", HTMLInputElement);

/**
 * Adds up the changes through one step.
 * @param {number} index
 * @returns {Scene}
 */
function sceneAt(index) {
  /** @type {Figure[]} */
  const figures = [];
  /** @type {Map<string, Patch>} */
  const terrain = new Map();
  /** @type {Figure[]} */
  let before = [];
  for (const step of steps.slice(0, index + 1)) {
    before = [];
    for (const [i, figure] of Object.entries(step.figures ?? {})) [before[+i], figures[+i]] = [figures[+i], figure];
    for (const patch of step.terrain ?? []) {
      if (!terrain.delete(String(patch))) terrain.set(String(patch), patch);
    }
  }
  return { ...steps[index], figures, before, terrain: [...terrain.values()] };
}

// The narration

/** @param {Step} step */
function moment(step) {
  const inTurn = step.running && step.turn && !step.notes.some((note) => note.tone === "opening");
  return inTurn ? `${clockName} ${step.time} · ${step.turn}` : "";
}

/** @param {number} index */
function drawNotes(index) {
  const step = steps[index];
  byId("moment").textContent = moment(step) || `${say("Step", "Schritt")} ${index + 1}`;
  const spansTime = step.running && step.notes.some((note) => note.time !== step.time);
  fill(byId("notes"), step.notes.map((note, i) => html("li", "",
    spansTime && note.time !== step.notes[i - 1]?.time && html("p", "kicker", `${clockName} ${note.time}`),
    told(note),
    explained(note, note.rule ? rules[note.rule - 1] : undefined))),
  step.marks?.map((mark) => html("li", "", html("p", "verdict", verdict(mark)))));
}

function drawLog() {
  fill(byId("log"), steps.map((step, index) => {
    const text = step.notes.map((note) => [note.sentence ?? note.why?.[0], note.figures].filter(Boolean).join(": ")).join("\n");
    const button = html("button", "", html("span", "quiet", `${index + 1}`), html("span", "", html("p", "kicker", moment(step)), text));
    button.addEventListener("click", () => {
      show(index);
      slider.focus();
      scrollTo(0, 0);
    });
    return html("li", "", button);
  }));
}

// The scene

const wholeView = unionOf(steps.map((step) => step.view));
const arena = unionOf(appearances.map((figure) => figure.at));

/**
 * Holds the map still over all steps: all of it if it is small, or else the part where anyone ever stands.
 * @param {Area} view that of one step
 */
function wideView(view) {
  if (wholeView && Math.max(wholeView.width, wholeView.height) <= WIDEST_WHOLE_VIEW) return wholeView;
  return (arena && overlap(grown(arena, ARENA_MARGIN), view)) ?? view;
}

/** @param {Scene} scene */
function drawBoard(scene) {
  byId("board").hidden = !scene.view;
  if (!scene.view) return;
  const focus = placed(scene).find((figure) => figure.name === scene.turn) ?? placed(scene).at(-1);
  const wide = wideView(scene.view);
  byId("zoom").hidden = wide.width <= CLOSE_UP.width && wide.height <= CLOSE_UP.height;
  const view = byId("close", HTMLInputElement).checked && focus ? around(wide, middle(focus.at), CLOSE_UP) : wide;
  drawMap(byId("map", SVGSVGElement), scene, view, cast);
  byId("legend").textContent = legend(scene);
}

/** @param {Scene} scene */
function drawCombatants(scene) {
  byId("cast").hidden = scene.figures.length === 0;
  fill(byId("roster"), roster(scene, cast));
  const order = clock(scene, cast);
  byId("clock").hidden = !order;
  fill(byId("clock-title"), order?.title);
  fill(byId("order"), order?.drawing);
}

// The controls

const shown = () => slider.valueAsNumber - 1;
const moves = { first: () => 0, back: () => shown() - 1, forward: () => shown() + 1, last: () => steps.length - 1 };
const keys = new Map([["Home", moves.first], ["ArrowLeft", moves.back], ["ArrowRight", moves.forward], ["End", moves.last]]);
/** @param {number} index */
const within = (index) => clamp(index, 0, steps.length - 1);

/** @param {number} wanted */
function show(wanted) {
  const index = within(wanted);
  slider.valueAsNumber = index + 1;
  set(slider, { "aria-valuetext": `${index + 1} ${say("of", "von")} ${steps.length}` });
  byId("count").textContent = `${index + 1} / ${steps.length}`;
  // aria-disabled, because a disabled button would drop the focus.
  for (const [id, move] of Object.entries(moves)) set(byId(id), { "aria-disabled": within(move()) === index });
  const scene = sceneAt(index);
  curve.point(index);
  drawNotes(index);
  drawBoard(scene);
  drawCombatants(scene);
}

for (const [id, move] of Object.entries(moves)) byId(id).addEventListener("click", () => show(move()));
for (const id of ["slider", "close"]) byId(id).addEventListener("input", () => show(shown()));
addEventListener("resize", () => drawBoard(sceneAt(shown())));
byId("transcript").addEventListener("toggle", drawLog, { once: true });
addEventListener("keydown", (event) => {
  const move = keys.get(event.key);
  if (!move || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  show(move());
});

set(slider, { max: steps.length });
show(0);
