-- Help on kinds and their fields.

rules.help("kind", {
  weapon = {
    en = "A weapon, made or natural. Each combatant carries its own copy.",
    de = "Eine Waffe, gefertigt oder natürlich. Jeder Kämpfer trägt sein eigenes Exemplar.",
  },
  spell = {
    en = "A spell that deals damage, heals, or puts on a condition or an effect.",
    de = "Ein Zauber, der schadet, heilt oder einen Zustand oder Effekt bewirkt.",
  },
  effect = {
    en = "Bonuses and penalties of one type, put on with `apply` or by a spell.",
    de = "Boni und Mali einer Art, von der Spielleitung oder einem Zauber auferlegt.",
  },
})

rules.help("combatant", {
  str = { en = "Strength; `none` if the creature lacks it.", de = "Stärke; `nichts`, wenn sie der Kreatur fehlt." },
  dex = {
    en = "Dexterity; `none` if the creature lacks it.",
    de = "Geschicklichkeit; `nichts`, wenn sie der Kreatur fehlt.",
  },
  con = {
    en = "Constitution; `none` if the creature lacks it.",
    de = "Konstitution; `nichts`, wenn sie der Kreatur fehlt.",
  },
  int = {
    en = "Intelligence; `none` if the creature lacks it.",
    de = "Intelligenz; `nichts`, wenn sie der Kreatur fehlt.",
  },
  wis = { en = "Wisdom; `none` if the creature lacks it.", de = "Weisheit; `nichts`, wenn sie der Kreatur fehlt." },
  cha = { en = "Charisma; `none` if the creature lacks it.", de = "Charisma; `nichts`, wenn es der Kreatur fehlt." },
  hp = {
    en = "Hit points. The declared value is the maximum.",
    de = "Trefferpunkte. Der angegebene Wert ist das Maximum.",
  },
  max_hp = {
    en = "The most hit points that healing restores.",
    de = "Bis hierhin stellt Heilung Trefferpunkte wieder her.",
  },
  nonlethal = { en = "The nonlethal damage taken.", de = "Der erlittene nichttödliche Schaden." },
  level = {
    en = "Level or Hit Dice, for natural healing and concentration.",
    de = "Stufe oder Trefferwürfel, für natürliche Heilung und Konzentration.",
  },
  bab = {
    en = "Base attack bonus. At 6, 11 and 16 a full attack gains an attack.",
    de = "Grund-Angriffsbonus. Bei 6, 11 und 16 gewinnt der volle Angriff einen Angriff.",
  },
  base_saves = {
    en = "Fortitude, Reflex and Will before the ability modifiers.",
    de = "Zähigkeit, Reflex und Willen ohne die Attributsmodifikatoren.",
  },
  size = {
    en = "From `fine` to `colossal`. It sets space, reach and the size modifier.",
    de = "Von `mini` bis `kolossal`. Bestimmt Fläche, Reichweite und Größenmodifikator.",
  },
  type = {
    en = "The creature's type. Undead and constructs are destroyed at 0 hit points.",
    de = "Die Kreaturenart. Untote und Konstrukte werden bei 0 Trefferpunkten zerstört.",
  },
  speed = { en = "How far one move action goes.", de = "Wie weit eine Bewegungsaktion reicht." },
  reach = {
    en = "Natural reach; by default that of a tall creature of its size.",
    de = "Natürliche Reichweite; ohne Angabe die einer aufrechten Kreatur dieser Größe.",
  },
  legs = {
    en = "Each leg beyond two gives +2 against trip and overrun. With none it cannot be tripped.",
    de = "Jedes Bein über zwei gibt +2 gegen Zu-Fall-Bringen und Überrennen. Ohne Beine stürzt man nicht.",
  },
  armor = { en = "The armour bonus to AC.", de = "Der Rüstungsbonus auf die RK." },
  shield = { en = "The shield bonus to AC.", de = "Der Schildbonus auf die RK." },
  natural = { en = "The natural armour bonus to AC.", de = "Der Bonus durch natürliche Rüstung auf die RK." },
  deflection = { en = "The deflection bonus to AC and CMD.", de = "Der Ablenkungsbonus auf RK und KMV." },
  dodge = {
    en = "The dodge bonus to AC and CMD, lost with the Dex bonus.",
    de = "Der Ausweichbonus auf RK und KMV; er entfällt mit dem GE-Bonus.",
  },
  max_dex = {
    en = "The most Dex bonus that the armour allows to AC.",
    de = "Der höchste GE-Bonus, den die Rüstung auf die RK zulässt.",
  },
  weapons = {
    en = "The weapons carried; the first is in hand.",
    de = "Die mitgeführten Waffen; die erste ist in der Hand.",
  },
  weapon = { en = "The weapon in hand, or `unarmed`.", de = "Die Waffe in der Hand oder `waffenlos`." },
  routines = {
    en = "A stat block's alternative full attacks, each a weapon or a list of them.",
    de = "Die wählbaren vollen Angriffe eines Werteblocks, je eine Waffe oder eine Liste.",
  },
  spells = { en = "The spells that it can cast.", de = "Die Zauber, die der Kämpfer wirken kann." },
  feats = { en = "Its feats.", de = "Seine Talente." },
  surprised = { en = "Gets no turn in the surprise round.", de = "Kommt in der Überraschungsrunde nicht zum Zug." },
  opportunities = {
    en = "Whether it takes attacks of opportunity: `always` or `never`.",
    de = "Ob der Kämpfer Gelegenheitsangriffe nutzt: `immer` oder `nie`.",
  },
  dr = {
    en = "Damage reduction: taken off each hit of a weapon.",
    de = "Schadensreduzierung: wird von jedem Waffentreffer abgezogen.",
  },
  bypass = {
    en = "Any one of these types gets past its damage reduction.",
    de = "Jede dieser Arten überwindet die Schadensreduzierung.",
  },
  bypass_all = {
    en = "Only all these types together get past its damage reduction. As a flag it says so of `bypass`.",
    de = "Nur alle diese Arten zusammen überwinden die Schadensreduzierung. Ohne Wert gilt das für `überwunden_von`.",
  },
  resist = {
    en = "Pairs of a damage type and what is taken off it: `[fire, 10, cold, 5]`.",
    de = "Paare aus Schadensart und Abzug: `[Feuer, 10, Kälte, 5]`.",
  },
  vulnerable = {
    en = "These damage types deal half as much again.",
    de = "Diese Schadensarten wirken anderthalbfach.",
  },
  immune = {
    en = "Damage types, conditions, manoeuvres, `criticals` and `sneak` that do nothing to it.",
    de = "Schadensarten, Zustände, Kampfmanöver, `kritische_Treffer` und `hinterhältig`, die ihm nichts anhaben.",
  },
  sneak = {
    en = "Added to each hit on a target that is flanked or denied its Dex bonus; a shot within 30 ft.",
    de = "Kommt zu jedem Treffer gegen ein Ziel in der Zange oder ohne GE-Bonus hinzu; bei Schüssen bis 9 m.",
  },
  pounce = { en = "Its charge ends in a full attack.", de = "Sein Sturmangriff endet in einem vollen Angriff." },
  constrict = {
    en = "Dealt with each grapple check that it wins.",
    de = "Schaden bei jedem gewonnenen Ringkampfwurf.",
  },
  ferocity = {
    en = "Below 0 hit points it is staggered, not dying, and loses a hit point each turn.",
    de = "Unter 0 Trefferpunkten wankt die Kreatur, statt im Sterben zu liegen, und verliert jeden Zug einen Trefferpunkt.",
  },
  fast_healing = {
    en = "The hit points that it heals as each of its turns begins.",
    de = "Die Trefferpunkte, die zu Beginn jedes eigenen Zuges heilen.",
  },
  regeneration = {
    en = "As fast healing, and it cannot die while this works.",
    de = "Wie schnelle Heilung, und solange sie wirkt, kann die Kreatur nicht sterben.",
  },
  stopped_by = {
    en = "The damage types that stop its regeneration through its next turn.",
    de = "Die Schadensarten, die seine Regeneration bis nach dem nächsten Zug stoppen.",
  },
  bleed_damage = {
    en = "What the condition `bleed` costs it each turn.",
    de = "Die Trefferpunkte, die der Zustand `blutend` in jedem Zug kostet.",
  },
  ac = {
    en = "Armour class now, against a melee attack.",
    de = "Die Rüstungsklasse jetzt, gegen einen Nahkampfangriff.",
  },
  touch = {
    en = "AC without armour, shield and natural armour.",
    de = "Die RK ohne Rüstung, Schild und natürliche Rüstung.",
  },
  flat_footed_ac = {
    en = "AC without the Dex bonus and dodge bonuses.",
    de = "Die RK ohne GE-Bonus und Ausweichboni.",
  },
  cmb = { en = "Combat manoeuvre bonus: base attack + Str + size.", de = "Kampfmanöverbonus: GAB + ST + Größe." },
  cmd = {
    en = "Combat manoeuvre defence: 10 + base attack + Str + Dex + size, and much of what changes AC.",
    de = "Kampfmanöververteidigung: 10 + GAB + ST + GE + Größe und vieles, was die RK ändert.",
  },
  initiative = { en = "The modifier on initiative.", de = "Der Modifikator auf die Initiative." },
  fort = { en = "The Fortitude save: base + Con.", de = "Der Zähigkeitswurf: Grundbonus + KO." },
  ref = { en = "The Reflex save: base + Dex.", de = "Der Reflexwurf: Grundbonus + GE." },
  will = { en = "The Will save: base + Wis.", de = "Der Willenswurf: Grundbonus + WE." },
  bluff = {
    en = "The total for feints; by default the Cha modifier.",
    de = "Der Gesamtwert für Finten; ohne Angabe der CH-Modifikator.",
  },
  sense_motive = {
    en = "The total against feints. Declaring it means trained.",
    de = "Der Gesamtwert gegen Finten. Wer ihn angibt, ist geübt.",
  },
  heal = {
    en = "The total for first aid; by default the Wis modifier.",
    de = "Der Gesamtwert für Erste Hilfe; ohne Angabe der WE-Modifikator.",
  },
  escape_artist = {
    en = "The total for escaping a grapple; by default the Dex modifier.",
    de = "Der Gesamtwert zum Befreien; ohne Angabe der GE-Modifikator.",
  },
  concentration = {
    en = "The total for keeping a spell; by default level + the best mental modifier.",
    de = "Der Gesamtwert, um einen Zauber zu halten; ohne Angabe Stufe + bester geistiger Modifikator.",
  },
})

