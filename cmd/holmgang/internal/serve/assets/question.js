// Asks for a die, a choice or a word.

import { button, form, redraw } from "./controls.js";
import { showPreview } from "./preview.js";
import { byId, html, say, set } from "./shared/dom.js";

/** @import { Question } from "./protocol.js" */
/** @import { Session } from "./session.js" */

/** A die with more faces is typed. */
const MOST_FACES = 30;
/** The end of a question such as `Go on? (Y/n)`. The capital is the default. */
const YES_OR_NO = / \((\w)\/(\w)\)$/;

/**
 * Reports whether a question has no answers to click.
 * @param {Question} question
 */
export const isOpen = ({ text, dice, answers }) => !dice && !answers && !YES_OR_NO.test(text);

/**
 * @param {Session} session
 * @param {Question} question
 */
export function ask(session, question) {
  const { words, lesson } = session.state;
  showPreview(question.dice
    ? throwingHint(question.dice.count)
    : say("holmgang waits for an answer.", "holmgang wartet auf eine Antwort."));
  // The brackets at the end speak of keys, for which there are buttons here.
  const text = isOpen(question) ? question.text : question.text.replace(/ \([^()]*\)$/, "");
  redraw(byId("dock"),
    html("div", "heading",
      html("h2", "question", question.ask ?? text),
      !lesson && html("div", "choices",
        (question.dice || question.answers) && button("", () => session.play(words.undo), say("Take an answer back", "Antwort zurücknehmen")),
        button("", () => session.post("cancel"), say("Cancel", "Abbrechen")))),
    answering(session, question));
}

/** @param {number} count */
const throwingHint = (count) => count > 1
  ? say("Throw, and click the face of each die in turn.", "Würfle und klicke nacheinander auf die Zahl jedes Würfels.")
  : say("Throw, and click the face that shows.", "Würfle und klicke auf die Zahl, die oben liegt.");

/** @type {(session: Session, question: Question) => HTMLElement} */
function answering(session, { text, dice, answers }) {
  /** @param {string | number} answer */
  const give = (answer) => () => session.play(`${answer}`);
  if (answers) return html("div", "choices answers", answers.map((answer) => button(answer.default ? "primary" : "", give(answer.number), answer.text)));
  const letters = YES_OR_NO.exec(text)?.slice(1);
  if (letters) {
    const labels = [say("Yes", "Ja"), say("No", "Nein")];
    return html("div", "choices", letters.map((letter, i) => button(letter === letter.toUpperCase() ? "primary" : "", give(letter.toLowerCase()), labels[i])));
  }
  const { low = 0, high = Infinity } = dice ?? {};
  const faces = high - low < MOST_FACES ? Array.from({ length: high - low + 1 }, (_, i) => button("face", give(low + i), `${low + i}`)) : [];
  const input = set(html("input", ""), { "aria-label": text, size: 12, autocomplete: "off", placeholder: dice && dice.count > 1 ? "3 5 …" : undefined });
  const typed = form("choices", () => session.play(input.value), input, html("button", "", say("Answer", "Antworten")));
  return html("div", "answers",
    faces.length > 0 && html("div", "faces", faces),
    html("div", "choices",
      dice && button("primary", give(""), say("Throw for me", "Würfle für mich")),
      (faces.length === 0 || (dice && dice.count > 1)) && typed));
}
