-- The help for what a script declares and does. That for arguments and options is in parameters.lua.

rules.help("kind", {
  weapon = {
    en = "Something to attack or parry with. Each combatant gets its own copy.",
    de = "Etwas, womit man angreift oder pariert. Jeder Kämpfer erhält ein eigenes Exemplar.",
  },
  spell = {
    en = "Magic with its own ticks and KWM. It needs no roll and meets no defence.",
    de = "Magie mit eigenen Ticks und eigenem KWM. Sie braucht keinen Wurf und kennt keine Verteidigung.",
  },
})

rules.help("combatant", {
  melee = {
    en = "The skill to attack and parry with a melee weapon.",
    de = "Die Fähigkeit, mit Nahkampfwaffen anzugreifen und zu parieren.",
  },
  martial_arts = {
    en = "The skill to attack and parry unarmed.",
    de = "Die Fähigkeit, unbewaffnet anzugreifen und zu parieren.",
  },
  dodge = { en = "The skill to get out of an attack's way.", de = "Die Fähigkeit, einem Angriff auszuweichen." },
  throwing = { en = "The skill to attack with a thrown weapon.", de = "Die Fähigkeit, mit Wurfwaffen anzugreifen." },
  archery = { en = "The skill to shoot arrows.", de = "Die Fähigkeit, Pfeile zu schießen." },
  initiative = {
    en = "Added to the d20 that decides the first tick; it also breaks ties.",
    de = "Kommt zu dem W20, der über den ersten Tick entscheidet, und gibt bei Gleichstand den Ausschlag.",
  },
  quickness = { en = "Sets the speed of walking and sprinting.", de = "Bestimmt, wie schnell man geht und sprintet." },
  agility = { en = "Sets the length and height of a jump.", de = "Bestimmt Weite und Höhe eines Sprungs." },
  encumbrance = {
    en = "What armour takes off walking, sprinting and jumping.",
    de = "Was die Rüstung vom Gehen, Sprinten und Springen abzieht.",
  },
  stealth = {
    en = "Rolled against the target's awareness in an ambush.",
    de = "Wird im Hinterhalt gegen die Aufmerksamkeit des Ziels gewürfelt.",
  },
  awareness = {
    en = "Rolled against an ambusher's stealth.",
    de = "Wird gegen die Heimlichkeit eines verborgenen Angreifers gewürfelt.",
  },
  hp = {
    en = "What lethal damage takes away. At 0 the combatant is incapacitated.",
    de = "Was tödlicher Schaden nimmt. Bei 0 wird man handlungsunfähig.",
  },
  stamina = {
    en = "What stamina damage takes away; by default equal to hp. At 0 the combatant is incapacitated.",
    de = "Was Ausdauerschaden nimmt; ohne Angabe so hoch wie das Leben. Bei 0 wird man handlungsunfähig.",
  },
  max_hp = { en = "The declared hp, where healing stops.", de = "Das angegebene Leben, bei dem Heilung endet." },
  max_stamina = {
    en = "The declared stamina, where healing stops.",
    de = "Die angegebene Ausdauer, bei der Heilung endet.",
  },
  weapons = {
    en = "The weapons carried. The first is the default, any may parry, and `unarmed` is always at hand.",
    de = "Die geführten Waffen. Die erste gilt ohne Angabe, jede darf parieren, und `unbewaffnet` geht immer.",
  },
  spells = { en = "The spells that the combatant can cast.", de = "Die Zauber, die der Kämpfer wirken kann." },
  hero = {
    en = "No mortal: dodges and parries arrows, does stunts, and may ambush again.",
    de = "Kein Sterblicher: weicht Pfeilen aus, pariert sie, wagt Stunts und darf erneut überraschen.",
  },
  surprised = { en = "Rolls no die for initiative.", de = "Würfelt keinen W20 für die Initiative." },
  hidden = {
    en = "Has the condition `hidden`: the next attack is an ambush.",
    de = "Hat den Zustand `verborgen`: Der nächste Angriff ist ein Hinterhalt.",
  },
  defends = {
    en = "The defence taken where an attack names none: best, parry, dodge or none.",
    de = "Die Verteidigung, wenn der Angriff keine nennt: beste, parieren, ausweichen oder keine.",
  },
  next_tick = { en = "The tick on which the combatant is due.", de = "Der Tick, in dem der Kämpfer dran ist." },
  kwm = {
    en = "What the last action adds to every defence until the next turn.",
    de = "Was die letzte Handlung bis zum nächsten Zug auf jede Verteidigung gibt.",
  },
  defences = {
    en = "The defence rolls since the last action began.",
    de = "Die Verteidigungswürfe seit Beginn der letzten Handlung.",
  },
})

