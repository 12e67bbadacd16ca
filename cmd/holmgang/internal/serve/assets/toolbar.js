// The buttons at the top of the game master's page.

import { button, icon, redraw } from "./controls.js";
import { openPlayers, openSave } from "./dialogs.js";
import { byId, html, say, set } from "./shared/dom.js";

/** @import { Session } from "./session.js" */

/**
 * @param {Session} session
 * @param {{atStart: boolean, arranging: boolean, toggleStart: () => void, toggleArranging: () => void}} page
 */
export function drawToolbar(session, page) {
  const { words, undo, redo, scene, question, lesson, game, language } = session.state;
  /** @type {(name: Parameters<typeof icon>[0], label: string, enabled: unknown, press: () => unknown, title?: string) => HTMLButtonElement} */
  const tool = (name, label, enabled, press, title = label) => {
    const element = set(button("tool", press, icon(name), html("span", "", label)), { id: `tool-${name}`, title, "aria-label": label });
    return Object.assign(element, { disabled: !enabled });
  };
  /** @param {string} line */
  const play = (line) => () => session.play(line);
  const idle = !question && !lesson;
  const undecided = Boolean(scene?.figures?.length) && !scene?.over;
  const [other, otherName] = language === "de" ? ["en", "English"] : ["de", "Deutsch"];
  redraw(byId("tools"),
    !page.atStart && !lesson && [
      tool("undo", say("Undo", "Zurück"), undo && idle, play(words.undo), `${words.undo}: ${undo ?? ""}`),
      tool("redo", say("Redo", "Wieder"), redo && idle, play(words.redo), `${words.redo}: ${redo ?? ""}`),
      tool("advise", say("Advice", "Rat"), !lesson && undecided && scene?.running && (!question || question.answers), () => session.consult(words.advise), words.advise),
      tool("odds", say("Who wins?", "Wer siegt?"), idle && undecided, () => session.consult(words.chance), words.chance),
      set(tool("arrange", say("Arrange", "Aufbauen"), idle && scene?.running, page.toggleArranging), { "aria-pressed": page.arranging }),
      tool("players", say("Players", "Spieler"), idle, () => openPlayers(session)),
      tool("save", say("Save", "Speichern"), idle, () => openSave(session)),
    ],
    lesson && [
      button("", play(say("hint", "tipp")), say("Hint", "Tipp")),
      button("", play(say("solution", "lösung")), say("Solution", "Lösung")),
      button("", play(say("skip", "überspringen")), say("Skip", "Überspringen")),
      button("", play(words.quit), say("Leave the lesson", "Lektion verlassen")),
    ],
    page.atStart && button("", play(words.quit), say("Close holmgang", "holmgang beenden")),
    game && !lesson && (page.atStart
      ? button("primary", page.toggleStart, say("Back to the fight", "Zurück zum Kampf"))
      : tool("home", say("Start page", "Startseite"), idle, page.toggleStart)),
    !lesson && set(button("tool", () => session.post("language", { text: other }), other.toUpperCase()),
      { id: "tool-language", lang: other, title: otherName, "aria-label": otherName }));
}
