// The start page: the last session, examples, lessons, files and a new fight.

import { button, redraw } from "./controls.js";
import { openPaste } from "./dialogs.js";
import { byId, html, say } from "./shared/dom.js";
import { withCode } from "./shared/note.js";

/** @import { Session } from "./session.js" */
/** @import { Child } from "./shared/dom.js" */

const TITLES = new Map([["d20", "Pathfinder"], ["goetterdaemmerung", "Götterdämmerung"]]);

/** @param {string} game */
const titleOf = (game) => TITLES.get(game) ?? (game === "mods" ? say("House rules", "Hausregeln") : game);

/**
 * Picks the examples in the page's language that stop where play begins.
 * @param {{name: string}} example
 */
const isFeatured = ({ name }) => [say("crypt", "gruft"), say("bridge", "bruecke")].includes(name);

/** @type {(title: string, ...children: Child[]) => HTMLElement} */
const section = (title, ...children) => html("section", "", html("h2", "", title), ...children);

/**
 * @template {{game: string}} T
 * @param {T[]} items
 * @param {(group: T[]) => Child} draw
 */
function byGame(items, draw) {
  const groups = [...Map.groupBy(items, (item) => item.game)].sort(([a], [b]) => Number(TITLES.has(b)) - Number(TITLES.has(a)));
  return html("div", "games", groups.map(([game, group]) => html("div", "", html("h3", "kicker", titleOf(game)), draw(group))));
}

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export async function drawStart(session, signal) {
  const start = await session.post("start", {}, signal);
  if (!start) return;
  const { examples = [], lessons = [], files = [], games = [], last } = start;
  /** @type {(classes: string, line: string, ...children: Child[]) => HTMLElement} */
  const opener = (classes, line, ...children) => Object.assign(button(classes, () => session.play(line), ...children), { title: line });
  const fresh = !session.state.game;
  redraw(byId("start"),
    html("div", "welcome",
      html("h1", "", say("What shall we play?", "Was spielen wir?")),
      html("p", "", say("holmgang keeps the rules of a fight, and says where each number comes from.",
        "holmgang führt die Regeln eines Kampfes und sagt, woher jede Zahl kommt.")),
      html("div", "choices",
        last && button(fresh ? "primary" : "", () => session.post("resume"), say("Go on with the last session", "Die letzte Sitzung fortsetzen"), html("span", "when", last)),
        games.map(({ name, line }) => opener("", line, say(`New fight: ${titleOf(name)}`, `Neuer Kampf: ${titleOf(name)}`))),
        (fresh || session.state.game === "d20") && button("", () => openPaste(session), say("Paste a stat block", "Spielwerte einfügen")))),
    section(say("Ready to play", "Gleich losspielen"), html("div", "tiles featured", examples.filter(isFeatured).map(({ game, about, line }) =>
      opener("tile", line, html("strong", "", titleOf(game)), html("span", "", about))))),
    files.length > 0 && section(say("In this folder", "In diesem Ordner"), html("div", "choices", files.map(({ name, line }) => opener("chip", line, name)))),
    section(say("Lessons", "Lektionen"), byGame(lessons, (group) => html("div", "tiles",
      group.map(({ number, title, done, line }) => opener("tile lesson", line,
        html("span", "number", `${number}`), title, done && html("span", "good", say("✓ done", "✓ erledigt"))))))),
    section(say("More examples", "Weitere Beispiele"),
      html("p", "quiet", say("Most of these play a whole fight, for you to read.", "Die meisten spielen einen ganzen Kampf, zum Nachlesen.")),
      byGame(examples.filter((example) => example.about && !isFeatured(example)), (group) => html("div", "tiles",
        group.map(({ name, about = "", line }) => opener("tile", line, html("strong", "", name), html("span", "quiet", withCode(about))))))));
}
