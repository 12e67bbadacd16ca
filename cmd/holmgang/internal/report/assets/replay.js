"use strict";

// Steps through the replay in #data, whose shape replay.go and stage.go define. Start at show.
// All text reaches the page as text nodes, never as markup.

const byId = (id) => document.getElementById(id);
const { steps, rules, looks, words } = JSON.parse(byId("data").textContent);

const CLOSE_UP = { width: 17, height: 13 };
const WIDEST_WHOLE_VIEW = 40;
const ARENA_MARGIN = 4;
// In pixels; mapHeight is the max-height of #map.
const AXIS = { font: 12, mapHeight: 416, leastRoom: 300 };
const GROUNDS = ["wall", "difficult"];

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children.flat().filter(Boolean));
  return element;
}

const html = (tag, className, ...children) => fill(document.createElement(tag), { class: className }, children);
const svg = (tag, attributes, ...children) => fill(document.createElementNS(byId("map").namespaceURI, tag), attributes, children);
const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

// The scene

/** Adds up the changes through one step. `before` holds what that step's changed figures were. */
function sceneAt(index) {
  const figures = [];
  const terrain = new Map();
  let before = [];
  for (const step of steps.slice(0, index + 1)) {
    before = [];
    for (const [i, figure] of Object.entries(step.figures ?? {})) [before[i], figures[i]] = [figures[i], figure];
    for (const patch of step.terrain ?? []) {
      if (!terrain.delete(String(patch))) terrain.set(String(patch), patch);
    }
  }
  return { ...steps[index], figures, before, terrain: [...terrain.values()] };
}

/** Gives each name a short label that no other has: its initial and its number, or else its first letters. */
function labelAll(names) {
  const labels = new Map();
  const taken = new Set();
  for (const name of names) {
    const [initial = "?", ...rest] = name.match(/[\p{L}\p{N}]/gu) ?? [];
    const wishes = [initial + (name.match(/(?<=\D)\d{1,3}$/)?.[0] ?? ""), ...rest.map((letter) => initial + letter)];
    const label = wishes.find((wish) => !taken.has(wish)) ?? `#${labels.size + 1}`;
    taken.add(label);
    labels.set(name, label);
  }
  return labels;
}

const appearances = steps.flatMap((step) => Object.values(step.figures ?? {}));
const labels = labelAll(new Set(appearances.map((figure) => figure.name)));
const sides = [...new Set(appearances.map((figure) => figure.side))];
const lookOf = (side) => looks[sides.indexOf(side) % looks.length];
const classOf = (figure, scene) => `${lookOf(figure.side).class} ${figure.name === scene.turn ? "current" : ""}`;

function token(figure) {
  const label = labels.get(figure.name);
  return svg("g", { class: `token ${lookOf(figure.side).class} ${figure.down || figure.gone ? "down" : ""}` },
    svg("path", { class: "shape", d: lookOf(figure.side).shape }),
    svg("text", { "font-size": [11, 9, 7][label.length - 1] ?? 5.5 }, label));
}

const badge = (figure) => svg("svg", { class: "badge", viewBox: "-11 -11 22 22", "aria-hidden": true }, token(figure));

// The narration

function moment(step) {
  const inTurn = step.running && step.turn && !step.notes.some((note) => note.tone === "opening");
  return inTurn ? `${words.clock} ${step.time} · ${step.turn}` : "";
}

function withDice(figures) {
  return figures.split(/\[([^[\]]*)\]/).map((part, i) => (i % 2 ? html("span", "die", part.trim()) : part));
}

function oddsChart({ caveat, caption, bars = [], figures }) {
  const rows = bars.flatMap(({ label, chance, length }) => {
    const bar = html("span", "length");
    bar.style.width = `${100 * length}%`;
    return [html("span", "", label), html("span", "", chance), bar];
  });
  return html("div", "",
    [caveat, caption].map((text) => text && html("p", "quiet", text)),
    html("div", "histogram", rows),
    figures.map((figure) => html("p", "", figure)));
}

