-- Help on the named rules, which a mod can override one by one.

rules.help("rule", {
  ability_score = {
    en = "A score as conditions and effects leave it, or nil.",
    de = "Ein Attributswert nach Zuständen und Effekten, oder nil.",
  },
  ability_modifier = {
    en = "Half of a score's lead over 10, rounded down.",
    de = "Die Hälfte dessen, was ein Wert über 10 liegt, abgerundet.",
  },
  casting_modifier = {
    en = "The best of the three mental modifiers.",
    de = "Der beste der drei geistigen Modifikatoren.",
  },
  size_modifier = { en = "What size adds to attack and AC.", de = "Was die Größe zu Angriff und RK beiträgt." },
  space = {
    en = "The side of a creature's square, in cells.",
    de = "Die Kantenlänge der Fläche einer Kreatur, in Feldern.",
  },
  unarmed_damage = {
    en = "The dice of an unarmed strike, by size.",
    de = "Die Würfel des waffenlosen Schlags, nach Größe.",
  },
  is_immune = {
    en = "Whether a creature is immune to a damage type, a condition or a manoeuvre.",
    de = "Ob eine Kreatur gegen eine Schadensart, einen Zustand oder ein Kampfmanöver immun ist.",
  },
  prepare = {
    en = "Completes a combatant or a weapon as it is declared.",
    de = "Vervollständigt einen Kämpfer oder eine Waffe beim Anlegen.",
  },
  changed = { en = "Draws the consequences of a `set`.", de = "Zieht die Folgen aus einem gesetzten Wert." },

  armor_class = {
    en = "A target's AC against an attack, as a sum.",
    de = "Die RK eines Ziels gegen einen Angriff, als Summe.",
  },
  cover_bonus = { en = "What cover adds to AC.", de = "Was Deckung zur RK beiträgt." },
  defence = {
    en = "The sum that an attack must reach: `armor_class` and what a stat block declares beyond it.",
    de = "Die Summe, die ein Angriff erreichen muss: `armor_class` und was der Werteblock darüber hinaus angibt.",
  },
  maneuver_defence = {
    en = "A target's CMD against a manoeuvre, as a sum.",
    de = "Die KMV eines Ziels gegen ein Kampfmanöver, als Summe.",
  },
  denies_dex = {
    en = "Whether the target has no Dex bonus against an attack.",
    de = "Ob das Ziel gegen einen Angriff keinen GE-Bonus hat.",
  },
  succeeds = {
    en = "Whether an attack, a manoeuvre or a save succeeds, natural 1 and 20 included.",
    de = "Ob ein Angriff, Kampfmanöver oder Rettungswurf gelingt, samt natürlicher 1 und 20.",
  },
  check_die = {
    en = "Throws the d20 of a save, a skill or another check, a threat's confirmation among them.",
    de = "Wirft den W20 eines Rettungswurfs, einer Fertigkeit oder einer anderen Probe, auch den einer Bestätigung.",
  },
  saving_throw = { en = "Rolls a save against a DC.", de = "Würfelt einen Rettungswurf gegen einen SG." },
  skill_bonus = {
    en = "What is added to a skill check, as a sum.",
    de = "Was zu einem Fertigkeitswurf hinzukommt, als Summe.",
  },

  initiative_roll = {
    en = "Rolls initiative and returns the total.",
    de = "Würfelt die Initiative und liefert das Ergebnis.",
  },
  has_surprise_round = {
    en = "Whether some, but not all, are surprised.",
    de = "Ob manche, aber nicht alle überrascht sind.",
  },
  in_surprise_round = {
    en = "Whether a turn belongs to the surprise round.",
    de = "Ob ein Zug zur Überraschungsrunde gehört.",
  },
  line_up = { en = "Puts everyone into the first round.", de = "Reiht alle in die erste Runde ein." },
  begin_fight = {
    en = "Rolls initiative, and leaves everyone flat-footed.",
    de = "Würfelt die Initiative und lässt alle auf dem falschen Fuß.",
  },
  join_fight = {
    en = "Gives a latecomer its place by initiative.",
    de = "Gibt einem Nachzügler seinen Platz nach der Initiative.",
  },
  begin_turn = {
    en = "Healing, bleeding and dying as a turn begins.",
    de = "Heilen, Bluten und Sterben zu Beginn eines Zuges.",
  },
  end_turn = { en = "Ends a hold that was not kept up.", de = "Beendet einen Griff, der nicht gehalten wurde." },
  end_fight = { en = "Ends all grapples and flights.", de = "Beendet alle Ringkämpfe und jede Flucht." },
  undecided = { en = "Whether anyone is still dying.", de = "Ob noch jemand im Sterben liegt." },
  cost = {
    en = "What an action takes: free, swift, step, move, standard or full.",
    de = "Was eine Aktion kostet: free, swift, step, move, standard oder full.",
  },
  restriction = {
    en = "Why a combatant has only one action in this turn, if so.",
    de = "Warum ein Kämpfer in diesem Zug nur eine Aktion hat, falls es so ist.",
  },
  turn_allowed = {
    en = "Refuses a line that does not fit into a turn, or is impossible from the start.",
    de = "Lehnt eine Zeile ab, die nicht in einen Zug passt oder von vornherein unmöglich ist.",
  },
  action_allowed = {
    en = "Refuses an action that a condition or the situation forbids.",
    de = "Lehnt eine Aktion ab, die ein Zustand oder die Lage verbietet.",
  },
  take_action = {
    en = "Books an action, draws its weapon and performs it.",
    de = "Verbucht eine Aktion, zieht ihre Waffe und führt sie aus.",
  },

  weapon_hardness = {
    en = "The hardness of a weapon that declares none: 10, and 2 for each +1.",
    de = "Die Härte einer Waffe ohne eigene Angabe: 10, dazu 2 je +1.",
  },
  weapon_hit_points = {
    en = "The hit points of a weapon that declares none: 5, and 10 for each +1.",
    de = "Die Trefferpunkte einer Waffe ohne eigene Angabe: 5, dazu 10 je +1.",
  },
  weapon_breaks = {
    en = "Whether a weapon is broken: at half its hit points or less.",
    de = "Ob eine Waffe beschädigt ist: bei höchstens der Hälfte ihrer Trefferpunkte.",
  },
  weapon_shatters = {
    en = "Whether a weapon is destroyed: below 0 hit points.",
    de = "Ob eine Waffe zerstört ist: unter 0 Trefferpunkten.",
  },
  drop_weapon = { en = "Lets the weapon in hand fall.", de = "Lässt die Waffe in der Hand fallen." },
  take_weapon = { en = "Takes a dropped weapon in hand.", de = "Nimmt eine Waffe vom Boden in die Hand." },
  reach_weapon_span = {
    en = "How many cells a reach weapon strikes, and how many are too near: twice its wielder's reach, and once.",
    de = "Wie viele Felder eine Waffe mit Reichweite trägt und wie viele zu nah sind: doppelte und einfache Reichweite.",
  },
  in_reach = {
    en = "Whether a melee weapon reaches a target from a place.",
    de = "Ob eine Nahkampfwaffe ein Ziel von einem Ort aus erreicht.",
  },
  obstacle = {
    en = "Why a weapon cannot strike a target from a place, if so.",
    de = "Warum eine Waffe ein Ziel von einem Ort aus nicht treffen kann, falls es so ist.",
  },
  threatening_weapon = {
    en = "The weapon with which a combatant threatens a place, if any.",
    de = "Die Waffe, mit der ein Kämpfer einen Ort bedroht, falls er es tut.",
  },
  flanks = {
    en = "Whether a friend threatens the target from the opposite side.",
    de = "Ob ein Verbündeter das Ziel von der Gegenseite bedroht.",
  },
  cover = {
    en = "A target's cover on the grid: nil, \"cover\" or \"total\".",
    de = "Die Deckung eines Ziels auf dem Raster: nil, \"cover\" oder \"total\".",
  },
  range_increments = {
    en = "How many range increments a shot spans.",
    de = "Wie viele Grundreichweiten ein Schuss überspannt.",
  },
  most_increments = {
    en = "How many range increments a weapon carries.",
    de = "Wie viele Grundreichweiten eine Waffe trägt.",
  },
  at_close_range = { en = "Whether a target is within 30 ft.", de = "Ob ein Ziel höchstens 9 m entfernt ist." },
  into_melee_penalty = {
    en = "The penalty for a shot into a melee on the grid.",
    de = "Der Malus für einen Schuss in einen Nahkampf auf dem Raster.",
  },

  attack_bonus = {
    en = "All that is added to an attack's die, as a sum.",
    de = "Alles, was zum Würfel eines Angriffs hinzukommt, als Summe.",
  },
  attack_ability = { en = "The ability that an attack uses.", de = "Das Attribut, das ein Angriff nutzt." },
  weapon_bonus = {
    en = "Base attack, ability, size and the weapon's quality.",
    de = "GAB, Attribut, Größe und die Güte der Waffe.",
  },
  weapon_quality = {
    en = "What enhancement and breakage do to a weapon's rolls.",
    de = "Was Verbesserung und Beschädigung an den Würfen einer Waffe ändern.",
  },
  attack_modifiers = {
    en = "What counts on attacks and manoeuvres alike.",
    de = "Was für Angriffe und Kampfmanöver gleichermaßen zählt.",
  },
  shot_modifiers = {
    en = "Range, a melee around the target, and Point-Blank Shot.",
    de = "Entfernung, ein Nahkampf um das Ziel und Kernschuss.",
  },
  point_blank_bonus = {
    en = "What Point-Blank Shot adds to attack and damage.",
    de = "Was Kernschuss zu Angriff und Schaden beiträgt.",
  },
  flanking_bonus = { en = "What flanking adds.", de = "Was die Zange einbringt." },
  charge_bonus = { en = "What a charge adds.", de = "Was ein Sturmangriff einbringt." },
  natural_rank = {
    en = "Whether a natural attack is the sole, a primary or a secondary one.",
    de = "Ob ein natürlicher Angriff der einzige, ein primärer oder ein sekundärer ist.",
  },
  secondary_penalty = {
    en = "The penalty on a secondary natural attack.",
    de = "Der Malus auf einen sekundären natürlichen Angriff.",
  },
  two_weapon_penalty = {
    en = "The penalty for fighting with two weapons.",
    de = "Der Malus für den Kampf mit zwei Waffen.",
  },
  lethality_penalty = {
    en = "The penalty for swapping lethal and nonlethal damage.",
    de = "Der Malus für den Wechsel zwischen tödlichem und nichttödlichem Schaden.",
  },
  power_attack_steps = {
    en = "How many points of attack Power Attack trades.",
    de = "Wie viele Punkte Angriff der Heftige Angriff eintauscht.",
  },
  iterative_penalty = {
    en = "What a weapon's later attacks in a full attack take: 5 for each earlier one.",
    de = "Was spätere Angriffe einer Waffe im vollen Angriff verlieren: 5 je früherem.",
  },
  iterative_attacks = {
    en = "How many attacks a weapon makes in a full attack.",
    de = "Wie viele Angriffe eine Waffe im vollen Angriff macht.",
  },
  offhand_attacks = { en = "How many attacks the off hand makes.", de = "Wie viele Angriffe die Zweithand macht." },
  attack_die = { en = "Throws the d20 of an attack.", de = "Wirft den W20 eines Angriffs." },
  attack_roll = {
    en = "Rolls an attack: the hit, the miss chance and the critical.",
    de = "Würfelt einen Angriff: Treffer, Fehlschlagchance und kritischer Treffer.",
  },
  miss_chance = {
    en = "The chance in percent that a hit goes astray.",
    de = "Die Chance in Prozent, dass ein Treffer danebengeht.",
  },
  threat_range = {
    en = "The lowest die that threatens a critical hit.",
    de = "Der niedrigste Wurf, der einen kritischen Treffer androht.",
  },
  confirms = { en = "Rolls to confirm a critical hit.", de = "Würfelt die Bestätigung eines kritischen Treffers." },
  swing = {
    en = "One attack of a turn: picks its target, and lets others interrupt.",
    de = "Ein Angriff eines Zuges: wählt sein Ziel und lässt andere dazwischengehen.",
  },
  strike = {
    en = "Makes an attack, from the die to the wound.",
    de = "Führt einen Angriff aus, vom Würfel bis zur Wunde.",
  },
  after_hit = {
    en = "What rides on a hit: rend, trip and grab.",
    de = "Was ein Treffer mit sich bringt: Zerreißen, Zu-Fall-Bringen und Ergreifen.",
  },
  rend = { en = "Deals a weapon's rend damage.", de = "Fügt den Schaden durch Zerreißen zu." },
  opportunities_per_round = {
    en = "How many attacks of opportunity a combatant has.",
    de = "Wie viele Gelegenheitsangriffe ein Kämpfer hat.",
  },
  opportunity_weapon = {
    en = "The weapon with which a combatant could take an opportunity now, if any.",
    de = "Die Waffe, mit der ein Kämpfer jetzt eine Gelegenheit nutzen könnte, falls er es kann.",
  },
  opportunity_attack = {
    en = "Offers an attack of opportunity, and makes it.",
    de = "Bietet einen Gelegenheitsangriff an und führt ihn aus.",
  },

  damage = {
    en = "The whole damage of a hit, after the target's reduction, resistances and immunities.",
    de = "Der ganze Schaden eines Treffers, nach Reduzierung, Resistenzen und Immunitäten des Ziels.",
  },
  weapon_damage = {
    en = "One roll of the weapon's dice with its bonus.",
    de = "Ein Wurf der Waffenwürfel samt Bonus.",
  },
  damage_bonus = {
    en = "What is added to each roll of the weapon's dice, as a sum.",
    de = "Was zu jedem Wurf der Waffenwürfel hinzukommt, als Summe.",
  },
  strength_share = {
    en = "How much of the Str bonus and of Power Attack a blow gets, in halves.",
    de = "Wie viel vom ST-Bonus und vom Heftigen Angriff ein Schlag erhält, in Hälften.",
  },
  strength_damage = { en = "What a Str modifier adds to damage.", de = "Was ein ST-Modifikator zum Schaden beiträgt." },
  critical_multiplier = {
    en = "How often a critical hit rolls its damage.",
    de = "Wie oft ein kritischer Treffer seinen Schaden würfelt.",
  },
  critical_damage = {
    en = "The weapon's damage on a critical hit.",
    de = "Der Waffenschaden bei einem kritischen Treffer.",
  },
  sneak_damage = {
    en = "Rolls a sneak attack, if the hit is one.",
    de = "Würfelt den hinterhältigen Angriff, wenn der Treffer einer ist.",
  },
  bypasses = {
    en = "Whether a weapon gets past damage reduction.",
    de = "Ob eine Waffe die Schadensreduzierung überwindet.",
  },
  damage_reduction = {
    en = "What damage reduction takes off a hit.",
    de = "Was die Schadensreduzierung von einem Treffer abzieht.",
  },
  resistance = {
    en = "What resistance takes off a type of damage.",
    de = "Was die Resistenz von einer Schadensart abzieht.",
  },
  vulnerability = { en = "The damage that vulnerability adds.", de = "Der Schaden, den Empfindlichkeit hinzufügt." },

  wound = {
    en = "Takes hit points, or adds nonlethal damage.",
    de = "Zieht Trefferpunkte ab oder fügt nichttödlichen Schaden zu.",
  },
  wound_condition = {
    en = "The condition that a creature's wounds put it in.",
    de = "Der Zustand, in den die Wunden eine Kreatur versetzen.",
  },
  death_threshold = {
    en = "The hit points at which a creature dies.",
    de = "Die Trefferpunkte, bei denen eine Kreatur stirbt.",
  },
  is_dead = { en = "Whether a creature's wounds kill it.", de = "Ob die Wunden eine Kreatur töten." },
  is_lifeless = { en = "Whether it is undead or a construct.", de = "Ob es untot oder ein Konstrukt ist." },
  slay = { en = "Kills a creature that does not regenerate.", de = "Tötet eine Kreatur, die nicht regeneriert." },
  massive_damage_threshold = {
    en = "The least damage that is massive: 50, and half the maximum hit points.",
    de = "Ab wann Schaden massiv ist: 50, und die Hälfte der maximalen Trefferpunkte.",
  },
  massive_damage = { en = "The save against massive damage.", de = "Der Rettungswurf gegen massiven Schaden." },
  stabilize_dc = {
    en = "The DC of the check to become stable: 10.",
    de = "Der SG der Probe, um sich zu stabilisieren: 10.",
  },
  stabilize_check = {
    en = "Rolls whether one who is dying becomes stable.",
    de = "Würfelt, ob ein Sterbender stabil wird.",
  },
  dying_turn = {
    en = "The dying become stable or lose a hit point.",
    de = "Sterbende werden stabil oder verlieren einen Trefferpunkt.",
  },
  ferocious_turn = {
    en = "Below 0 the ferocious lose a hit point.",
    de = "Unter 0 verlieren wilde Kreaturen einen Trefferpunkt.",
  },
  bleed_out = { en = "Deals a turn's bleeding.", de = "Fügt die Blutung eines Zuges zu." },
  strain = { en = "What a standard action costs the disabled.", de = "Was eine Standard-Aktion Kampfunfähige kostet." },
  first_aid = { en = "Rolls first aid.", de = "Würfelt die Erste Hilfe." },
  aid_dc = { en = "What an attack must reach to aid a friend.", de = "Was ein Angriff erreichen muss, um zu helfen." },
  aid_bonus = {
    en = "What so many helpers add to an attack or to AC.",
    de = "Was so viele Helfer zu Angriff oder RK beitragen.",
  },
  first_aid_dc = { en = "The DC of first aid.", de = "Der SG der Ersten Hilfe." },
  coup_de_grace = { en = "Deals a coup de grace.", de = "Führt einen Gnadenstoß aus." },
  coup_de_grace_dc = {
    en = "The DC of the save against a coup de grace.",
    de = "Der SG des Rettungswurfs gegen einen Gnadenstoß.",
  },
  heal = {
    en = "Restores hit points and takes off nonlethal damage.",
    de = "Heilt Trefferpunkte und nichttödlichen Schaden.",
  },
  regenerates = {
    en = "Whether a creature's regeneration works now.",
    de = "Ob die Regeneration einer Kreatur gerade wirkt.",
  },
  regenerate = {
    en = "A turn's fast healing and regeneration.",
    de = "Schnelle Heilung und Regeneration eines Zuges.",
  },
  rest = { en = "Lets one creature rest.", de = "Lässt eine Kreatur rasten." },
  natural_healing = {
    en = "The hit points that a night or a day of rest heals.",
    de = "Die Trefferpunkte, die eine Nacht oder ein Tag Rast heilt.",
  },
  nonlethal_healing_per_hour = {
    en = "The nonlethal damage that an hour heals.",
    de = "Der nichttödliche Schaden, den eine Stunde heilt.",
  },

  speed = { en = "The cells that one move action covers.", de = "Die Felder, die eine Bewegungsaktion zurücklegt." },
  drag_speed = {
    en = "The cells that a grappler can drag the one it holds.",
    de = "Wie viele Felder ein Ringer den Gehaltenen mitziehen kann.",
  },
  double_speed = {
    en = "The cells of a charge or a withdrawal.",
    de = "Die Felder eines Sturmangriffs oder Rückzugs.",
  },
  running_speed = { en = "The cells of a run.", de = "Die Felder beim Rennen." },
  leave_cell = {
    en = "Provokes those who threaten the cell that a mover leaves.",
    de = "Provoziert alle, die das verlassene Feld bedrohen.",
  },
  enter_cell = {
    en = "Moves on by one cell, unless the mover has been stopped.",
    de = "Rückt ein Feld vor, wenn die Bewegung nicht gestoppt wurde.",
  },
  stand_up = { en = "Ends being prone.", de = "Beendet das Liegen." },
  can_catch = {
    en = "Whether an enemy can reach one who flees in a turn.",
    de = "Ob ein Gegner einen Fliehenden in einem Zug erreicht.",
  },
  least_charge = {
    en = "The fewest cells that a charge must cover: 2.",
    de = "Wie viele Felder Anlauf ein Sturmangriff mindestens braucht: 2.",
  },
  charge_obstacle = {
    en = "Why a charge is impossible, if so.",
    de = "Warum ein Sturmangriff unmöglich ist, falls er es ist.",
  },

  begin_maneuver = {
    en = "Gives the target of a manoeuvre its attack of opportunity.",
    de = "Gibt dem Ziel eines Kampfmanövers seinen Gelegenheitsangriff.",
  },
  maneuver = {
    en = "Rolls a manoeuvre and gives it its effect.",
    de = "Würfelt ein Kampfmanöver und lässt es wirken.",
  },
  maneuver_bonus = {
    en = "All that is added to a manoeuvre's die, as a sum.",
    de = "Alles, was zum Würfel eines Kampfmanövers hinzukommt, als Summe.",
  },
  maneuver_die = { en = "Throws the d20 of a manoeuvre.", de = "Wirft den W20 eines Kampfmanövers." },
  maneuver_obstacle = {
    en = "Why a manoeuvre cannot work on a target, if so.",
    de = "Warum ein Kampfmanöver bei einem Ziel nicht wirken kann, falls es so ist.",
  },
  free_maneuver = {
    en = "The trip or the grab that comes with a hit.",
    de = "Das Zu-Fall-Bringen oder Ergreifen, das mit einem Treffer kommt.",
  },
  backfires = {
    en = "Whether a trip or a disarm fails by enough to turn on its maker.",
    de = "Ob Zu-Fall-Bringen oder Entwaffnen so weit misslingt, dass es den Angreifer trifft.",
  },
  trip_effect = {
    en = "What a trip does, by its margin.",
    de = "Was Zu-Fall-Bringen bewirkt, je nach Abstand zur KMV.",
  },
  disarm_effect = {
    en = "What a disarm does, by its margin.",
    de = "Was Entwaffnen bewirkt, je nach Abstand zur KMV.",
  },
  sunder_effect = {
    en = "What a sunder does, by its margin.",
    de = "Was Zerschmettern bewirkt, je nach Abstand zur KMV.",
  },
  bull_rush_effect = {
    en = "What a bull rush does, by its margin.",
    de = "Was ein Ansturm bewirkt, je nach Abstand zur KMV.",
  },
  push_distance = { en = "How many cells a bull rush pushes.", de = "Wie viele Felder ein Ansturm zurückdrängt." },
  overrun_topples = {
    en = "Whether an overrun knocks its target down: by a margin of 5 or more.",
    de = "Ob Überrennen das Ziel zu Boden wirft: ab einem Vorsprung von 5.",
  },
  overrun_effect = {
    en = "What an overrun does, by its margin.",
    de = "Was Überrennen bewirkt, je nach Abstand zur KMV.",
  },
  grapple_effect = {
    en = "What a grapple check does, by its margin.",
    de = "Was ein Ringkampfwurf bewirkt, je nach Abstand zur KMV.",
  },
  grapple_modifiers = { en = "What counts on grapple checks alone.", de = "Was nur für Ringkampfwürfe zählt." },
  grapple_obstacle = {
    en = "Why a target cannot be grappled, if so.",
    de = "Warum ein Ziel nicht gepackt werden kann, falls es so ist.",
  },
  leave_grapple = {
    en = "Frees the partner of one who is no longer grappled.",
    de = "Befreit den Partner von jemandem, der nicht mehr ringt.",
  },
  escape = { en = "Rolls to break free of a grapple.", de = "Würfelt die Befreiung aus einem Ringkampf." },
  feint_bonus = {
    en = "What is added to a feint's die, as a sum.",
    de = "Was zum Würfel einer Finte hinzukommt, als Summe.",
  },
  feint_dc = { en = "The DC of a feint, as a sum.", de = "Der SG einer Finte, als Summe." },
  spring = { en = "Takes a readied action.", de = "Führt eine vorbereitete Aktion aus." },

  cast = {
    en = "Casts a spell, if the caster keeps its concentration.",
    de = "Wirkt einen Zauber, wenn die Konzentration hält.",
  },
  spell_obstacle = {
    en = "Why a spell cannot reach a target, if so.",
    de = "Warum ein Zauber ein Ziel nicht erreicht, falls es so ist.",
  },
  after_save = {
    en = "What a save leaves of the damage or healing of a spell with `half`.",
    de = "Was ein Rettungswurf vom Schaden oder der Heilung eines Zaubers übrig lässt, den er halbiert.",
  },
  spell_effect = {
    en = "What a spell does to one target, after its save.",
    de = "Was ein Zauber bei einem Ziel bewirkt, nach dessen Rettungswurf.",
  },
  spell_dc = { en = "The DC of a spell's save.", de = "Der SG des Rettungswurfs gegen einen Zauber." },
  concentrates = { en = "Rolls a concentration check.", de = "Würfelt einen Konzentrationswurf." },
  defensive_casting_dc = { en = "The DC of casting defensively.", de = "Der SG für defensives Zaubern." },
  injured_casting_dc = {
    en = "The DC of keeping a spell when hurt.",
    de = "Der SG, um einen Zauber trotz Schaden zu halten.",
  },

  tactic = {
    en = "The turn of a combatant who has no tactic of its own.",
    de = "Der Zug eines Kämpfers ohne eigene Taktik.",
  },
  nearest_foe = { en = "The nearest enemy who can still fight.", de = "Der nächste Gegner, der noch kämpfen kann." },
  preferred_target = {
    en = "Whom the tactic attacks with a weapon from where it stands.",
    de = "Wen die Taktik von ihrem Platz aus mit einer Waffe angreift.",
  },
  is_threatened = {
    en = "Whether an enemy threatens a combatant, or a place a step from it.",
    de = "Ob ein Gegner einen Kämpfer oder einen Ort einen Schritt daneben bedroht.",
  },
  power_attack_pays = {
    en = "Whether Power Attack raises the damage to be expected.",
    de = "Ob der Heftige Angriff den zu erwartenden Schaden erhöht.",
  },
  shorter_way = { en = "The way to a foe, if it beats another.", de = "Der Weg zu einem Feind, wenn er kürzer ist als ein anderer." },
  melee_plan = { en = "The tactic's line against an enemy in reach.", de = "Die Zeile der Taktik gegen einen Feind in Reichweite." },
  step_plan = { en = "The tactic's step into reach, with its attacks.", de = "Der Schritt der Taktik in Reichweite, samt Angriffen." },
  charge_plan = { en = "The tactic's charge, if there is one.", de = "Der Sturmangriff der Taktik, falls es einen gibt." },
  walk_plan = { en = "The tactic's move toward an enemy.", de = "Die Bewegung der Taktik auf einen Feind zu." },
  useful_step = { en = "Whether a step in one direction serves the tactic.", de = "Ob ein Schritt in eine Richtung der Taktik nützt." },
  flanking_step = {
    en = "The cell a step away from which the tactic would flank.",
    de = "Das Nachbarfeld, von dem aus die Taktik in die Zange nähme.",
  },
  approach = { en = "Where one move toward a target ends.", de = "Wo eine Bewegung auf ein Ziel zu endet." },
  quarry = { en = "The enemy whom the tactic closes in on.", de = "Der Gegner, auf den die Taktik zugeht." },
  outruns = {
    en = "Whether a foe in flight cannot be run down, so that the tactic lets it go.",
    de = "Ob ein Fliehender nicht einzuholen ist, sodass die Taktik ihn ziehen lässt.",
  },
  summary = { en = "A combatant's row in `status`.", de = "Die Zeile eines Kämpfers in `status`." },
  describe = { en = "A combatant's numbers, for `why`.", de = "Die Werte eines Kämpfers, für `warum`." },
  action_cost = {
    en = "An action's cost in words, for `actions`.",
    de = "Die Kosten einer Aktion in Worten, für `aktionen`.",
  },
})
