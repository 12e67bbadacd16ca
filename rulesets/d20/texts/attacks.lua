-- The narration of attacks and manoeuvres.

---Each manoeuvre's condition, and its German verb as it succeeds and as it fails.
local GERMAN_VERBS = {
  { "maneuver=trip", "bringt {target} zu Fall", "{target} zu Fall zu bringen" },
  { "maneuver=disarm", "entwaffnet {target}", "{target} zu entwaffnen" },
  { "maneuver=sunder", "trifft die Waffe von {target}", "die Waffe von {target} zu treffen" },
  { "maneuver=bull_rush", "stürmt gegen {target} an", "gegen {target} anzustürmen" },
  { "maneuver=overrun", "überrennt {target}", "{target} zu überrennen" },
  { "maneuver=grapple", "packt {target}", "{target} zu packen" },
  { "keeping", "hält {target} weiter fest", "{target} weiter festzuhalten" },
  { "pin", "nimmt {target} in den Haltegriff", "{target} in den Haltegriff zu nehmen" },
}

---@return string text it picks the last of those verbs whose condition holds
local function german_maneuver()
  local text = "führt das Manöver {maneuver:word} gegen {target} {success?erfolgreich|vergeblich} aus"
  for _, verb in ipairs(GERMAN_VERBS) do
    text = ("{%s?{success?%s|versucht vergeblich, %s}|%s}"):format(verb[1], verb[2], verb[3], text)
  end
  return text
end