function drawNotes(scene, index) {
  byId("moment").textContent = moment(scene) || `${words.step} ${index + 1}`;
  const spansTime = scene.running && scene.notes.some((note) => note.time !== scene.time);
  const list = document.createDocumentFragment();
  scene.notes.forEach((note, i) => list.append(html("li", "",
    spansTime && note.time !== scene.notes[i - 1]?.time && html("p", "kicker", `${words.clock} ${note.time}`),
    html("p", `line ${note.tone ?? ""}`, html("span", "", note.sentence), note.figures && html("span", "figures", withDice(note.figures))),
    note.odds && oddsChart(note.odds),
    (note.why ?? []).map((why) => html("p", "quiet", why)),
    note.rule && html("p", "rule", rules[note.rule - 1]))));
  byId("notes").replaceChildren(list);
}

function drawLog() {
  byId("log").replaceChildren(...steps.map((step, index) => {
    const told = step.notes.map((note) => [note.sentence ?? note.why?.[0], note.figures].filter(Boolean).join(": ")).join("\n");
    const button = html("button", "", html("span", "quiet", `${index + 1}`), html("span", "", html("p", "kicker", moment(step)), told));
    button.addEventListener("click", () => {
      show(index);
      byId("slider").focus();
      scrollTo(0, 0);
    });
    return html("li", "", button);
  }));
}

// The map

function union(a, b) {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return { x, y, width: Math.max(a.x + a.width, b.x + b.width) - x, height: Math.max(a.y + a.height, b.y + b.height) - y };
}

function overlap(a, b) {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const area = { x, y, width: Math.min(a.x + a.width, b.x + b.width) - x, height: Math.min(a.y + a.height, b.y + b.height) - y };
  return area.width > 0 && area.height > 0 ? area : null;
}

const middle = (area) => ({ x: area.x + area.width / 2, y: area.y + area.height / 2 });
const grown = ({ x, y, width, height }, by) => ({ x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by });
const unionOf = (areas) => areas.filter(Boolean).reduce((whole, area) => (whole ? union(whole, area) : area), null);
const wholeView = unionOf(steps.map((step) => step.view));
const arena = unionOf(appearances.map((figure) => figure.at));

/** Holds the map still over all steps: all of it if it is small, or else the part where anyone ever stands. */
function wideView(scene) {
  if (Math.max(wholeView.width, wholeView.height) <= WIDEST_WHOLE_VIEW) return wholeView;
  return (arena && overlap(grown(arena, ARENA_MARGIN), scene.view)) ?? scene.view;
}

function closeView(view, focus) {
  const [width, height] = [Math.min(CLOSE_UP.width, view.width), Math.min(CLOSE_UP.height, view.height)];
  return {
    x: clamp(Math.floor(focus.x - width / 2), view.x, view.x + view.width - width),
    y: clamp(Math.floor(focus.y - height / 2), view.y, view.y + view.height - height),
    width,
    height,
  };
}

function trail(figure, was) {
  if (!figure.at || !was?.at || figure.gone) return null;
  const [from, to] = [middle(was.at), middle(figure.at)];
  return svg("line", { class: `trail ${lookOf(figure.side).class}`, x1: from.x, y1: from.y, x2: to.x, y2: to.y });
}

function piece(figure, scene) {
  const { x, y } = middle(figure.at);
  return svg("g", { transform: `translate(${x} ${y}) scale(${figure.at.width / 20})` },
    svg("title", {}, figure.name),
    figure.name === scene.turn && svg("circle", { class: "halo", r: 12.5 }),
    token(figure));
}

/**
 * Numbers the columns above the map and the rows to its left, as densely as they can be read, and makes room for that.
 * @param {{x: number, y: number, width: number, height: number}} view the cells that are shown
 */