rules.help("weapon", {
  damage = {
    en = "Rolled once for an attack, and multiplied by the hits.",
    de = "Wird je Angriff einmal gewürfelt und mit den Treffern malgenommen.",
  },
  ticks = {
    en = "The wait after an attack or a full defence with it.",
    de = "Die Wartezeit nach einem Angriff oder einer Vollverteidigung damit.",
  },
  rate = { en = "How often it can attack in one action.", de = "Wie oft sie in einer Handlung angreifen kann." },
  am = {
    en = "The attack modifier: added to attacks with it.",
    de = "Der Angriffsmodifikator: zählt auf Angriffe damit.",
  },
  vm = {
    en = "The defence modifier: added to parries with it.",
    de = "Der Verteidigungsmodifikator: zählt auf Paraden damit.",
  },
  skill = {
    en = "The skill that wields it. An archery weapon shoots arrows.",
    de = "Die Fähigkeit, mit der sie geführt wird. Bogenschießen heißt: Sie verschießt Pfeile.",
  },
  deals = {
    en = "Lethal damage, to hp, or stamina damage.",
    de = "Tödlicher Schaden, auf das Leben, oder Ausdauerschaden.",
  },
  reach = { en = "How far it reaches in close combat.", de = "Wie weit sie im Nahkampf reicht." },
  range = {
    en = "How far it is thrown or shot; by default any distance.",
    de = "Wie weit sie fliegt oder schießt; ohne Angabe beliebig weit.",
  },
  shield = { en = "A mortal may parry arrows with it.", de = "Damit dürfen auch Sterbliche Pfeile parieren." },
  bare = {
    en = "It counts as unarmed, like a kick, both in parrying and in being parried.",
    de = "Sie gilt wie ein Tritt als unbewaffnet, ob sie pariert oder pariert wird.",
  },
})

rules.help("spell", {
  ticks = { en = "The wait after casting it.", de = "Die Wartezeit nach dem Wirken." },
  kwm = {
    en = "What casting it adds to every defence until the next turn.",
    de = "Was das Wirken bis zum nächsten Zug auf jede Verteidigung gibt.",
  },
  range = {
    en = "How far it carries; by default any distance.",
    de = "Wie weit er reicht; ohne Angabe beliebig weit.",
  },
  damage = { en = "The damage to its target.", de = "Der Schaden an seinem Ziel." },
  heals = { en = "What its target regains.", de = "Was sein Ziel zurückgewinnt." },
  deals = {
    en = "Whether it harms and heals hp (lethal) or stamina.",
    de = "Ob er auf das Leben (tödlich) oder die Ausdauer wirkt.",
  },
  applies = { en = "The condition that it puts on its target.", de = "Der Zustand, den er seinem Ziel auferlegt." },
  lasts = {
    en = "The ticks that the condition lasts; by default until it is removed.",
    de = "Wie viele Ticks der Zustand anhält; ohne Angabe, bis er entfernt wird.",
  },
})

rules.help("result", {
  hits = { en = "The hits that an attack scored.", de = "Die Treffer, die ein Angriff erzielt hat." },
  length = { en = "How far a jump can go, in feet.", de = "Wie weit ein Sprung reicht, in Fuß." },
  height = { en = "How high a jump can go, in feet.", de = "Wie hoch ein Sprung reicht, in Fuß." },
})

rules.help("option", {
  hit_count = {
    en = "`example`: a hit for every full 5 of the margin, at least one. `prose`: one hit, and another for every full 5.",
    de = "`beispiel`: ein Treffer je volle 5 Vorsprung, mindestens einer. `wortlaut`: ein Treffer und je volle 5 ein weiterer.",
  },
  arrow_dodge = {
    en = "What a mortal's dodge takes against arrows.",
    de = "Was Sterbliche beim Ausweichen gegen Pfeile abziehen.",
  },
})

rules.help("purpose", {
  attack = { en = "The attacker's d20.", de = "Der W20 des Angreifers." },
  defence = { en = "The d20 of a parry or a dodge.", de = "Der W20 einer Parade oder eines Ausweichens." },
  damage = {
    en = "A weapon's damage, and a spell's damage or healing.",
    de = "Der Schaden einer Waffe sowie Schaden oder Heilung eines Zaubers.",
  },
  stealth = { en = "A hidden attacker's d20.", de = "Der W20 eines verborgenen Angreifers." },
  awareness = {
    en = "The d20 with which a target may notice an ambush.",
    de = "Der W20, mit dem ein Ziel den Hinterhalt bemerken kann.",
  },
})

