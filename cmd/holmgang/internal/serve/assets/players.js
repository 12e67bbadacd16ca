// The players' page. It only shows what it is sent, and is sent only what the players may know.

import { expandable } from "./controls.js";
import { byId, fill, html, say, set } from "./shared/dom.js";
import { told } from "./shared/note.js";
import { Stage } from "./stage.js";
import { follow } from "./stream.js";

/** @import { PlayersState } from "./protocol.js" */

/** @type {Stage | undefined} */
let stage;

follow(/** @param {PlayersState} state */ (state) => {
  const { scene, waiting, rest, notes = [] } = state;
  const empty = !scene?.figures?.length;
  document.body.classList.toggle("empty", empty);
  fill(byId("waiting"), empty ? say("The game master is setting the scene.", "Die Spielleitung baut die Szene auf.") : waiting).hidden = !empty && !waiting;
  (stage ??= new Stage((entry) => expandable(entry.querySelector(".summary")))).show(state, Boolean(waiting || rest));
  const log = set(byId("log"), { "aria-label": say("Narration", "Erzählung") });
  fill(log, notes.map((note, i) => html("div", "note",
    note.time !== notes[i - 1]?.time && note.tone !== "opening" && html("p", "kicker", `${state.clock} ${note.time}`),
    told(note)))).scrollTop = log.scrollHeight;
});
