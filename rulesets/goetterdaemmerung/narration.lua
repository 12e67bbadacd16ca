-- The words for events, modifiers and views. A tab parts a sentence from the figures beside it.

-- Initiative and ticks.
rules.texts({
  initiative = {
    en = "{combatant} {surprised?is surprised and rolls no die|rolls initiative}\t{surprised?|{initiative:dice} {bonus:add} = }{total}",
    de = "{combatant} {surprised?ist überrascht und würfelt nicht|würfelt Initiative}\t{surprised?|{initiative:dice} {bonus:add} = }{total}",
    why = {
      en = "Initiative is d20 + initiative, without the die for the surprised. The ranks act on ticks 0, 1, 2 and so on, and none later than tick 6.",
      de = "Die Initiative ist W20 + Initiativewert, für Überraschte ohne den Würfel. Die Ränge handeln in Tick 0, 1, 2 und so weiter, keiner später als in Tick 6.",
    },
  },
  recovery = {
    en = "{actor} acts again on tick {tick}\tKWM {kwm:+}",
    de = "{actor} ist in Tick {tick} wieder dran\tKWM {kwm:+}",
    why = {
      en = "The line takes {ticks} {ticks|tick|ticks}, the highest among its actions. The sum of their KWMs, {kwm:+}, counts on every defence until then. KWM is short for Kampfwertmodifikator, the combat value modifier.",
      de = "Die Zeile kostet {ticks} {ticks|Tick|Ticks}, so viel wie ihre langsamste Handlung. Die Summe der Kampfwertmodifikatoren (KWM), {kwm:+}, zählt bis dahin auf jede Verteidigung.",
    },
  },
  idle = {
    en = "{combatant} cannot act\t{ticks} {ticks|tick|ticks}",
    de = "{combatant} kann nicht handeln\t{ticks} {ticks|Tick|Ticks}",
    why = {
      en = "One who is incapacitated lets the ticks go by, cannot move and has no defence.",
      de = "Wer handlungsunfähig ist, lässt die Ticks verstreichen, bewegt sich nicht und hat keine Verteidigung.",
    },
  },
})