rules.help("weapon", {
  damage = {
    en = "Its damage dice. Strength is added, unless it has a printed `attack`.",
    de = "Ihre Schadenswürfel. Stärke kommt hinzu, außer bei angegebenem `angriff`.",
  },
  attack = {
    en = "The bonus or bonuses as a stat block prints them. Attack and damage are then final.",
    de = "Der Bonus oder die Boni laut Werteblock. Angriff und Schaden sind dann Endwerte.",
  },
  threat = {
    en = "The lowest die that threatens a critical hit.",
    de = "Der niedrigste Wurf, der einen kritischen Treffer androht.",
  },
  multiplier = {
    en = "How often a critical hit rolls the damage.",
    de = "Wie oft ein kritischer Treffer den Schaden würfelt.",
  },
  enhancement = {
    en = "Its magic bonus on attack and damage; it also helps against damage reduction.",
    de = "Ihr magischer Bonus auf Angriff und Schaden; er hilft auch gegen Schadensreduzierung.",
  },
  extra = {
    en = "Dice that a critical does not multiply, typed by a label: `1d6 [fire]`.",
    de = "Würfel, die ein kritischer Treffer nicht vervielfacht, mit ihrer Art in Klammern: `1W6 [Feuer]`.",
  },
  type = {
    en = "Its damage types, materials and alignments.",
    de = "Ihre Schadensarten, Materialien und Gesinnungen.",
  },
  grip = {
    en = "`light`, `one` or `two`. Two hands add half the Str bonus again.",
    de = "`leicht`, `einhändig` oder `zweihändig`. Zwei Hände geben den anderthalbfachen ST-Bonus.",
  },
  natural = {
    en = "Makes it part of the body: `primary`, or `secondary` at -5 with half the Str bonus.",
    de = "Macht sie zum Körperteil: `primär`, oder `sekundär` mit -5 und halbem ST-Bonus.",
  },
  deals = { en = "`lethal` or `nonlethal` damage.", de = "`tödlich` oder `nichttödlich`." },
  times = {
    en = "So many attacks in a full attack, as in \"2 claws\".",
    de = "So viele Angriffe im vollen Angriff, wie bei „2 Klauen“.",
  },
  range = {
    en = "The range increment, which makes it a ranged weapon. Each further increment gives -2 on the attack.",
    de = "Die Grundreichweite; sie macht sie zur Fernkampfwaffe. Jede weitere gibt -2 auf den Angriff.",
  },
  thrown = {
    en = "Adds Str to damage, and carries 5 increments and not 10.",
    de = "Addiert ST zum Schaden und reicht 5 statt 10 Grundreichweiten.",
  },
  crossbow = { en = "Ignores Str, and can be shot while prone.", de = "Ignoriert ST und schießt auch im Liegen." },
  reach = {
    en = "Doubles its wielder's reach, and cannot strike within it.",
    de = "Verdoppelt die Reichweite des Trägers und trifft nicht innerhalb davon.",
  },
  finesse = {
    en = "Weapon Finesse works with it, though it is not light.",
    de = "Waffenfinesse gilt für sie, obwohl sie nicht leicht ist.",
  },
  touch = { en = "Is rolled against touch AC.", de = "Wird gegen die Berührungs-RK gewürfelt." },
  grab = {
    en = "Each hit brings a free grapple at +4, on a target that is no larger.",
    de = "Jeder Treffer bringt einen freien Ringkampf mit +4, wenn das Ziel nicht größer ist.",
  },
  trip = { en = "Each hit brings a free trip.", de = "Jeder Treffer bringt ein freies Zu-Fall-Bringen." },
  rend = {
    en = "Dealt once a turn, when it has hit one target twice.",
    de = "Schaden einmal je Zug, wenn sie ein Ziel zweimal getroffen hat.",
  },
  hardness = {
    en = "Taken off the damage of a sunder; by default 10, plus 2 for each point of enhancement.",
    de = "Wird beim Zerschmettern vom Schaden abgezogen; ohne Angabe 10, plus 2 je Punkt Verbesserung.",
  },
  hp = {
    en = "Its hit points; by default 5, plus 10 for each point of enhancement.",
    de = "Ihre Trefferpunkte; ohne Angabe 5, plus 10 je Punkt Verbesserung.",
  },
  max_hp = { en = "Its hit points when whole.", de = "Ihre Trefferpunkte im heilen Zustand." },
  broken = {
    en = "At half its hit points: -2 on attack and damage, and criticals at 20/×2.",
    de = "Bei halben Trefferpunkten: -2 auf Angriff und Schaden, kritisch mit 20/×2.",
  },
  destroyed = {
    en = "Below 0 hit points, and of no more use.",
    de = "Unter 0 Trefferpunkten und nicht mehr zu gebrauchen.",
  },
  dropped = { en = "It lies on the ground.", de = "Sie liegt am Boden." },
})