function drawAxes(view) {
  const room = { width: byId("map").getBoundingClientRect().width || AXIS.leastRoom, height: AXIS.mapHeight };
  const size = AXIS.font * Math.max(view.width / room.width, view.height / room.height); // of a numeral, in cells
  const widest = (first, count) => 0.65 * size * Math.max(`${first}`.length, `${first + count - 1}`.length);
  const marks = (first, count, least) => {
    const power = 10 ** Math.max(0, Math.floor(Math.log10(least)));
    const step = [1, 2, 5, 10].map((factor) => factor * power).find((each) => each >= least);
    const start = Math.ceil(first / step) * step;
    const round = Array.from({ length: Math.ceil((first + count - start) / step) }, (_, i) => start + i * step);
    return round.length > 0 ? round : [first];
  };
  // Scaled down from a legible font, since browsers enlarge a tiny one.
  const numeral = (axis, number, x, y) => svg("text",
    { class: axis, "font-size": AXIS.font, transform: `translate(${x} ${y}) scale(${size / AXIS.font})` }, `${number}`);
  const across = widest(view.x, view.width);
  const [left, top, right] = [widest(view.y, view.height) + size / 2, 1.5 * size, Math.max(0, (across - 1) / 2)];
  byId("map").setAttribute("viewBox", `${-left} ${-top} ${left + view.width + right} ${top + view.height + size / 2}`);
  byId("axes").replaceChildren(
    ...marks(view.x, view.width, across + size / 2).map((x) => numeral("x", x, x - view.x + 0.5, -0.8 * size)),
    ...marks(view.y, view.height, 1.3 * size).map((y) => numeral("y", y, -0.4 * size, y - view.y + 0.5)));
}

function drawMap(scene) {
  byId("board").hidden = !scene.view;
  if (!scene.view) return;
  const placed = scene.figures.filter((figure) => figure.at && !figure.gone).sort((a, b) => !a.down - !b.down);
  const focus = placed.find((figure) => figure.name === scene.turn) ?? placed.at(-1);
  const wide = wideView(scene);
  byId("zoom").hidden = wide.width <= CLOSE_UP.width && wide.height <= CLOSE_UP.height;
  const view = byId("close").checked && focus ? closeView(wide, middle(focus.at)) : wide;
  // Drawn from the view's corner, since a browser's geometry is too coarse for cells far from the origin.
  const local = (area) => area && { ...area, x: area.x - view.x, y: area.y - view.y };
  const moved = (figure) => figure && { ...figure, at: local(figure.at) };
  const frame = { width: view.width, height: view.height };
  const grounds = GROUNDS.map((name, ground) => ({ name, patches: scene.terrain.filter((patch) => patch[0] === ground) }));
  const outline = ([, x, y, width, height]) => `M${x - view.x} ${y - view.y}h${width}v${height}h${-width}z`;

  drawAxes(view);
  byId("drawing").replaceChildren(svg("svg", frame,
    svg("rect", { class: "floor", ...frame }),
    grounds.map(({ name, patches }) => svg("path", { class: name, d: patches.map(outline).join("") })),
    scene.figures.map((figure, i) => trail(moved(figure), moved(scene.before[i]))),
    placed.map((figure) => piece(moved(figure), scene))));
  byId("legend").textContent = [
    `${words.cell} ${scene.cell}`,
    ...grounds.filter(({ patches }) => patches.length > 0).map(({ name }) => words[name]),
  ].join(" · ");
}

// The combatants

function gauge(bar, was = bar) {
  const share = (value) => `${clamp((100 * value) / Math.max(1, bar.max), 0, 100)}%`;
  const change = bar.value - was.value;
  return html("div", "gauge",
    html("span", "quiet", bar.label),
    html("span", "", change !== 0 && html("strong", "", `(${change > 0 ? "+" : "−"}${Math.abs(change)}) `), `${bar.value} / ${bar.max}`),
    svg("svg", { "aria-hidden": true },
      svg("rect", { class: "lost", width: share(was.value), height: "100%" }),
      svg("rect", { class: "left", width: share(bar.value), height: "100%" })));
}

function entry(figure, was, scene) {
  const marks = figure.conditions ?? [figure.gone ? words.gone : figure.down && words.down].filter(Boolean);
  return html("li", classOf(figure, scene),
    badge(figure),
    html("div", "",
      html("p", "", html("span", "name", figure.name), " ", figure.at && html("span", "quiet cell", `(${figure.at.x}, ${figure.at.y})`)),
      marks.map((mark) => html("span", "mark", mark)),
      figure.summary && html("p", "quiet", figure.summary)),
    html("div", "", (figure.bars ?? []).map((bar, i) => gauge(bar, was?.bars?.[i]))));
}

function drawRoster(scene) {
  byId("cast").hidden = scene.figures.length === 0;
  byId("roster").replaceChildren(...sides.flatMap((side) => {
    const entries = scene.figures.flatMap((figure, i) => (figure.side === side ? entry(figure, scene.before[i], scene) : []));
    const heading = html("h3", lookOf(side).class, side, side === scene.winner && ` · ${words.won}`);
    return entries.length > 0 ? [heading, html("ul", "", entries)] : [];
  }));
}