rules.texts({
  attack = {
    en = "{attacker} {hit?hits|misses} {target}{cover? behind cover|} with {weapon:own}{flanking? from the flank|}\t{attack:dice} {bonus:add} = {total} against {touch?touch AC|AC} {ac}{natural?, a natural {die}|}",
    de = "{attacker} {hit?trifft|verfehlt} {target}{cover? in Deckung|} mit {weapon:own}{flanking? aus der Flanke|}\t{attack:dice} {bonus:add} = {total} gegen {touch?Berührungs-RK|RK} {ac}{natural?, natürliche {die}|}",
    why = {
      en = "An attack hits if it reaches the armour class. A natural 20 always hits, and a natural 1 never does.",
      de = "Ein Angriff trifft, wenn er die Rüstungsklasse erreicht. Eine natürliche 20 trifft immer, eine natürliche 1 nie.",
    },
  },
  concealment = {
    en = "{hit?The blow finds {target} all the same|But {target} is not where {attacker} aimed}\t{concealment:dice} against a miss chance of {chance}%",
    de = "{hit?Der Angriff findet {target} trotz Tarnung|Doch {target} ist nicht dort, wo {attacker} hinzielt}\t{concealment:dice} gegen {chance} % Fehlschlagchance",
    why = {
      en = "Against concealment a hit counts only if a d100 shows more than the miss chance.",
      de = "Gegen Tarnung zählt ein Treffer nur, wenn der W100 über der Fehlschlagchance liegt.",
    },
  },
  confirm = {
    en = "{success?Confirmed: a critical hit|The threat is not confirmed}\t{confirm:dice} {bonus:add} = {total} against AC {against}",
    de = "{success?Bestätigt: ein kritischer Treffer|Die Bedrohung bestätigt sich nicht}\t{confirm:dice} {bonus:add} = {total} gegen RK {against}",
    seen = { en = "{success?A critical hit|}", de = "{success?Ein kritischer Treffer|}" },
    why = {
      en = "A hit within the weapon's threat range is critical if a second roll with the same modifiers hits too.",
      de = "Ein Treffer im Bedrohungsbereich der Waffe ist kritisch, wenn ein zweiter Wurf mit denselben Modifikatoren ebenfalls trifft.",
    },
  },
  damage = {
    en = "{critical?Critical damage|Damage}{plain?| ({tally:parts})}\t{damage:dice}{added? {added:add}|}{sneaky? + {sneak:dice}|}{extra? + {extra:dice}|}{reduced? →| =} {amount}",
    de = "{critical?Kritischer Schaden|Schaden}{plain?| ({tally:parts})}\t{damage:dice}{added? {added:add}|}{sneaky? + {sneak:dice}|}{extra? + {extra:dice}|}{reduced? →| =} {amount}",
    why = {
      en = "A hit deals the weapon's dice and bonus, several times on a critical. Sneak attack and extra dice count once; the target's defences come off last.",
      de = "Ein Treffer verursacht Würfel und Bonus der Waffe, ein kritischer mehrfach. Hinterhältiger Angriff und Zusatzwürfel zählen einmal; zuletzt greift der Schutz des Ziels.",
    },
  },
  opportunity = {
    en = "{target} {cause:word}: an attack of opportunity for {attacker}",
    de = "{target} {cause:word}: Gelegenheitsangriff für {attacker}",
    why = {
      en = "One who lowers its guard in a threatened cell may be attacked first. Each enemy has one such attack between two of its turns.",
      de = "Wer sich auf einem bedrohten Feld eine Blöße gibt, darf vorher angegriffen werden. Jeder Gegner hat zwischen zwei eigenen Zügen einen solchen Angriff.",
    },
  },
  coup_de_grace = {
    en = "{attacker} deals {target} a coup de grace with {weapon:own}",
    de = "{attacker} versetzt {target} mit {weapon:own} den Gnadenstoß",
    why = {
      en = "It is a critical hit without a roll. One who survives it needs a Fortitude save against 10 + the damage.",
      de = "Er ist ohne Wurf ein kritischer Treffer. Wer ihn überlebt, braucht einen Zähigkeitswurf gegen 10 + Schaden.",
    },
  },

  maneuver = {
    en = "{actor} {success?manages|fails} to {pin?pin|{keeping?keep hold of|{sunder?strike|{maneuver:word}}}} {target}{sunder?'s weapon|}\t{automatic?helpless, as a natural 20|{maneuver:dice} {bonus:add} = {total} against CMD {cmd}}",
    de = "{actor} " .. german_maneuver() .. "\t{automatic?hilflos, gilt als natürliche 20|{maneuver:dice} {bonus:add} = {total} gegen KMV {cmd}}",
    why = {
      en = "A manoeuvre succeeds if it reaches the CMD. Damage from the attack of opportunity that it provoked is a penalty on the roll.",
      de = "Ein Kampfmanöver gelingt, wenn es die KMV erreicht. Schaden aus dem provozierten Gelegenheitsangriff ist ein Malus auf den Wurf.",
    },
  },
  backfire = {
    en = "The attempt turns against {actor}",
    de = "Der Versuch wendet sich gegen {actor}",
    why = {
      en = "A trip or a disarm that fails by 10 or more befalls the one who tried it.",
      de = "Wer beim Zu-Fall-Bringen oder Entwaffnen um 10 oder mehr scheitert, erleidet es selbst.",
    },
  },
  sundered = {
    en = "{target}'s {weapon:own} {destroyed?is destroyed|{broken?is broken|holds}}\thardness {hardness}, {before} → {after} hp",
    de = "{weapon:own} von {target} {destroyed?ist zerstört|{broken?ist beschädigt|hält stand}}\tHärte {hardness}, {before} → {after} TP",
    why = {
      en = "A weapon takes the damage beyond its hardness. It is broken at half its hit points, and destroyed below 0.",
      de = "Eine Waffe nimmt den Schaden über ihrer Härte. Bei halben Trefferpunkten ist sie beschädigt, unter 0 zerstört.",
    },
  },
  pushed = {
    en = "{target} is pushed back {cells} {cells|cell|cells}{to? to {to}|}",
    de = "{target} wird {cells} {cells|Feld|Felder} zurückgedrängt{to?, nach {to}|}",
    seen = { en = "{target} is pushed back", de = "{target} wird zurückgedrängt" },
    why = {
      en = "A bull rush pushes one cell, and one more for each full 5 over the CMD.",
      de = "Ein Ansturm drängt ein Feld zurück, und je volle 5 über der KMV ein weiteres.",
    },
  },
  not_pushed = { en = "{target} has no room to give way", de = "{target} hat keinen Platz zum Zurückweichen" },
  passes_through = {
    en = "{actor} barges past {target}{to? to {to}|}",
    de = "{actor} drängt an {target} vorbei{to? und steht auf {to}|}",
    why = {
      en = "An overrun passes through the target, and by 5 or more knocks it down.",
      de = "Wer überrennt, bricht durch das Ziel und wirft es ab 5 über der KMV um.",
    },
  },
  pulled = { en = "{actor} pulls {target} to {to}", de = "{actor} zieht {target} nach {to}" },
  dragged = {
    en = "{actor} drags {target} along{to? to {to}|}",
    de = "{actor} zerrt {target} mit sich{to? nach {to}|}",
  },
  reversal = { en = "{actor} now has the upper hand over {target}", de = "{actor} hat nun die Oberhand über {target}" },
  release = { en = "{actor} lets go of {target}", de = "{actor} lässt {target} los" },
  escape = {
    en = "{actor} {success?breaks free of|cannot escape} {target}\t{maneuver:dice} {bonus:add} = {total} against CMD {cmd}",
    de = "{actor} kommt {success?|nicht }von {target} los\t{maneuver:dice} {bonus:add} = {total} gegen KMV {cmd}",
    why = {
      en = "The better of CMB and Escape Artist is rolled against the holder's CMD. Success frees both.",
      de = "Gewürfelt wird das Bessere aus KMB und Entfesselungskunst gegen die KMV des Haltenden. Ein Erfolg befreit beide.",
    },
  },
  feint = {
    en = "{actor} feints, and {target} {success?falls for it|sees through it}\t{bluff:dice} {bonus:add} = {total} against DC {dc}",
    de = "{actor} täuscht an, und {target} {success?fällt darauf herein|durchschaut die Finte}\t{bluff:dice} {bonus:add} = {total} gegen SG {dc}",
    why = {
      en = "A feint denies the Dex bonus against the feinter's next melee attack, until the end of its next turn.",
      de = "Eine Finte nimmt den GE-Bonus gegen den nächsten Nahkampfangriff des Täuschenden, bis zum Ende von dessen nächstem Zug.",
    },
  },
  aid = {
    en = "{actor} {success?helps|fails to help} {target} {defence?to fend off|to attack} {foe}\t{attack:dice} {bonus:add} = {total} against AC {against}",
    de = "{actor} hilft {target} {success?|vergeblich }{defence?bei der Abwehr von|beim Angriff auf} {foe}\t{attack:dice} {bonus:add} = {total} gegen RK {against}",
    why = {
      en = "An attack roll against 10 gives a friend +2 on one attack, or +2 AC against one, before the helper's next turn.",
      de = "Ein Angriffswurf gegen 10 gibt einem Verbündeten bis zum nächsten Zug des Helfers einmal +2 auf den Angriff oder die RK.",
    },
  },
})