rules.help("spell", {
  damage = { en = "Its damage, rolled once for all targets.", de = "Sein Schaden, einmal für alle Ziele gewürfelt." },
  heals = { en = "Its healing, rolled once for all targets.", de = "Seine Heilung, einmal für alle Ziele gewürfelt." },
  type = { en = "The types of its damage.", de = "Die Arten seines Schadens." },
  applies = { en = "The condition or effect that it puts on.", de = "Der Zustand oder Effekt, den er bewirkt." },
  rounds = { en = "How long that lasts; by default for good.", de = "Wie lange das anhält; ohne Angabe dauerhaft." },
  save = {
    en = "The saving throw that negates it: `fort`, `ref` or `will`.",
    de = "Der Rettungswurf, der ihn abwehrt: `Zähigkeit`, `Reflex` oder `Willen`.",
  },
  half = { en = "A save only halves its damage.", de = "Ein Rettungswurf halbiert nur den Schaden." },
  dc = {
    en = "The DC of the save; by default 10 + level + the caster's best mental modifier.",
    de = "Der SG des Rettungswurfs; ohne Angabe 10 + Grad + bester geistiger Modifikator.",
  },
  level = { en = "Its level, for the DC and for concentration.", de = "Sein Grad, für den SG und die Konzentration." },
  uses = {
    en = "How often it can still be cast before a night's rest; by default without limit.",
    de = "Wie oft er bis zur nächsten Nachtruhe noch gewirkt werden kann; ohne Angabe unbegrenzt.",
  },
  range = {
    en = "How far it carries; by default as far as one sees, or with `touch` one's reach.",
    de = "Wie weit er reicht; ohne Angabe so weit man sieht, mit `berührung` so weit man greift.",
  },
  touch = {
    en = "Needs an attack roll against touch AC: a ranged one if it has a `range`.",
    de = "Verlangt einen Angriffswurf gegen die Berührungs-RK, mit `reichweite` im Fernkampf.",
  },
})

