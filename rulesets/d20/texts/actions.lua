-- The narration of the order of turns, of movement, of handling weapons and of spells.

rules.texts({
  initiative = {
    en = "{combatant} rolls initiative\t{initiative:dice} {bonus:add} = {total}",
    de = "{combatant} würfelt Initiative\t{initiative:dice} {bonus:add} = {total}",
    why = {
      en = "The highest total acts first. Everyone is flat-footed until its first turn begins.",
      de = "Das höchste Ergebnis handelt zuerst. Bis zum ersten eigenen Zug ist jeder auf dem falschen Fuß.",
    },
  },
  surprise_round = {
    en = "A surprise round comes first",
    de = "Zuerst gibt es eine Überraschungsrunde",
    why = {
      en = "Those who are not surprised get one standard or move action before round 1.",
      de = "Wer nicht überrascht ist, hat vor Runde 1 eine Standard- oder Bewegungsaktion.",
    },
  },
  pass = { en = "{actor} ends the turn", de = "{actor} beendet den Zug" },
  delay = {
    en = "{actor} waits until {after?{after} has acted|the end of the round}",
    de = "{actor} wartet {after?ab, bis {after} gehandelt hat|das Ende der Runde ab}",
    why = {
      en = "One who delays takes its whole turn later, and keeps that place.",
      de = "Wer abwartet, macht seinen ganzen Zug später und behält diesen Platz.",
    },
  },
  ready = {
    en = "{actor} holds {means:own} ready until {target} {trigger:word}",
    de = "{actor} wartet mit {means:own} darauf, dass {target} {trigger:word}",
    why = {
      en = "A readied action comes just before its trigger, and lapses as one's next turn begins.",
      de = "Eine vorbereitete Aktion kommt ihrem Auslöser zuvor und verfällt zu Beginn des nächsten eigenen Zuges.",
    },
  },
  spring = {
    en = "{actor} is ready, and acts before {target}",
    de = "{actor} kommt {target} zuvor",
    why = {
      en = "From now on the one who was ready acts just ahead of the one who set it off.",
      de = "Wer vorbereitet war, handelt von nun an direkt vor dem Auslöser.",
    },
  },
  total_defence = {
    en = "{actor} goes on total defence\t+4 AC",
    de = "{actor} geht in die volle Verteidigung\t+4 RK",
    why = {
      en = "Total defence gives +4 dodge until the next turn, and allows no attack of opportunity.",
      de = "Volle Verteidigung gibt bis zum nächsten Zug +4 Ausweichen und erlaubt keinen Gelegenheitsangriff.",
    },
  },

  move = {
    en = "{actor} moves {toward?toward {toward}|to {to}}\t{from} → {to}, {feet:length}",
    de = "{actor} bewegt sich {toward?auf {toward} zu|nach {to}}\t{from} → {to}, {feet:length}",
    seen = { en = "{actor} moves{toward? toward {toward}|}", de = "{actor} bewegt sich{toward? auf {toward} zu|}" },
    why = {
      en = "A move action covers one's speed. Every second diagonal and difficult ground count double; leaving a threatened cell provokes.",
      de = "Eine Bewegungsaktion reicht so weit wie die Bewegungsrate. Jede zweite Diagonale und schwieriges Gelände zählen doppelt; ein bedrohtes Feld zu verlassen provoziert.",
    },
  },
  crawl = {
    en = "{actor} crawls {toward?toward {toward}|to {to}}\t{from} → {to}",
    de = "{actor} kriecht {toward?auf {toward} zu|nach {to}}\t{from} → {to}",
    why = {
      en = "The prone crawl one cell with a move action.",
      de = "Liegende kriechen mit einer Bewegungsaktion ein Feld weit.",
    },
  },
  step = {
    en = "{actor} takes a step {toward?toward {toward}|to {to}}\t{from} → {to}",
    de = "{actor} macht einen Schritt {toward?auf {toward} zu|nach {to}}\t{from} → {to}",
    seen = { en = "{actor} takes a step{toward? toward {toward}|}", de = "{actor} macht einen Schritt{toward? auf {toward} zu|}" },
    why = {
      en = "A step of one cell costs no action and provokes nothing, in a turn with no other movement.",
      de = "Ein Schritt von einem Feld kostet keine Aktion und provoziert nicht, wenn der Zug keine andere Bewegung enthält.",
    },
  },
  withdraw = {
    en = "{actor} withdraws {toward?toward {toward}|to {to}}\t{from} → {to}, {feet:length}",
    de = "{actor} zieht sich {toward?in Richtung {toward}|nach {to}} zurück\t{from} → {to}, {feet:length}",
    why = {
      en = "A withdrawal covers double speed, and only its first cell is safe to leave.",
      de = "Ein Rückzug reicht doppelt so weit wie die Bewegungsrate; nur das erste Feld verlässt man gefahrlos.",
    },
  },
  run = {
    en = "{actor} runs {toward?toward {toward}|to {to}}\t{from} → {to}, {feet:length}",
    de = "{actor} rennt {toward?auf {toward} zu|nach {to}}\t{from} → {to}, {feet:length}",
    seen = { en = "{actor} runs{toward? toward {toward}|}", de = "{actor} rennt{toward? auf {toward} zu|}" },
    why = {
      en = "A run covers four times one's speed in a straight line, and costs the Dex bonus until the next turn.",
      de = "Wer rennt, legt in gerader Linie die vierfache Bewegungsrate zurück und verliert bis zum nächsten Zug den GE-Bonus.",
    },
  },
  charge = {
    en = "{actor} charges {toward}{to?\t{from} → {to}, {feet:length}|}",
    de = "{actor} stürmt auf {toward} los{to?\t{from} → {to}, {feet:length}|}",
    why = {
      en = "A charge gives +2 on its attack, and -2 AC until the charger's next turn.",
      de = "Ein Sturmangriff gibt +2 auf den Angriff und bis zum nächsten Zug -2 auf die RK.",
    },
  },
  flee = {
    en = "{actor} flees{to?\t{from} → {to}, {feet:length}|}",
    de = "{actor} flieht{to?\t{from} → {to}, {feet:length}|}",
    why = {
      en = "One who flees withdraws from all enemies, and is gone if none can reach it as its next turn begins.",
      de = "Wer flieht, zieht sich von allen Gegnern zurück und ist entkommen, wenn ihn zu Beginn seines nächsten Zuges keiner erreichen kann.",
    },
  },
  move_freely = {
    en = "{actor} moves{toward? toward {toward}|}",
    de = "{actor} bewegt sich{toward? auf {toward} zu|}",
  },
  stay = { en = "{actor} gets no nearer to {toward}", de = "{actor} kommt {toward} nicht näher" },
  stand = {
    en = "{actor} gets up",
    de = "{actor} rappelt sich auf",
    why = {
      en = "Standing up is a move action, and provokes while one is still prone.",
      de = "Aufstehen ist eine Bewegungsaktion und provoziert, solange man noch liegt.",
    },
  },

  draw_weapon = {
    en = "{actor} draws {weapon:own}",
    de = "{actor} zieht {weapon:own}",
    why = { en = "Drawing a weapon is a move action.", de = "Eine Waffe zu ziehen ist eine Bewegungsaktion." },
  },
  drop = { en = "{actor} drops {weapon:own}", de = "{actor} lässt {weapon:own} fallen" },
  pick_up = { en = "{actor} picks up {weapon:own}", de = "{actor} nimmt {weapon:own} an sich" },

  cast = {
    en = "{actor} casts {spell:own}{aimless?|{targets? on {targets}|}}{limited?\t{uses} {uses|use|uses} left|}",
    de = "{actor} wirkt {spell:own}{aimless?|{targets? auf {targets}|}}{limited?\tnoch {uses} {uses|Anwendung|Anwendungen}|}",
    seen = { en = "{actor} casts a spell", de = "{actor} wirkt einen Zauber" },
    why = {
      en = "A spell's dice are rolled once, and each target saves for itself.",
      de = "Die Würfel eines Zaubers fallen einmal; jedes Ziel macht seinen eigenen Rettungswurf.",
    },
  },
  spell_damage = {
    en = "{spell:own} deals {amount} damage\t{damage:dice→amount}",
    de = "{spell:own} verursacht {amount} Schaden\t{damage:dice→amount}",
  },
  spell_heal = { en = "{spell:own} heals {amount} hp\t{heal:dice→amount}", de = "{spell:own} heilt {amount} TP\t{heal:dice→amount}" },
  concentration_check = {
    en = "{actor} {success?keeps concentrating on|loses the spell} {spell:own}\t{concentration:dice} {bonus:add} = {total} against DC {against}",
    de = "{actor} {success?bleibt konzentriert auf|verliert den Zauber} {spell:own}\t{concentration:dice} {bonus:add} = {total} gegen SG {against}",
    why = {
      en = "Casting defensively needs 15 + twice the spell's level; being hurt while casting, 10 + the damage + its level.",
      de = "Defensives Zaubern verlangt 15 + doppelten Zaubergrad, Schaden beim Zaubern 10 + Schaden + Zaubergrad.",
    },
  },
})
