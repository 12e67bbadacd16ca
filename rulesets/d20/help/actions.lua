-- Help on actions, commands, options and what dice are thrown for.

rules.help("action", {
  attack = {
    en = "One attack, as a standard action: d20 + attack bonus against the target's AC.",
    de = "Ein Angriff als Standard-Aktion: W20 + Angriffsbonus gegen die RK des Ziels.",
  },
  full_attack = {
    en = "All one's attacks, as a full-round action: main hand, off hand, then natural weapons.",
    de = "Alle Angriffe als volle Aktion: Haupthand, Zweithand, dann natürliche Waffen.",
  },
  charge = {
    en = "Runs straight at a foe, two cells to double speed, and attacks at +2. It costs 2 AC until the next turn.",
    de = "Stürmt geradeaus auf einen Gegner zu, zwei Felder bis doppelte Bewegungsrate, und greift mit +2 an. Kostet bis zum nächsten Zug 2 RK.",
  },
  move = {
    en = "A move action: up to one's speed, `to` a cell or `toward` somebody. The prone crawl one cell.",
    de = "Eine Bewegungsaktion: bis zur Bewegungsrate, mit `nach` zu einem Feld, mit `richtung` auf jemanden zu. Liegende kriechen ein Feld.",
  },
  step = {
    en = "One cell that costs no action and provokes nothing, in a turn with no other movement.",
    de = "Ein Feld, das keine Aktion kostet und nicht provoziert, in einem Zug ohne andere Bewegung.",
  },
  withdraw = {
    en = "A full-round action: up to double speed, and leaving the first cell provokes nothing.",
    de = "Eine volle Aktion: bis zur doppelten Bewegungsrate; das erste Feld zu verlassen provoziert nicht.",
  },
  run = {
    en = "A full-round action: four times one's speed in a straight line, with no Dex bonus until the next turn.",
    de = "Eine volle Aktion: vierfache Bewegungsrate in gerader Linie, ohne GE-Bonus bis zum nächsten Zug.",
  },
  flee = {
    en = "Withdraws from all enemies. One whom none can reach as its next turn begins is gone.",
    de = "Zieht sich von allen Gegnern zurück. Wen zu Beginn seines nächsten Zuges keiner erreicht, der ist entkommen.",
  },
  stand = { en = "Gets up, as a move action that provokes.", de = "Steht auf; eine Bewegungsaktion, die provoziert." },
  drop_prone = { en = "Drops to the ground, as a free action.", de = "Wirft sich zu Boden; eine freie Aktion." },
  trip = {
    en = "A manoeuvre that knocks the target prone. Failing by 10 or more fells the attacker.",
    de = "Ein Kampfmanöver, das das Ziel zu Boden wirft. Wer um 10 oder mehr scheitert, stürzt selbst.",
  },
  disarm = {
    en = "A manoeuvre that makes the target drop its weapon. Failing by 10 or more costs one's own.",
    de = "Ein Kampfmanöver, das dem Ziel die Waffe aus der Hand schlägt. Wer um 10 oder mehr scheitert, verliert die eigene.",
  },
  sunder = {
    en = "A manoeuvre that damages the weapon in the target's hand.",
    de = "Ein Kampfmanöver, das die Waffe in der Hand des Ziels beschädigt.",
  },
  bull_rush = {
    en = "A manoeuvre that pushes the target back one cell, and one more for each 5 over its CMD.",
    de = "Ein Kampfmanöver, das das Ziel ein Feld zurückdrängt, und je 5 über seiner KMV ein weiteres.",
  },
  overrun = {
    en = "A manoeuvre that passes through the target, and by 5 or more knocks it prone.",
    de = "Ein Kampfmanöver, das durch das Ziel hindurchführt und es ab 5 über der KMV umwirft.",
  },
  grapple = {
    en = "Takes hold of the target. The hold must be kept each turn, at +5, and then may `pin`, `damage` or `move`.",
    de = "Packt das Ziel. Der Griff muss in jedem Zug erneuert werden, mit +5, und erlaubt dann `haltegriff`, `schaden` oder `bewegen`.",
  },
  release = {
    en = "Lets go of the one who is held, as a free action.",
    de = "Lässt den Gehaltenen los; eine freie Aktion.",
  },
  escape = {
    en = "A standard action: the better of CMB and Escape Artist against the holder's CMD.",
    de = "Eine Standard-Aktion: das Bessere aus KMB und Entfesselungskunst gegen die KMV des Haltenden.",
  },
  feint = {
    en = "A Bluff check that denies the target its Dex bonus against one's next melee attack.",
    de = "Ein Wurf auf Bluffen, der dem Ziel den GE-Bonus gegen den nächsten eigenen Nahkampfangriff nimmt.",
  },
  total_defence = {
    en = "A standard action: +4 dodge until the next turn, and no attacks of opportunity.",
    de = "Eine Standard-Aktion: +4 Ausweichen bis zum nächsten Zug, dafür keine Gelegenheitsangriffe.",
  },
  first_aid = {
    en = "A Heal check against 15 that stabilises the dying and stops bleeding. It provokes.",
    de = "Ein Wurf auf Heilkunde gegen 15, der Sterbende stabilisiert und Blutungen stillt. Er provoziert.",
  },
  coup_de_grace = {
    en = "A full-round action on the helpless: a critical hit, then a Fortitude save against 10 + the damage.",
    de = "Eine volle Aktion gegen Hilflose: ein kritischer Treffer, dann ein Zähigkeitswurf gegen 10 + Schaden.",
  },
  draw = {
    en = "Takes a carried weapon in hand, as a move action.",
    de = "Nimmt eine mitgeführte Waffe in die Hand; eine Bewegungsaktion.",
  },
  pick_up = {
    en = "Takes up a dropped weapon, as a move action that provokes.",
    de = "Hebt eine Waffe vom Boden auf; eine Bewegungsaktion, die provoziert.",
  },
  cast = {
    en = "Casts a spell on each one named, or on the caster, as a standard action.",
    de = "Wirkt als Standard-Aktion einen Zauber auf alle Genannten oder auf den Zaubernden.",
  },
  aid = {
    en = "An attack roll against 10 gives a friend +2 on its next attack on a foe, or +2 AC against that foe's.",
    de = "Ein Angriffswurf gegen 10 gibt einem Verbündeten +2 auf den nächsten Angriff gegen einen Gegner oder +2 RK gegen dessen nächsten.",
  },
  delay = {
    en = "Moves the whole turn to just after another's, or to the end of the round, and keeps that place.",
    de = "Verschiebt den ganzen Zug hinter den eines anderen oder ans Ende der Runde und behält diesen Platz.",
  },
  ready = {
    en = "Holds an attack or a spell until the target attacks, casts or comes within reach.",
    de = "Hält einen Angriff oder Zauber bereit, bis das Ziel angreift, zaubert oder in Reichweite kommt.",
  },
  pass = { en = "Does nothing, and ends the turn.", de = "Tut nichts und beendet den Zug." },
})