rules.help("condition", {
  incapacitated = {
    en = "Cannot act, move or defend; each turn lets 5 ticks go by. It comes at 0 hp or 0 stamina.",
    de = "Kann weder handeln noch sich bewegen oder verteidigen; jeder Zug lässt 5 Ticks verstreichen. Tritt bei 0 Leben oder 0 Ausdauer ein.",
  },
  hidden = {
    en = "The next attack is an ambush, and ends the hiding.",
    de = "Der nächste Angriff ist ein Hinterhalt und beendet das Versteck.",
  },
  aiming = {
    en = "Has aimed: the next attack gains the bonus, or wastes it.",
    de = "Hat gezielt: Der nächste Angriff erhält den Bonus oder verspielt ihn.",
  },
  exposed = {
    en = "Has made a full attack: no defence until the next turn, not even with a stunt.",
    de = "Hat einen Vollangriff geführt: keine Verteidigung bis zum nächsten Zug, auch nicht mit einem Stunt.",
  },
  moving = {
    en = "Has moved on this tick, or is on the way to a goal.",
    de = "Hat sich in diesem Tick bewegt oder ist auf dem Weg zu einem Ziel.",
  },
  sprinting = {
    en = "Cannot walk, and defends only with a stunt, until the next turn.",
    de = "Kann bis zum nächsten Zug nicht gehen und sich nur mit einem Stunt verteidigen.",
  },
})

rules.help("action", {
  attack = {
    en = "Attacks a target in reach: d20 + skill + AM. The weapon's ticks; KWM -3 for each attack.",
    de = "Greift ein Ziel in Reichweite an: W20 + Fähigkeit + AM. Ticks der Waffe; KWM -3 je Angriff.",
  },
  full_attack = {
    en = "Attacks with the die doubled and the rate raised by 1, and leaves no defence. The weapon's ticks; KWM -3 for each attack.",
    de = "Greift mit doppeltem Würfel und um 1 erhöhter Rate an, ohne jede Verteidigung. Ticks der Waffe; KWM -3 je Angriff.",
  },
  full_defence = {
    en = "Does nothing but defend. The weapon's ticks; KWM +9.",
    de = "Verteidigt sich nur. Ticks der Waffe; KWM +9.",
  },
  aim = {
    en = "Aims a thrown or shot weapon: +3 a tick on the next attack, +9 at most. 1 to 3 ticks; KWM -3.",
    de = "Zielt mit einer Fernkampfwaffe: +3 je Tick auf den nächsten Angriff, höchstens +9. 1 bis 3 Ticks; KWM -3.",
  },
  wait = { en = "Lets a tick go by. KWM 0.", de = "Lässt einen Tick verstreichen. KWM 0." },
  move = {
    en = "Walks, at any time and for free: quickness / 4 m now and on each later tick, until the goal is reached.",
    de = "Geht, jederzeit und frei: Snl / 4 m sofort und in jedem weiteren Tick, bis das Ziel erreicht ist.",
  },
  sprint = {
    en = "Runs quickness / 2 + 6 m a tick, with no defence but a stunt. 3 ticks or more; KWM -6.",
    de = "Rennt Snl / 2 + 6 m je Tick und verteidigt sich nur mit einem Stunt. 3 Ticks oder mehr; KWM -6.",
  },
  flee = {
    en = "Sprints away from the enemies, and is gone if none can catch up by the next turn. 3 ticks; KWM -6.",
    de = "Sprintet von den Gegnern weg und entkommt, wenn beim nächsten Zug keiner aufholen kann. 3 Ticks; KWM -6.",
  },
  jump = {
    en = "Jumps agility / 2 feet far and half as high. 5 ticks; KWM -3.",
    de = "Springt Gew / 2 Fuß weit und halb so hoch. 5 Ticks; KWM -3.",
  },
  cast = { en = "Casts a spell, with its ticks and KWM.", de = "Wirkt einen Zauber, mit dessen Ticks und KWM." },
  hide = {
    en = "Becomes hidden. A mortal cannot after an ambush. 5 ticks; KWM -3.",
    de = "Verbirgt sich. Sterbliche können das nach einem Hinterhalt nicht mehr. 5 Ticks; KWM -3.",
  },
  other = {
    en = "Anything else, such as picking a lock. The game master sets the ticks and a KWM of -3 or worse.",
    de = "Alles Übrige, etwa ein Schloss knacken. Die Spielleitung bestimmt die Ticks und einen KWM von -3 oder schlechter.",
  },
})

rules.help("command", {
  hurt = { en = "Deals damage, to hp or to stamina.", de = "Fügt Schaden zu, am Leben oder an der Ausdauer." },
  heal = {
    en = "Restores hp or stamina, up to the declared value.",
    de = "Stellt Leben oder Ausdauer wieder her, bis zum angegebenen Wert.",
  },
})
