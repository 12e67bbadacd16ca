// One offer with its options. The server gives the whole line of each choice, so nothing here writes one.

import { field, toggle } from "./controls.js";
import { html, say, set } from "./shared/dom.js";

/** @import { Offer, Option } from "./protocol.js" */

export const revealOptions = () => document.querySelector("#dock .options")?.scrollIntoView({ block: "nearest" });

/**
 * Returns a list of lines to pick from.
 * @param {{label?: string, line: string, on?: boolean}[]} choices
 * @param {(line: string) => unknown} pick
 */
function picker(choices, pick) {
  const list = html("select", "", choices.map(({ label, line, on }) => new Option(label, line, on, on)));
  list.addEventListener("change", () => pick(list.value));
  return list;
}

/**
 * Returns the list that says whose options are shown.
 * @param {Offer[]} offers
 * @param {string} chosen a line
 * @param {(line: string) => unknown} pick
 */
export function offerPicker(offers, chosen, pick) {
  const choices = offers.map(({ label, line, aim }) => ({ label: aim ? `${label} …` : label, line, on: line === chosen }));
  return set(picker(choices, pick), { "aria-label": say("Action", "Handlung") });
}

/**
 * Returns switches for a flag, a single choice or an option that takes several values, and for any other a list.
 * @param {Option} option
 * @param {string} line as it stands
 * @param {(line: string) => unknown} pick
 */
export function optionControls({ word, help, several, choices }, line, pick) {
  if (several || choices.length === 1) {
    return choices.map((choice) => set(toggle(choice.on ?? false, () => pick(choice.line), several ? choice.label : [word, choice.label].join(" ").trim()),
      { class: "chip option", title: help }));
  }
  const given = choices.find((choice) => choice.on);
  const list = picker([{ label: "–", line: given?.line ?? line }, ...choices], pick);
  return [set(field(word, set(list, { "aria-label": word })), { class: given ? "option given" : "option", title: help })];
}