rules.help("command", {
  hurt = {
    en = "Deals damage, nonlethal or of a type. Resistances count, damage reduction does not.",
    de = "Fügt Schaden zu, auf Wunsch nichttödlich oder mit einer Schadensart. Resistenzen zählen, Schadensreduzierung nicht.",
  },
  heal = {
    en = "Restores hit points, and takes off as much nonlethal damage.",
    de = "Heilt Trefferpunkte und ebenso viel nichttödlichen Schaden.",
  },
  rest = {
    en = "Outside a fight everyone rests: `rest night`, `rest N hours`, or `rest N days` in bed.",
    de = "Außerhalb des Kampfes rasten alle: `rasten Nacht`, `rasten N Stunden` oder `rasten N Tage` im Bett.",
  },
})

rules.help("option", {
  massive_damage = {
    en = "One who loses at least 50 hit points and half its maximum at one stroke needs a Fortitude save against 15, or dies.",
    de = "Wer auf einen Schlag mindestens 50 Trefferpunkte und die Hälfte seines Maximums verliert, muss einen Zähigkeitswurf gegen 15 bestehen oder stirbt.",
  },
})

rules.help("purpose", {
  attack = { en = "The d20 of an attack, or of aiding another.", de = "Der W20 eines Angriffs oder beim Helfen." },
  confirm = { en = "The d20 that confirms a critical hit.", de = "Der W20, der einen kritischen Treffer bestätigt." },
  damage = { en = "The damage of a weapon or a spell.", de = "Der Schaden einer Waffe oder eines Zaubers." },
  extra = { en = "A weapon's extra dice.", de = "Die Zusatzwürfel einer Waffe." },
  sneak = { en = "The dice of a sneak attack.", de = "Die Würfel eines hinterhältigen Angriffs." },
  constrict = { en = "The damage of constriction.", de = "Der Schaden durch Würgen." },
  rend = { en = "The damage of a rend.", de = "Der Schaden durch Zerreißen." },
  concealment = {
    en = "The d100 of a miss chance; low misses.",
    de = "Der W100 der Fehlschlagchance; niedrig geht daneben.",
  },
  maneuver = { en = "The d20 of a manoeuvre or an escape.", de = "Der W20 eines Kampfmanövers oder einer Befreiung." },
  bluff = { en = "The d20 of a feint.", de = "Der W20 einer Finte." },
  stabilize = { en = "The d20 with which the dying stabilise.", de = "Der W20, mit dem sich Sterbende stabilisieren." },
  heal = {
    en = "The d20 of first aid, or a spell's healing.",
    de = "Der W20 der Ersten Hilfe oder die Heilung eines Zaubers.",
  },
  save = { en = "The d20 of a saving throw.", de = "Der W20 eines Rettungswurfs." },
  concentration = { en = "The d20 that keeps a spell.", de = "Der W20, der einen Zauber aufrechterhält." },
})