-- Attack and defence.
rules.texts({
  attack = {
    en = "{attacker} attacks {target} {full?all out |}with {weapon}\t{full?2 × |}{attack:dice} {bonus:add} = {total}",
    de = "{attacker} greift {target} {full?voll |}mit {weapon} an\t{full?2 × |}{attack:dice} {bonus:add} = {total}",
    why = {
      en = "An attack is d20 + the weapon's skill + its AM.{full? In a full attack the die counts double.|}",
      de = "Ein Angriff ist W20 + Fähigkeit der Waffe + ihr AM.{full? Beim Vollangriff zählt der Würfel doppelt.|}",
    },
  },
  miss = {
    en = "The attack misses\t{total} is below {threshold}",
    de = "Der Angriff geht fehl\t{total} liegt unter {threshold}",
    why = {
      en = "An attack needs {threshold}. Below that there is no defence roll, and no penalty for one.",
      de = "Ein Angriff braucht {threshold}. Darunter gibt es keinen Verteidigungswurf und keinen Abzug dafür.",
    },
  },
  defence = {
    en = "{defender} {weapon?parries with {weapon}|dodges}{stunt? in a stunt|}\t{defence:dice} {value:add} = {total}",
    de = "{defender} {weapon?pariert mit {weapon}|weicht aus}{stunt? (Stunt)|}\t{defence:dice} {value:add} = {total}",
    why = {
      en = "A defence is d20 + skill, with the VM of a parrying weapon and the KWM. Each roll weakens the later ones until the defender next acts.",
      de = "Eine Verteidigung ist W20 + Fähigkeit, dazu der VM der parierenden Waffe und der KWM. Jeder Wurf schwächt die folgenden bis zur nächsten eigenen Handlung.",
    },
  },
  fumble = {
    en = "{defender} fumbles the {weapon?parry with {weapon}|dodge}\t{defence:dice} counts 0",
    de = "{defender} patzt {weapon?bei der Parade mit {weapon}|beim Ausweichen}\t{defence:dice} zählt 0",
    why = {
      en = "A fumbled defence totals 0, and still counts as a defence roll.",
      de = "Eine verpatzte Verteidigung ergibt 0 und zählt trotzdem als Verteidigungswurf.",
    },
  },
  defence_spent = {
    en = "{defender} has no {weapon?parry|dodge} left\t{value:sum}",
    de = "{defender} kann nicht mehr {weapon?parieren|ausweichen}\t{value:sum}",
    why = {
      en = "A defence is rolled only while its value is 0 or more. Without one the total is 0.",
      de = "Verteidigt wird nur, solange der Wert mindestens 0 beträgt. Sonst gilt die Verteidigung als 0.",
    },
  },
  no_defence = {
    en = "{reason?{reason}|{defender} does not defend}.",
    de = "{reason?{reason}|{defender} verteidigt sich nicht}.",
    why = {
      en = "With no defence the total is 0: no roll, and no penalty for one.",
      de = "Ohne Verteidigung gilt 0: kein Wurf und kein Abzug dafür.",
    },
  },
  defended = {
    en = "The attack is warded off\t{against} against {total}",
    de = "Der Angriff ist abgewehrt\t{against} gegen {total}",
    why = {
      en = "A defence that equals or beats the attack stops it.",
      de = "Eine Verteidigung, die den Angriff erreicht oder übertrifft, wehrt ihn ab.",
    },
  },
  hit = {
    en = "{margin} over: {hits} {hits|hit|hits}\t{damage:dice→each}{hits|| each}{each?| → {amount}}",
    de = "{margin} darüber: {hits} Treffer\t{hits||je }{damage:dice→each}{each?| → {amount}}",
    why = {
      en = "{total} - {against} = {margin}. {prose?That is one hit, and another for every full 5, as in the rulebook's prose|Every full 5 is a hit, and there is at least one, as in the rulebook's examples (`option hit_count prose` follows its prose, and counts one more from 5 on)}. Damage is rolled once and multiplied by the hits: {amount}.",
      de = "{total} - {against} = {margin}. {prose?Das ist ein Treffer und je volle 5 ein weiterer, nach dem Wortlaut des Regelwerks|Je volle 5 sind ein Treffer, mindestens aber einer, wie in den Beispielen des Regelwerks (`einstellung trefferzahl wortlaut` folgt seinem Wortlaut und zählt ab 5 einen mehr)}. Der Schaden wird einmal gewürfelt und mit den Treffern malgenommen: {amount}.",
    },
  },
  wound = {
    en = "{target} takes {amount} {stamina?stamina damage|damage}\t{before} → {after} {stamina?stamina|hp}",
    de = "{target} erleidet {amount} {stamina?Ausdauerschaden|Schaden}\t{before} → {after} {stamina?Ausdauer|Leben}",
    seen = { en = "{target} takes {stamina?stamina damage|damage}", de = "{target} erleidet {stamina?Ausdauerschaden|Schaden}" },
    why = {
      en = "At 0 hp or 0 stamina a combatant is incapacitated.",
      de = "Bei 0 Leben oder 0 Ausdauer wird man handlungsunfähig.",
    },
  },
  healing = {
    en = "{target} regains {amount} {stamina?stamina|hp}\t{before} → {after} {stamina?stamina|hp}",
    de = "{target} gewinnt {amount} {stamina?Ausdauer|Leben} zurück\t{before} → {after} {stamina?Ausdauer|Leben}",
    seen = { en = "{target} recovers", de = "{target} erholt sich" },
    why = { en = "Healing stops at the declared value.", de = "Heilung endet beim angegebenen Ausgangswert." },
  },
})

