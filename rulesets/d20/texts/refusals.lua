-- Why the rules say no, and what would work.

rules.texts({
  needs_hit_points = {
    en = "{combatant} needs at least 1 hit point.",
    de = "{combatant} braucht mindestens 1 Trefferpunkt.",
    hint = {
      en = "Declare the full hit points, and take them off with `hurt` or `set`.",
      de = "Gib die vollen Trefferpunkte an und zieh sie mit `verletzen` ab.",
    },
  },
  three_saves = {
    en = "`base_saves` takes three numbers, not {count}.",
    de = "`grundrettungswürfe` braucht drei Zahlen, nicht {count}.",
    hint = {
      en = "Write Fortitude, Reflex and Will: base_saves [3, 1, 1]",
      de = "Schreibe Zähigkeit, Reflex und Willen: grundrettungswürfe [3, 1, 1]",
    },
  },
  resist_pairs = {
    en = "`resist` takes pairs of a damage type and an amount.",
    de = "`resistenz` braucht Paare aus Schadensart und Wert.",
    hint = { en = "Write: resist [fire, 10, cold, 5]", de = "Schreibe: resistenz [Feuer, 10, Kälte, 5]" },
  },
  too_many_attacks = { en = "`attack` lists at most {most} bonuses.", de = "`angriff` nennt höchstens {most} Boni." },
  rest_in_fight = {
    en = "Nobody can rest during a fight.",
    de = "Im Kampf kann niemand rasten.",
    hint = { en = "`end` the fight first.", de = "Beende zuerst den Kampf." },
  },
  rest_how_long = {
    en = "It is unclear how long the rest should last.",
    de = "Es ist unklar, wie lange die Rast dauern soll.",
    hint = {
      en = "Write `rest night`, `rest 3 hours` or `rest 2 days`.",
      de = "Schreibe `rasten Nacht`, `rasten 3 Stunden` oder `rasten 2 Tage`.",
    },
  },

  one_standard_action = {
    en = "{actor} has only one standard action in a turn.",
    de = "{actor} hat nur eine Standard-Aktion je Zug.",
    hint = {
      en = "A move action may go with it. Several attacks are one `full_attack`; `undo` takes the single one back.",
      de = "Eine Bewegungsaktion darf dazukommen. Mehrere Angriffe sind ein `vollangriff`; `zurück` nimmt den einzelnen zurück.",
    },
  },
  turn_is_full = {
    en = "That is more than {actor}'s turn holds.",
    de = "Das ist mehr, als in den Zug von {actor} passt.",
    hint = {
      en = "A turn holds a standard and a move action, or two move actions.",
      de = "Ein Zug umfasst eine Standard- und eine Bewegungsaktion oder zwei Bewegungsaktionen.",
    },
  },
  full_round_action = {
    en = "A full-round action takes all of {actor}'s turn.",
    de = "Eine volle Aktion braucht den ganzen Zug von {actor}.",
    hint = {
      en = "Only a `step` and free actions go with it.",
      de = "Nur ein `schritt` und freie Aktionen passen dazu.",
    },
  },
  one_swift_action = {
    en = "{actor} has only one swift action in a turn.",
    de = "{actor} hat nur eine schnelle Aktion je Zug.",
  },
  one_action_in_surprise = {
    en = "In the surprise round {actor} has only one standard or move action.",
    de = "In der Überraschungsrunde hat {actor} nur eine Standard- oder Bewegungsaktion.",
    hint = {
      en = "A `step` may go with it, and a `charge` covers single speed.",
      de = "Ein `schritt` darf dazukommen, und ein `sturmangriff` reicht so weit wie die einfache Bewegungsrate.",
    },
  },
  one_action_only = {
    en = "{actor} is {condition:word}, and has only one standard or move action.",
    de = "{actor} ist {condition:word} und hat nur eine Standard- oder Bewegungsaktion.",
    hint = { en = "A `step` may go with it.", de = "Ein `schritt` darf dazukommen." },
  },
  step_and_move = {
    en = "A step must be {actor}'s only movement in the turn.",
    de = "Ein Schritt muss die einzige Bewegung von {actor} in diesem Zug sein.",
    hint = {
      en = "Use `move`, or `withdraw` to leave the first cell safely.",
      de = "Nimm `bewegen`, oder `rückzug`, um das erste Feld gefahrlos zu verlassen.",
    },
  },
  no_time_to_draw = {
    en = "{actor} must first draw {weapon}, and the turn has no move action left for that.",
    de = "{actor} muss {weapon} erst ziehen, und dafür bleibt keine Bewegungsaktion.",
    hint = {
      en = "Drawing and a single `attack` fit into an ordinary turn.",
      de = "Ziehen und ein einzelner Angriff passen in einen gewöhnlichen Zug.",
    },
  },
  has_passed = {
    en = "{actor} has passed, which ends the turn.",
    de = "{actor} hat gepasst, und das beendet den Zug.",
  },
  delay_whole_turn = {
    en = "Only a whole turn can be delayed.",
    de = "Abwarten lässt sich nur mit einem ganzen Zug.",
    hint = {
      en = "Write `delay` alone, or move and then `ready` an attack.",
      de = "Schreibe `abwarten` allein, oder bereite nach der Bewegung mit `vorbereiten` einen Angriff vor.",
    },
  },
  no_turn_to_delay = {
    en = "There is no turn to delay outside a fight.",
    de = "Außerhalb eines Kampfes gibt es keinen Zug zum Abwarten.",
  },
  has_no_turn = { en = "{target} has no turn to wait for.", de = "{target} hat keinen Zug, den man abwarten könnte." },
  cannot_act = { en = "{actor} cannot act.", de = "{actor} kann nicht handeln." },
  hindered = {
    en = "{actor} is {condition:word}, and cannot do that.",
    de = "{actor} ist {condition:word} und kann das nicht.",
    hint = {
      en = "`actions` lists what is still possible. The prone may `stand`, and the held may `escape`.",
      de = "`aktionen` zeigt, was noch geht. Liegende können `aufstehen`, Gehaltene sich `befreien`.",
    },
  },

  too_few_attacks = {
    en = "{actor} does not have so many attacks in a round: at most {count}.",
    de = "So viele Angriffe hat {actor} in einer Runde nicht: höchstens {count}.",
  },
  not_oneself = { en = "{actor} needs somebody else for that.", de = "Dafür braucht {actor} jemand anderen." },
  needs_target = { en = "A full attack needs a target.", de = "Ein voller Angriff braucht ein Ziel." },
  target_dead = { en = "{target} is dead.", de = "{target} ist tot." },
  out_of_reach = {
    en = "{target} is out of {actor}'s reach.",
    de = "{target} ist außerhalb der Reichweite von {actor}.",
    hint = {
      en = "Close in first: move toward {target}, or charge {target}",
      de = "Geh erst heran: bewegen richtung {target}, oder sturmangriff {target}",
    },
  },
  too_near = {
    en = "{target} is too near for {weapon}, which strikes only beyond {actor}'s own reach.",
    de = "{target} ist zu nah für {weapon}: Die Waffe trifft nur jenseits der eigenen Reichweite von {actor}.",
    hint = {
      en = "Take a `step` back, or use another weapon.",
      de = "Mach einen `schritt` zurück oder nimm eine andere Waffe.",
    },
  },
  out_of_range = {
    en = "{target} is beyond the range of {weapon}.",
    de = "{target} ist zu weit entfernt für {weapon}.",
    hint = {
      en = "A throw carries 5 range increments, a shot 10, and a spell its `range`.",
      de = "Ein Wurf reicht 5 Grundreichweiten weit, ein Schuss 10, ein Zauber seine `reichweite`.",
    },
  },
  total_cover = {
    en = "A wall hides {target} from {actor} entirely.",
    de = "Eine Wand verdeckt {target} vor {actor} vollständig.",
    hint = {
      en = "Move to a cell with a clear line; `map` shows the walls.",
      de = "Geh auf ein Feld mit freier Linie; `karte` zeigt die Wände.",
    },
  },
  cannot_see = {
    en = "{actor} cannot see {target}, and so cannot charge.",
    de = "{actor} sieht {target} nicht und kann deshalb nicht losstürmen.",
  },
  found_on_grid = {
    en = "On a grid, flanking, cover, melees and distances follow from the positions.",
    de = "Auf dem Raster ergeben sich Zange, Deckung, Nahkampf und Entfernung aus den Positionen.",
    hint = {
      en = "Leave the flag out. For a ruling of your own there is `bonus N`.",
      de = "Lass die Angabe weg. Für eine eigene Entscheidung gibt es `bonus N`.",
    },
  },
  lethal_or_not = {
    en = "An attack is either lethal or nonlethal.",
    de = "Ein Angriff ist entweder tödlich oder nichttödlich.",
  },
  lacks_feat = {
    en = "{actor} lacks the feat {feat:word}.",
    de = "{actor} fehlt das Talent {feat:word}.",
    hint = { en = "Add it to `feats`.", de = "Trag es unter `talente` ein." },
  },
  melee_only = {
    en = "That needs a melee weapon, and {weapon} is a ranged one.",
    de = "Das geht nur im Nahkampf, und {weapon} ist eine Fernkampfwaffe.",
    hint = { en = "Name another weapon after `with`.", de = "Nenne nach `mit` eine andere Waffe." },
  },
  prone_shot = {
    en = "{actor} is prone, and cannot use {weapon}: only a crossbow works from the ground.",
    de = "{actor} liegt und kann {weapon} nicht benutzen: Im Liegen schießt nur eine Armbrust.",
    hint = { en = "`stand` first.", de = "Erst `aufstehen`." },
  },
  needs_both_hands = {
    en = "In a grapple {actor} has no hands to spare for {weapon}.",
    de = "Im Ringkampf hat {actor} für {weapon} nicht genug Hände frei.",
    hint = {
      en = "A light, one-handed or natural weapon works, and so does `with unarmed`.",
      de = "Leichte, einhändige und natürliche Waffen gehen, ebenso `mit waffenlos`.",
    },
  },
  natural_offhand = {
    en = "Natural weapons are not paired with an off hand.",
    de = "Natürliche Waffen kennen keine Zweithand.",
    hint = {
      en = "Leave `offhand` out: they join a full attack by themselves.",
      de = "Lass `zweithand` weg: Sie gehören von selbst zum vollen Angriff.",
    },
  },
  same_weapon_twice = {
    en = "{weapon} cannot be in both hands.",
    de = "{weapon} kann nicht in beiden Händen sein.",
    hint = { en = "Declare a second weapon `like` it.", de = "Lege eine zweite Waffe derselben Art an." },
  },
  no_hand_free = {
    en = "{weapon} needs both hands, so there is no second weapon.",
    de = "{weapon} braucht beide Hände; eine zweite Waffe geht nicht.",
  },
  weapon_destroyed = {
    en = "{weapon} is destroyed.",
    de = "{weapon} ist zerstört.",
    hint = {
      en = "`draw` another, or fight `with unarmed`.",
      de = "Zieh eine andere Waffe oder kämpfe `mit waffenlos`.",
    },
  },
  weapon_dropped = {
    en = "{actor} has dropped {weapon}.",
    de = "{actor} hat {weapon} fallen lassen.",
    hint = { en = "Try: pick_up {weapon}", de = "Versuche: aufheben {weapon}" },
  },
  already_at_hand = { en = "{weapon} is at hand already.", de = "{weapon} ist schon zur Hand." },
  nothing_to_pick_up = {
    en = "No {weapon} lies where {actor} can reach it.",
    de = "{weapon} liegt nicht in Reichweite von {actor} am Boden.",
    hint = {
      en = "A weapon falls into its wielder's cell, and is picked up from there or next to it.",
      de = "Eine Waffe fällt auf das Feld ihres Trägers und wird von dort oder nebenan aufgehoben.",
    },
  },

  no_grid = {
    en = "This fight has no grid, and so no cells.",
    de = "Dieser Kampf hat kein Raster und damit keine Felder.",
    hint = {
      en = "Leave `to` out, or give every combatant a position with `at`.",
      de = "Lass `nach` weg oder gib allen Kämpfern eine Position.",
    },
  },
  needs_destination = {
    en = "A movement needs one destination.",
    de = "Eine Bewegung braucht genau ein Ziel.",
    hint = {
      en = "Write `move to (3, 4)` or `move toward NAME`.",
      de = "Schreibe `bewegen nach (3, 4)` oder `bewegen richtung NAME`.",
    },
  },
  already_there = { en = "{actor} is there already.", de = "{actor} steht schon dort." },
  cell_taken = {
    en = "There is no room for {actor} at {to}.",
    de = "Auf {to} ist kein Platz für {actor}.",
    hint = {
      en = "`map` shows the free cells. A large creature is placed by its north-west cell.",
      de = "`karte` zeigt die freien Felder. Bei großen Kreaturen zählt das Feld im Nordwesten.",
    },
  },
  no_way = {
    en = "{actor} cannot get to {to} in {feet:length}.",
    de = "Kein Weg von höchstens {feet:length} führt {actor} nach {to}.",
    hint = {
      en = "Pick a nearer cell. Two moves fit into a turn: move to P and move to Q",
      de = "Wähle ein näheres Feld. In einen Zug passen zwei Bewegungen: bewegen nach P und bewegen nach Q",
    },
  },
  no_straight_way = {
    en = "{actor} has no straight, open path of at most {feet:length} to {to}.",
    de = "Kein gerader, freier Weg von höchstens {feet:length} führt {actor} nach {to}.",
    hint = {
      en = "`move` goes around obstacles and over difficult ground.",
      de = "`bewegen` führt um Hindernisse herum und durch schwieriges Gelände.",
    },
  },
  no_step = {
    en = "{actor} cannot step to {to}.",
    de = "{actor} kann keinen Schritt nach {to} machen.",
    hint = {
      en = "A step goes to a neighbouring cell, not into difficult ground nor around a wall's corner.",
      de = "Ein Schritt führt auf ein Nachbarfeld, nicht in schwieriges Gelände und nicht um eine Mauerecke.",
    },
  },
  too_slow = { en = "{actor} is too slow for that.", de = "Dafür ist {actor} zu langsam." },
  not_prone = { en = "{actor} is not prone.", de = "{actor} liegt nicht." },
  already_prone = { en = "{actor} is prone already.", de = "{actor} liegt schon." },
  charge_too_near = {
    en = "{target} is too near: a charge needs a run of {least} {least|cell|cells}.",
    de = "{target} ist zu nah: Ein Sturmangriff braucht {least} {least|Feld|Felder} Anlauf.",
    hint = {
      en = "Try: step toward {target} and attack {target}",
      de = "Versuche: schritt richtung {target} und angreifen {target}",
    },
  },
  charge_too_far = {
    en = "{target} is too far away: {actor} charges at most {feet:length}.",
    de = "{target} ist zu weit entfernt: {actor} stürmt höchstens {feet:length} weit.",
    hint = { en = "Try: move toward {target}", de = "Versuche: bewegen richtung {target}" },
  },
  charge_blocked = {
    en = "{actor} has no straight, open lane to {target}.",
    de = "{actor} hat keine gerade, freie Bahn zu {target}.",
    hint = {
      en = "Walls, difficult ground and creatures all block. Try: move toward {target} and attack {target}",
      de = "Wände, schwieriges Gelände und Kreaturen stehen im Weg. Versuche: bewegen richtung {target} und angreifen {target}",
    },
  },

  cannot_maneuver = {
    en = "{actor} lacks the body for this: {to:word}.", de = "{actor} fehlt dafür der Körper: {to:word}.",
  },
  is_immune = { en = "{target} is immune: {to:word}.", de = "{target} ist immun: {to:word}." },
  too_large = {
    en = "{target} is more than one size larger than {actor}.",
    de = "{target} ist mehr als eine Größenkategorie größer als {actor}.",
    hint = {
      en = "Size sets no limit to `disarm`, `sunder` and `grapple`.",
      de = "Für `entwaffnen`, `zerschmettern` und `ringkampf` setzt die Größe keine Grenze.",
    },
  },
  holds_nothing = { en = "{target} holds no weapon.", de = "{target} hält keine Waffe." },
  holds_another = {
    en = "{actor} is holding somebody else.",
    de = "{actor} hält schon jemand anderen.",
    hint = { en = "`release` is free.", de = "`loslassen` ist eine freie Aktion." },
  },
  held_by_another = {
    en = "Somebody else is holding {target}.",
    de = "Jemand anderes hält {target} schon.",
    hint = { en = "Help the holder with `aid`.", de = "Unterstütze den Haltenden mit `helfen`." },
  },
  not_holding = {
    en = "{actor} is not holding {target}.",
    de = "{actor} hält {target} nicht.",
    hint = { en = "Take hold first: grapple {target}", de = "Pack erst zu: ringkampf {target}" },
  },
  holds_nobody = {
    en = "{actor} is holding nobody.",
    de = "{actor} hält niemanden.",
    hint = { en = "One who is held gets away with `escape`.", de = "Wer gehalten wird, kommt mit `befreien` los." },
  },
  not_held = {
    en = "Nobody is holding {actor}.",
    de = "Niemand hält {actor}.",
    hint = { en = "A holder lets go with `release`.", de = "Wer hält, lässt mit `loslassen` los." },
  },
  one_grapple_aim = {
    en = "A hold allows one of `pin`, `damage` and `move`; only `damage` takes a weapon.",
    de = "Ein Griff erlaubt eines von `haltegriff`, `schaden` und `bewegen`; eine Waffe gehört nur zu `schaden`.",
  },
  mindless = {
    en = "{target} has no mind to be fooled.",
    de = "{target} hat keinen Verstand, der sich täuschen ließe.",
  },
  not_helpless = {
    en = "{target} is not helpless.",
    de = "{target} ist nicht hilflos.",
    hint = { en = "Try: attack {target}", de = "Versuche: angreifen {target}" },
  },
  needs_no_aid = {
    en = "{target} is neither dying nor bleeding.",
    de = "{target} liegt nicht im Sterben und blutet nicht.",
  },
  aid_against_whom = {
    en = "Aid needs a foe.",
    de = "Zum Helfen gehört ein Gegner.",
    hint = { en = "Write: aid FRIEND against FOE", de = "Schreibe: helfen FREUND gegen GEGNER" },
  },
  ready_on_what = {
    en = "A readied action needs a trigger.",
    de = "Eine vorbereitete Aktion braucht einen Auslöser.",
    hint = {
      en = "Add `on attack`, `on cast` or `on approach`.",
      de = "Ergänze `bei Angriff`, `bei Zauber` oder `bei Annäherung`.",
    },
  },
  no_uses_left = {
    en = "{actor} has no uses of {spell} left.",
    de = "{actor} kann {spell} nicht mehr wirken.",
    hint = { en = "A night's rest brings them back.", de = "Eine Nacht Rast bringt die Anwendungen zurück." },
  },
})