rules.help("effect", {
  type = {
    en = "Of one type only the best bonus counts, except dodge, circumstance and racial.",
    de = "Von einer Art zählt nur der beste Bonus, außer bei Ausweichen, Situation und Volk.",
  },
  attack = { en = "On attacks and manoeuvres.", de = "Auf Angriffe und Kampfmanöver." },
  damage = { en = "On weapon damage.", de = "Auf den Waffenschaden." },
  ac = {
    en = "On AC, and by its type on touch AC and CMD.",
    de = "Auf die RK, je nach Art auch auf Berührungs-RK und KMV.",
  },
  saves = { en = "On all saves.", de = "Auf alle Rettungswürfe." },
  fort = { en = "On Fortitude saves.", de = "Auf Zähigkeitswürfe." },
  ref = { en = "On Reflex saves.", de = "Auf Reflexwürfe." },
  will = { en = "On Will saves.", de = "Auf Willenswürfe." },
  cmb = { en = "On CMB.", de = "Auf den KMB." },
  cmd = { en = "On CMD.", de = "Auf die KMV." },
  checks = { en = "On skill and ability checks.", de = "Auf Fertigkeits- und Attributswürfe." },
  initiative = { en = "On initiative.", de = "Auf die Initiative." },
  speed = { en = "On speed.", de = "Auf die Bewegungsrate." },
  str = { en = "On Strength.", de = "Auf Stärke." },
  dex = { en = "On Dexterity.", de = "Auf Geschicklichkeit." },
  con = { en = "On Constitution.", de = "Auf Konstitution." },
  int = { en = "On Intelligence.", de = "Auf Intelligenz." },
  wis = { en = "On Wisdom.", de = "Auf Weisheit." },
  cha = { en = "On Charisma.", de = "Auf Charisma." },
})

rules.help("result", {
  critical = { en = "Whether it was a critical hit.", de = "Ob es ein kritischer Treffer war." },
})