-- Ambush.
rules.texts({
  stealth = {
    en = "{combatant} sneaks up\t{stealth:dice} {bonus:add} = {total}",
    de = "{combatant} schleicht sich an\t{stealth:dice} {bonus:add} = {total}",
    why = { en = "A hidden attacker rolls d20 + stealth.", de = "Wer verborgen angreift, würfelt W20 + Heimlichkeit." },
  },
  awareness = {
    en = "{combatant} keeps watch\t{awareness:dice} {bonus:add} = {total}",
    de = "{combatant} hält Ausschau\t{awareness:dice} {bonus:add} = {total}",
    why = {
      en = "The target rolls d20 + awareness, and wins a tie.",
      de = "Das Ziel würfelt W20 + Aufmerksamkeit und gewinnt bei Gleichstand.",
    },
  },
  ambush = {
    en = "{unaware?{attacker} strikes from ambush|{target} notices {attacker} in time}.",
    de = "{unaware?{attacker} schlägt aus dem Hinterhalt zu|{target} bemerkt {attacker} rechtzeitig}.",
    why = {
      en = "An ambush gives the attacker away, won or lost. Only a hero can regain surprise in the same fight.",
      de = "Ein Hinterhalt verrät den Angreifer, ob er gelingt oder nicht. Nur Helden können im selben Kampf erneut überraschen.",
    },
  },
  caught_unaware = {
    en = "{defender} does not see it coming\tdefence 0",
    de = "{defender} sieht den Angriff nicht kommen\tVerteidigung 0",
    why = {
      en = "One who is unaware has a defence of 0 against that one attack.",
      de = "Wer ahnungslos ist, hat gegen diesen einen Angriff die Verteidigung 0.",
    },
  },
  hides = {
    en = "{actor} slips out of sight.",
    de = "{actor} versteckt sich.",
    why = {
      en = "The next attack is an ambush: stealth against the target's awareness.",
      de = "Der nächste Angriff ist ein Hinterhalt: Heimlichkeit gegen die Aufmerksamkeit des Ziels.",
    },
  },
})

-- Manoeuvres.
rules.texts({
  goes_all_out = {
    en = "{actor} drops all defence for a full attack.",
    de = "{actor} gibt für einen Vollangriff jede Deckung auf.",
    why = {
      en = "A full attack doubles the attack die and raises the rate by 1, and leaves no defence until the next turn.",
      de = "Ein Vollangriff verdoppelt den Angriffswürfel und erhöht die Rate um 1, lässt aber bis zum nächsten Zug keine Verteidigung zu.",
    },
  },
  guards = {
    en = "{actor} does nothing but defend.",
    de = "{actor} geht in die volle Verteidigung.",
    why = { en = "Full defence takes the weapon's ticks.", de = "Die Vollverteidigung kostet die Ticks der Waffe." },
  },
  aims = {
    en = "{actor} aims at {target} with {weapon}\t{bonus:+} on the next attack",
    de = "{actor} zielt mit {weapon} auf {target}\t{bonus:+} auf den nächsten Angriff",
    why = {
      en = "Aiming adds up, tick by tick, for the next attack only. Another target or weapon wastes it.",
      de = "Zielen sammelt sich Tick für Tick, nur für den nächsten Angriff. Ein anderes Ziel oder eine andere Waffe macht es zunichte.",
    },
  },
  aim_wasted = {
    en = "{actor} loses the aim.",
    de = "{actor} hat vergebens gezielt.",
    why = {
      en = "An aim holds only for the next attack, with that weapon against that target.",
      de = "Zielen gilt nur für den nächsten Angriff, mit dieser Waffe gegen dieses Ziel.",
    },
  },
  multiple = {
    en = "{actor} declares a multiple action\tKWM {kwm:+}",
    de = "{actor} sagt eine Mehrfachhandlung an\tKWM {kwm:+}",
    why = {
      en = "The first attack takes the sum of the KWMs, and each later attack 3 more.",
      de = "Der erste Angriff trägt die Summe der KWM, jeder weitere noch einmal 3 mehr.",
    },
  },
  set_harm = { en = "kind of damage", de = "Schadensart" },
  waits = {
    en = "{actor} waits{ticks? {ticks} {ticks|tick|ticks}|}.",
    de = "{actor} wartet {ticks?{ticks} {ticks|Tick|Ticks} |}ab.",
    seen = { en = "{actor} waits.", de = "{actor} wartet ab." },
  },
  deed = { en = "{actor} does something else: \"{text}\"", de = "{actor} tut etwas anderes: „{text}“" },
  manoeuvre = { en = "{actor} performs the manoeuvre {action:word}.", de = "{actor} führt das Manöver {action:word} aus." },
  casts = {
    en = "{actor} casts {spell}{target? on {target}|}.",
    de = "{actor} wirkt {spell}{target? auf {target}|}.",
    seen = { en = "{actor} casts a spell.", de = "{actor} wirkt einen Zauber." },
    why = {
      en = "A spell has its own ticks and KWM. It needs no roll and meets no defence.",
      de = "Ein Zauber hat eigene Ticks und einen eigenen KWM. Er braucht keinen Wurf und kennt keine Verteidigung.",
    },
  },
  spell_harms = {
    en = "{spell} strikes {target}\t{damage:dice→amount}",
    de = "{spell} trifft {target}\t{damage:dice→amount}",
    seen = { en = "The spell strikes {target}", de = "Der Zauber trifft {target}" },
  },
  spell_heals = {
    en = "{spell} heals {target}\t{damage:dice→amount}",
    de = "{spell} heilt {target}\t{damage:dice→amount}",
    seen = { en = "The spell heals {target}", de = "Der Zauber heilt {target}" },
  },
})

