// The parts of the dock during a turn: who acts, and buttons for what is on offer.

import { button, toggle } from "./controls.js";
import { lineButton, provoked } from "./preview.js";
import { html, say, set } from "./shared/dom.js";

/** @import { Offer } from "./protocol.js" */
/** @import { Session } from "./session.js" */
/** @import { Child } from "./shared/dom.js" */
/** @import { Stage } from "./stage.js" */

/** A button names so many of those whom an area also catches, and counts the rest. */
const MOST_NAMED = 2;
/** More offers of one action, such as a caster's spells, are set apart. */
const MOST_MIXED = 4;

/** @type {(label: Child, controls: (HTMLElement | false)[]) => HTMLElement | false} */
export const row = (label, controls) => controls.some(Boolean) && html("div", "row", html("h3", "", label), html("div", "choices", controls));

/**
 * Returns the buttons of offers. Many of one action form a group, which comes first if it has chances and else last.
 * @param {Offer[]} offers
 * @param {(offer: Offer) => HTMLElement} draw
 */
export function grouped(offers, draw) {
  const groups = [...Map.groupBy(offers, (offer) => offer.action).values()].filter((members) => members.length > MOST_MIXED);
  const others = offers.filter((offer) => !groups.some((members) => members.includes(offer)));
  /** @param {boolean} chancy */
  const drawGroups = (chancy) => groups.filter((members) => members.some((offer) => offer.chance) === chancy).map((members) => group(members, draw));
  return [...drawGroups(true), ...others.map(draw), ...drawGroups(false)];
}

/**
 * Returns the buttons of offers, after the first words that all their labels have.
 * @param {Offer[]} offers
 * @param {(offer: Offer) => HTMLElement} draw
 */
function group(offers, draw) {
  const labels = offers.map((offer) => offer.label.split(" "));
  const shared = labels[0].findIndex((word, i) => labels.some((words) => words[i] !== word || i === words.length - 1));
  const name = labels[0].slice(0, shared).join(" ");
  const buttons = offers.map((offer, i) => draw({ ...offer, label: labels[i].slice(shared).join(" ") }));
  return set(html("div", "choices group", html("span", "quiet", name), buttons), { role: "group", "aria-label": name });
}

/**
 * Returns a tab for each one who can act, and the buttons that move the fight on.
 * @param {Session} session
 * @param {Stage} stage
 * @param {string} actor whose offers are shown
 * @param {(name: string) => unknown} open
 */
export function turnHeading(session, stage, actor, open) {
  const { actors = [], rest, words, lesson } = session.state;
  const tabs = [...new Set([...actors, actor])].flatMap((name) => stage.figure(name) ?? []).map((figure) => {
    const remark = actors.includes(figure.name) ? figure.name === actors[0] && rest : say("not its turn", "nicht am Zug");
    return toggle(figure.name === actor, () => open(figure.name),
      stage.cast.badge(figure), html("strong", "", figure.name), remark && html("span", "quiet", remark));
  });
  // A tactic plays for none of the players, and stops only for them.
  const byTactic = !stage.scene.over && !stage.figure(stage.scene.next)?.controlled;
  const stops = stage.scene.figures.some((figure) => figure.controlled && !figure.down && !figure.gone);
  return html("div", "heading", html("div", "choices actors", tabs), !lesson && html("div", "choices",
    lineButton(session, "", words.next, say("End turn", "Zug beenden")),
    stage.scene.over && lineButton(session, "", words.end, say("Set up the next fight", "Den nächsten Kampf aufbauen")),
    byTactic && lineButton(session, "", words.auto, say("Auto turn", "Zug spielen")),
    byTactic && lineButton(session, stops ? "primary" : "", words.fight,
      stops ? say("Play on", "Weiterspielen") : say("Play to the end", "Zu Ende spielen"))));
}

/**
 * Returns the button of an offer. Its chance is a button too, which gives the odds in full.
 * @param {Session} session
 * @param {Offer} offer
 * @param {boolean} due whether it can be played now
 * @param {(offer: Offer) => void} show called when the button is pointed at
 */
export function offerButton(session, offer, due, show) {
  const also = bystanders(offer, session.state.scene?.figures ?? []);
  const risk = provoked(offer)?.textContent;
  const play = lineButton(session, offer.chance ? "" : "chip", offer.line, offer.label,
    also && html("span", "quiet", `+ ${also}`),
    risk && set(riskMark(), { role: "img", "aria-label": risk }));
  play.title = offer.help ?? "";
  for (const event of ["mouseenter", "focus"]) play.addEventListener(event, () => show(offer));
  play.disabled = !due;
  if (!offer.chance) return play;
  const line = `${session.state.words.odds} ${offer.line}`;
  const odds = set(button("chance", () => session.consult(line), brief(offer.chance)), { title: line, "aria-label": `${offer.chance}: ${line}` });
  odds.disabled = !due;
  return html("span", "offer", play, odds);
}

/**
 * Says whom an offer catches beside its target. Of many it names only those of another side, since they come as a surprise.
 * @param {Offer} offer
 * @param {{name: string, side: string}[]} figures
 */
function bystanders({ target, catches = [] }, figures) {
  const all = target ? catches.filter((name) => name !== target) : [];
  /** @param {string | undefined} name */
  const sideOf = (name) => figures.find((figure) => figure.name === name)?.side;
  const named = all.length > MOST_NAMED ? all.filter((name) => sideOf(name) !== sideOf(target)).slice(0, MOST_NAMED) : all;
  const rest = all.length - named.length;
  return [...named, rest > 0 && say(`${rest} more`, `${rest} weitere`)].filter(Boolean).join(", ");
}

/**
 * Puts a sign in place of the word before an estimate.
 * @param {string} chance
 */
export const brief = (chance) => chance.replace(/^\p{L}+ /u, "≈");

const riskMark = () => html("span", "risk", "!");

/**
 * Explains the mark on those offers that provoke, if any does.
 * @param {Offer[]} offers
 */
export function provocations(offers) {
  const names = [...new Set(offers.flatMap((offer) => offer.provokes ?? []))];
  return names.length > 0 && html("span", "risks", riskMark(), provoked({ provokes: names }));
}

/**
 * Returns something folded away, which comes into sight when it is opened.
 * @param {string} summary
 * @param {Child} content
 */
export function fold(summary, content) {
  const details = html("details", "fold", html("summary", "", summary), content);
  details.addEventListener("toggle", () => details.open && details.scrollIntoView({ block: "nearest" }));
  return details;
}

/**
 * Returns a fold that says why some offers are refused.
 * @param {Offer[]} offers
 */
export function refusals(offers) {
  const reasons = [...Map.groupBy(offers.filter((offer) => offer.refusal), (offer) => offer.refusal)];
  return reasons.length > 0 && fold(say("Not now", "Jetzt nicht"),
    html("dl", "", reasons.map(([refusal, refused]) => [html("dt", "", refused.map((offer) => offer.label).join(", ")), html("dd", "quiet", refusal)])));
}
