// Asks for a die, a choice or a word.

import { button, form, redraw } from "./controls.js";
import { showPreview } from "./preview.js";
import { byId, html, say, set } from "./shared/dom.js";

/** @import { Question } from "./protocol.js" */
/** @import { Session } from "./session.js" */

/** A die with more faces is typed. */
const MOST_FACES = 30;

/**
 * @param {Session} session
 * @param {Question} question
 */
export function ask(session, question) {
  const { words, lesson } = session.state;
  showPreview(question.dice
    ? say("Throw, and click the face that shows.", "Würfle und klicke auf die Zahl, die oben liegt.")
    : say("holmgang waits for an answer.", "holmgang wartet auf eine Antwort."));
  // The brackets at the end of a question for dice speak of a key, for which there is a button here.
  const text = question.dice ? question.text.replace(/ \([^()]*\)$/, "") : question.text;
  redraw(byId("dock"),
    html("div", "heading",
      html("h2", "question", question.ask ?? text),
      !lesson && html("div", "choices",
        (question.dice || question.answers) && button("", () => session.play(words.undo), say("Take an answer back", "Antwort zurücknehmen")),
        button("", () => session.post("cancel"), say("Cancel", "Abbrechen")))),
    answering(session, question));
}

/** @type {(session: Session, question: Question) => HTMLElement} */
function answering(session, { text, dice, answers }) {
  /** @param {string | number} answer */
  const give = (answer) => () => session.play(`${answer}`);
  if (answers) return html("div", "choices answers", answers.map((answer) => button(answer.default ? "primary" : "", give(answer.number), answer.text)));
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