-- Movement.
rules.texts({
  step = {
    en = "{actor} {running?runs|walks} {toward?toward {toward}|to {to}}\t{toward?to {to}, |}{metres} m",
    de = "{actor} {running?rennt|geht} {toward?auf {toward} zu|nach {to}}\t{toward?nach {to}, |}{metres} m",
    seen = {
      en = "{actor} {running?runs|walks}{toward? toward {toward}|}",
      de = "{actor} {running?rennt|geht}{toward? auf {toward} zu| ein Stück}",
    },
    why = {
      en = "{running?A sprint covers quickness / 2 + 6|A walk is free and covers quickness / 4} m a tick, less encumbrance, and at least 1 m.",
      de = "{running?Ein Sprint schafft Snl / 2 + 6|Gehen ist frei und schafft Snl / 4} m je Tick, abzüglich Behinderung, mindestens aber 1 m.",
    },
  },
  stays = {
    en = "{actor} {for_now?gets no further on this tick|stands still}.",
    de = "{actor} {for_now?kommt in diesem Tick nicht weiter|bleibt stehen}.",
    why = {
      en = "Each tick allows one stretch. The rest of the way follows as the later ticks begin.",
      de = "Jeder Tick erlaubt eine Strecke. Der Rest des Weges folgt zu Beginn der nächsten Ticks.",
    },
  },
  approaches = {
    en = "{actor} closes in on {toward}.",
    de = "{actor} geht auf {toward} zu.",
    why = { en = "Without a grid, everyone is in reach already.", de = "Ohne Raster sind ohnehin alle in Reichweite." },
  },
  sprints = {
    en = "{actor} sprints\t{speed} m a tick",
    de = "{actor} sprintet\t{speed} m je Tick",
    why = {
      en = "A sprinter cannot parry or dodge until the next turn, except with a stunt.",
      de = "Wer sprintet, kann bis zum nächsten Zug weder parieren noch ausweichen, außer mit einem Stunt.",
    },
  },
  flees = {
    en = "{actor} turns and flees.",
    de = "{actor} ergreift die Flucht.",
    why = {
      en = "Fleeing is a sprint away from the enemies. If none can catch up as the next turn begins, the fleer is gone.",
      de = "Die Flucht ist ein Sprint weg von den Gegnern. Kann zu Beginn des nächsten Zuges keiner aufholen, ist sie gelungen.",
    },
  },
  jumps = {
    en = "{actor} jumps{to? to {to}|}\tup to {length} ft far, {height} ft high",
    de = "{actor} springt{to? nach {to}|}\tbis zu {length} Fuß weit, {height} Fuß hoch",
    why = {
      en = "A jump goes agility / 2 feet far and half as high, each less encumbrance and at least 1. Three feet make a metre.",
      de = "Ein Sprung reicht Gew / 2 Fuß weit und halb so hoch, jeweils abzüglich Behinderung, mindestens aber 1. Drei Fuß sind ein Meter.",
    },
  },
})

