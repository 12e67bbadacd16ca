-- The narration of wounds and healing.

---One who goes down is not said to be rid of a lesser state, as if that were a recovery.
---@param text string
---@return string
local function unless_worse(text)
  return ("{cannot_act?{condition=disabled?|{condition=staggered?|%s}}|%s}"):format(text, text)
end

rules.texts({
  removed = {
    en = unless_worse("{combatant} is no longer {effect?under {effect}|{condition:word}}."),
    de = unless_worse("{combatant} {effect?steht nicht mehr unter {effect}|ist nicht mehr {condition:word}}."),
  },
  wound = {
    en = "{target} takes {amount} {lethal?|nonlethal }damage\t{lethal?{before} → {after}|{after}} hp{nonlethal?, {nonlethal} nonlethal|}",
    de = "{target} erleidet {amount} {lethal?|{amount|Punkt|Punkte} nichttödlichen }Schaden\t{lethal?{before} → {after}|{after}} TP{nonlethal?, {nonlethal} nichttödlich|}",
    seen = {
      en = "{target} takes {amount?{amount} |}{lethal?|nonlethal }damage",
      de = "{target} erleidet {amount?{amount} |}{lethal?|nichttödlichen }Schaden",
    },
    why = {
      en = "At 0 hit points one is disabled, below that dying, and at minus Constitution dead. Nonlethal damage that equals the hit points staggers, and more knocks out.",
      de = "Bei 0 Trefferpunkten ist man kampfunfähig, darunter sterbend und beim negativen KO-Wert tot. Nichttödlicher Schaden in Höhe der Trefferpunkte lässt wanken, mehr macht bewusstlos.",
    },
  },
  withstand = {
    en = "{amount} damage gets through to {target}\t{tally:parts}",
    de = "Bei {target} {amount|kommt|kommen} {amount} Schaden an\t{tally:parts}",
    why = {
      en = "Immunity stops all damage of a type, vulnerability adds half, and resistance takes off its value.",
      de = "Immunität hält allen Schaden einer Art ab, Empfindlichkeit erhöht ihn um die Hälfte, Resistenz zieht ihren Wert ab.",
    },
  },
  immune = { en = "{target} is immune: {to:word}", de = "{target} ist immun: {to:word}" },
  massive_damage = {
    en = "{amount} damage at one stroke may kill {target} outright",
    de = "{amount} Schaden auf einen Schlag können {target} sofort töten",
    why = {
      en = "One who loses at least 50 hit points and half its maximum at once needs a Fortitude save against 15.",
      de = "Wer auf einmal mindestens 50 Trefferpunkte und die Hälfte seines Maximums verliert, braucht einen Zähigkeitswurf gegen 15.",
    },
  },
  save = {
    en = "{actor} {success?makes|fails} a {save:word} save\t{save:dice} {bonus:add} = {total} against DC {against}",
    de = "{actor} {success?besteht den|scheitert am} Rettungswurf ({save:word})\t{save:dice} {bonus:add} = {total} gegen SG {against}",
    why = {
      en = "A save succeeds if it reaches the DC. A natural 20 always does, and a natural 1 never.",
      de = "Ein Rettungswurf gelingt, wenn er den SG erreicht. Eine natürliche 20 gelingt immer, eine natürliche 1 nie.",
    },
  },
  stabilize = {
    en = "{actor} {success?clings to life|fails to stabilise}{natural? on a natural 20|}\t{stabilize:dice} {bonus:add} = {total} against DC {against}",
    de = "{actor} {success?hält sich am Leben|stabilisiert sich nicht}{natural? (natürliche 20)|}\t{stabilize:dice} {bonus:add} = {total} gegen SG {against}",
    why = {
      en = "The dying roll Constitution against 10, less their hit points below 0. Success stabilises, and failure costs a hit point.",
      de = "Sterbende würfeln auf Konstitution gegen 10, abzüglich ihrer Trefferpunkte unter 0. Ein Erfolg stabilisiert, ein Fehlschlag kostet einen Trefferpunkt.",
    },
  },
  first_aid = {
    en = "{actor} tends {target}{success?| in vain}\t{heal:dice} {bonus:add} = {total} against DC {against}",
    de = "{actor} versorgt {target}{success?| vergeblich}\t{heal:dice} {bonus:add} = {total} gegen SG {against}",
    why = {
      en = "A Heal check against 15 stabilises the dying and stops bleeding.",
      de = "Ein Wurf auf Heilkunde gegen 15 stabilisiert Sterbende und stillt Blutungen.",
    },
  },
  strain = {
    en = "The effort opens {actor}'s wounds",
    de = "Die Anstrengung reißt die Wunden von {actor} auf",
    why = {
      en = "A standard action costs the disabled a hit point.",
      de = "Eine Standard-Aktion kostet Kampfunfähige einen Trefferpunkt.",
    },
  },
  bleeds = {
    en = "{actor} bleeds",
    de = "{actor} blutet",
    why = {
      en = "Bleeding deals its damage as each turn begins, until first aid or any healing stops it.",
      de = "Eine Blutung schadet zu Beginn jedes Zuges, bis Erste Hilfe oder Heilung sie stillt.",
    },
  },
  healed = {
    en = "{target}{mended? regains {amount} hp|}{nonlethal?{mended? and|} recovers from {nonlethal} nonlethal damage|}\t{mended?{before} → {after}|{after}} hp",
    de = "{target}{mended? erhält {amount} TP zurück|}{nonlethal?{mended? und|} wird {nonlethal} {nonlethal|Punkt|Punkte} nichttödlichen Schaden los|}\t{mended?{before} → {after}|{after}} TP",
    seen = { en = "{target} recovers", de = "{target} erholt sich" },
    why = {
      en = "Healing stops at the maximum. A single hit point stabilises the dying.",
      de = "Heilung endet beim Maximum. Schon ein Trefferpunkt stabilisiert Sterbende.",
    },
  },
  beyond_healing = { en = "{target} is dead, and past healing", de = "{target} ist tot; keine Heilung hilft mehr" },
  rest = {
    en = "Everyone rests for {hours} {hours|hour|hours}",
    de = "Alle rasten {hours} {hours|Stunde|Stunden} lang",
    why = {
      en = "A night heals a hit point a level, and a day in bed two. Each hour heals a point of nonlethal damage a level.",
      de = "Eine Nacht heilt einen Trefferpunkt je Stufe, ein Tag Bettruhe zwei. Jede Stunde heilt einen Punkt nichttödlichen Schaden je Stufe.",
    },
  },
})