// The clock

const row = (figure, scene, content) => html("li", classOf(figure, scene), badge(figure), html("span", "name", figure.name), content);

function tickBar(scene, figures) {
  const [past, future] = [3, 9];
  const first = Math.max(0, scene.time - past);
  const ticks = Array.from({ length: past + future + 1 }, (_, i) => first + i);
  const x = (tick) => `${(100 * clamp(tick - first, 0, past + future)) / (past + future)}%`;
  const now = (tick) => (tick === scene.time ? "now" : "");
  const minor = (tick) => (tick - scene.time) % 3 !== 0;
  const label = (tick) => svg("text", { class: minor(tick) ? "minor" : now(tick), x: x(tick), y: 16 }, `${tick}`);
  const labelled = ticks.filter((tick) => ticks.at(-1) < 100 || !minor(tick));
  const scale = svg("svg", { class: "lane", "aria-hidden": true }, labelled.map(label));
  const lane = ({ acted, due }) => svg("svg", { class: "lane", role: "img", "aria-label": `${words.due} ${due}` },
    ticks.map((tick) => svg("line", { class: now(tick), x1: x(tick), x2: x(tick), y1: -2, y2: 26 })),
    svg("line", { class: "waits", x1: x(acted ?? due), x2: x(due), y1: 12, y2: 12 }),
    acted >= first && svg("circle", { cx: x(acted), cy: 12, r: 4 }),
    due <= ticks.at(-1) ? svg("circle", { class: "due", cx: x(due), cy: 12, r: 4 }) : svg("text", { x: "96%", y: 8 }, `→ ${due}`));
  return [
    html("ol", "", html("li", "", html("span", ""), html("span", ""), scale), figures.map((figure) => row(figure, scene, lane(figure)))),
    html("p", "quiet", words.tickLegend),
  ];
}

function roundOrder(scene, figures) {
  const state = ({ name, acted }) => {
    if (name === scene.turn) return words.now;
    if (name === scene.next && !scene.over) return words.next;
    return acted === scene.time && words.acted;
  };
  return [html("ol", "", figures.map((figure) => row(figure, scene, html("span", "quiet", state(figure)))))];
}

function drawClock(scene) {
  const figures = scene.figures.filter((figure) => figure.due !== undefined).sort((a, b) => a.place - b.place);
  const byTicks = scene.clock === "tick";
  byId("clock").hidden = !scene.running || figures.length === 0;
  byId("clock-title").textContent = byTicks ? words.ticks : words.order;
  byId("order").replaceChildren(...(byTicks ? tickBar : roundOrder)(scene, figures));
}

// The controls

const shown = () => byId("slider").valueAsNumber - 1;
const moves = { first: () => 0, back: () => shown() - 1, forward: () => shown() + 1, last: () => steps.length - 1 };
const keys = { Home: moves.first, ArrowLeft: moves.back, ArrowRight: moves.forward, End: moves.last };
const within = (index) => clamp(index, 0, steps.length - 1);

function show(wanted) {
  const index = within(wanted);
  byId("slider").value = index + 1;
  byId("slider").setAttribute("aria-valuetext", `${index + 1} ${words.of} ${steps.length}`);
  byId("count").textContent = `${index + 1} / ${steps.length}`;
  // aria-disabled, because a disabled button would drop the focus.
  for (const [id, move] of Object.entries(moves)) byId(id).setAttribute("aria-disabled", within(move()) === index);
  const scene = sceneAt(index);
  for (const draw of [drawNotes, drawMap, drawRoster, drawClock]) draw(scene, index);
}

for (const [id, move] of Object.entries(moves)) byId(id).addEventListener("click", () => show(move()));
for (const id of ["slider", "close"]) byId(id).addEventListener("input", () => show(shown()));
addEventListener("resize", () => drawMap(sceneAt(shown())));
byId("transcript").addEventListener("toggle", drawLog, { once: true });
addEventListener("keydown", (event) => {
  if (!keys[event.key] || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  show(keys[event.key]());
});

byId("slider").max = steps.length;
show(0);