-- The labels of sums and their modifiers.
rules.texts({
  bonus = { en = "bonus", de = "Bonus" },
  value = { en = "defence value", de = "Verteidigungswert" },
  initiative_value = { en = "initiative", de = "Initiative" },
  stealth_value = { en = "stealth", de = "Heimlichkeit" },
  awareness_value = { en = "awareness", de = "Aufmerksamkeit" },
  weapon_am = { en = "AM", de = "AM" },
  weapon_vm = { en = "VM", de = "VM" },
  action_kwm = { en = "KWM", de = "KWM" },
  for_aiming = { en = "aim", de = "Zielen" },
  multiple_action = { en = "multiple action", de = "Mehrfachhandlung" },
  game_master = { en = "game master", de = "Spielleitung" },
  against_arrows = { en = "against arrows", de = "gegen Pfeile" },
  earlier_defences = { en = "earlier defences", de = "frühere Verteidigungen" },
})

-- Choices and views.
rules.texts({
  which_defence = {
    en = "{attacker} attacks with {weapon}. How does {defender} defend?",
    de = "{attacker} greift mit {weapon} an. Wie verteidigt sich {defender}?",
  },
  defence_choice = {
    en = "{weapon?parry with {weapon}|dodge}{stunt? (stunt)|} {value:sum}",
    de = "{weapon?Parade mit {weapon}|Ausweichen}{stunt? (Stunt)|} {value:sum}",
  },
  no_defence_choice = { en = "no defence", de = "keine Verteidigung" },
  defence_summary = { en = "{kind:word} {value:sum}", de = "{kind:word} {value:sum}" },
  defence_against = {
    en = "Against {threat:word}: {way}{spent? (too low to roll)|}",
    de = "Gegen {threat:word}: {way}{spent? (zu niedrig)|}",
  },
  threat_weapon = { en = "weapons", de = "Waffen" },
  threat_arrow = { en = "arrows", de = "Pfeile" },
  next_turn = {
    en = "{actor} is due on tick {tick}, with KWM {kwm:+} and {defences} defence {defences|roll|rolls} until then",
    de = "{actor} ist in Tick {tick} dran, bis dahin mit KWM {kwm:+} und {defences} {defences|Verteidigungswurf|Verteidigungswürfen}",
  },
  holds_aim = {
    en = "Aims at {target} with {weapon}: {bonus:+} on the next attack",
    de = "Zielt mit {weapon} auf {target}: {bonus:+} auf den nächsten Angriff",
  },
  speeds = {
    en = "Walks {walk} m a tick, and sprints {sprint} m",
    de = "Geht {walk} m je Tick und sprintet {sprint} m",
  },
  costs = {
    en = "{ticks} {ticks|tick|ticks}, KWM {kwm:+}{after?, then {after}|}",
    de = "{ticks} {ticks|Tick|Ticks}, KWM {kwm:+}{after?, danach {after}|}",
  },
  defence_after = { en = "{kind:word} {value}", de = "{kind:word} {value}" },
  costs_nothing = { en = "free", de = "frei" },
  costs_by_spell = { en = "the spell's ticks and KWM", de = "Ticks und KWM des Zaubers" },
})
