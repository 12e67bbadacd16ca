// The game master's dialogs: saving, the players, and a stat block.

import { field, form, openDialog } from "./controls.js";
import { html, say, set } from "./shared/dom.js";

/** @import { Side } from "./protocol.js" */
/** @import { Session } from "./session.js" */

/** @param {Session} session */
export function openSave(session) {
  const name = set(html("input", ""), { value: say("evening.fight", "abend.fight"), required: "", autofocus: "", pattern: '[^"]+' });
  const save = () => {
    const file = name.value.trim().replace(/(?<!\.fight)$/i, ".fight");
    close();
    session.play(`${session.state.words.save} "${file}"`);
  };
  const close = openDialog(say("Save the fight", "Den Kampf speichern"),
    html("p", "quiet", say("It becomes a script with every turn and every die, in the folder that holmgang was started in.",
      "Er wird zu einem Skript mit jedem Zug und jedem Würfel, im Ordner, in dem holmgang gestartet wurde.")),
    form("choices fields", save, field(say("File", "Datei"), name), html("button", "primary", say("Save", "Speichern"))));
}

/** It outlasts its dialog, so that a block which was refused can be corrected. */
const pasted = set(html("textarea", "block"), { rows: 12, required: "", autofocus: "", spellcheck: false });

/** @param {Session} session */
export function openPaste(session) {
  const title = say("Paste a stat block", "Spielwerte einfügen");
  const text = set(pasted, { "aria-label": title });
  const submit = async () => (await session.post("paste", { text: text.value })) && close();
  const close = openDialog(title,
    html("p", "quiet", say("A Pathfinder monster, in English or German. It becomes a template, of which you can place as many as you like.",
      "Ein Monster aus Pathfinder, auf Deutsch oder Englisch. Es wird zur Vorlage, von der du beliebig viele aufstellen kannst.")),
    form("stack", submit, text, html("button", "primary", say("Import", "Importieren"))));
  text.select();
}

/**
 * Shows the players' address, and which sides are theirs.
 * @param {Session} session
 */
export function openPlayers(session) {
  const { players, qr, sides = [], words } = session.state;
  /**
   * Returns a checkbox for each side. Each change plays the line that names all that are ticked.
   * @type {(key: "controlled" | "throws", label: string, some: string, none: string) => HTMLInputElement[]}
   */
  const column = (key, label, some, none) => {
    const boxes = sides.map((side) => Object.assign(set(html("input", ""), { type: "checkbox", name: key, "aria-label": `${side.name}: ${label}` }), { checked: Boolean(side[key]) }));
    const play = () => {
      const ticked = sides.filter((_, i) => boxes[i].checked).map((side) => side.typed);
      session.enter(ticked.length > 0 ? `${some} ${ticked.join(" ")}` : none);
    };
    for (const box of boxes) box.addEventListener("change", play);
    return boxes;
  };
  const labels = [say("Players decide", "Spieler entscheiden"), say("Real dice", "Echte Würfel")];
  const columns = [column("controlled", labels[0], words.control, words.control_none), column("throws", labels[1], words.dice_ask, words.dice_auto)];
  /** @type {(side: Side, i: number) => HTMLElement} */
  const row = (side, i) => html("tr", "", html("th", "", side.name), columns.map((boxes) => html("td", "", boxes[i])));
  openDialog(say("The players", "Die Spieler"),
    sides.length > 0 && html("table", "", html("tr", "quiet", html("td", ""), labels.map((label) => html("th", "", label))), sides.map(row)),
    html("p", "quiet", say("The players' page shows the numbers of the sides for which they decide. Of all others it shows only what their characters could see.",
      "Die Seite der Spieler zeigt die Zahlen der Seiten, für die sie entscheiden. Von allen anderen zeigt sie nur, was ihre Figuren sehen könnten.")),
    qr && set(html("img", "qr"), { src: "qr.svg", alt: say("The players' address as a QR code", "Die Adresse der Spieler als QR-Code") }),
    players && html("p", "", set(html("a", "", players), { href: players, target: "_blank", rel: "noreferrer" })),
    !qr && html("p", "quiet", say("This address works on this computer, as for a second screen. For phones, start with: holmgang serve --lan",
      "Diese Adresse gilt auf diesem Rechner, etwa für einen zweiten Bildschirm. Für Handys starte mit: holmgang serve --lan")));
}
