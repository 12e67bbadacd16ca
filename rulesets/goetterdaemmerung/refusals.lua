-- The words with which the rules say no, and what would work instead.

-- Attacks and multiple actions.
rules.texts({
  own_target = {
    en = "{actor} cannot be its own target",
    de = "{actor} kann nicht das eigene Ziel sein",
    hint = { en = "Name another combatant.", de = "Nenne einen anderen Kämpfer." },
  },
  too_far = {
    en = "{target} is {distance} m away; with {means} the limit is {reach} m",
    de = "{target} ist {distance} m entfernt; mit {means} sind es höchstens {reach} m",
    hint = {
      en = "Come nearer first: a `move toward` is free, and may open the line. All targets must be in reach after it.",
      de = "Geh erst näher heran: `bewegen zu` ist frei und darf die Zeile eröffnen. Danach müssen alle Ziele in Reichweite sein.",
    },
  },
  behind_wall = {
    en = "{target} is wholly behind a wall",
    de = "{target} ist ganz von einer Mauer verdeckt",
    hint = { en = "Move to where the way is clear.", de = "Geh dorthin, wo nichts im Weg ist." },
  },
  over_rate = {
    en = "{bare?Bare hands have|{weapon} has} rate {rate}{full? in a full attack|}; you declared {declared} attacks",
    de = "{bare?Bloße Hände haben|{weapon} hat} {full?im Vollangriff |}Rate {rate}; angesagt sind {declared} Angriffe",
    hint = {
      en = "Declare at most {rate}{full?|, or one more with `full_attack`}.",
      de = "Sag höchstens {rate} an{full?|, oder mit `vollangriff` einen mehr}.",
    },
  },
  over_skill = {
    en = "{actor} lacks the skill for this multiple action: its last attack would be at {bonus:sum}, and needs 0 or more",
    de = "{actor} ist dieser Mehrfachhandlung nicht gewachsen: Der letzte Angriff stünde bei {bonus:sum} und braucht mindestens 0",
    hint = {
      en = "Declare fewer actions. A lone attack has no such limit.",
      de = "Sag weniger Handlungen an. Für einen einzelnen Angriff gilt diese Grenze nicht.",
    },
  },
  stands_alone = {
    en = "“{action:word}” cannot be part of a multiple action",
    de = "„{action:word}“ kann nicht Teil einer Mehrfachhandlung sein",
    hint = { en = "Give it a turn of its own.", de = "Nimm dafür einen eigenen Zug." },
  },
  declare_at_once = {
    en = "A multiple action is declared all at once: `then` may add only a `move`",
    de = "Eine Mehrfachhandlung wird auf einmal angesagt: `dann` darf nur ein `bewegen` anfügen",
    hint = {
      en = "Join the actions on one line, with `and` or `times`.",
      de = "Verbinde die Handlungen in einer Zeile, mit `und` oder `mal`.",
    },
  },
  surprise_spent = {
    en = "{actor} is a mortal, and cannot regain surprise after attacking from ambush",
    de = "{actor} ist sterblich und kann nach einem Angriff aus dem Hinterhalt nicht noch einmal überraschen",
    hint = {
      en = "Attack openly. Only a `hero` may ambush twice in one fight.",
      de = "Greif offen an. Nur ein `held` darf in einem Kampf zweimal aus dem Hinterhalt angreifen.",
    },
  },
  not_ranged = {
    en = "One cannot aim with {weapon}: that takes a thrown or shot weapon",
    de = "Mit {weapon} kann man nicht zielen: Dazu braucht es eine Fernkampfwaffe",
    hint = {
      en = "After `with`, name a weapon whose skill is `throwing` or `archery`.",
      de = "Nenne nach `mit` eine Waffe mit der Fähigkeit `wurfwaffen` oder `bogenschiessen`.",
    },
  },
  spell_needs_target = {
    en = "{spell} deals damage, and needs a target",
    de = "{spell} richtet Schaden an und braucht ein Ziel",
    hint = { en = "Name the target after the spell.", de = "Nenne das Ziel nach dem Zauber." },
  },
})

local UNNAMED = { en = "Name no defence.", de = "Nenne keine Verteidigung." }
local STUNT_OR_DODGE = {
  en = "{hero?Add `stunt`, or use|Use} another weapon or `defence dodge`.",
  de = "{hero?Füge `stunt` hinzu oder nimm|Nimm} eine andere Waffe oder `verteidigung ausweichen`.",
}

-- Defences.
rules.texts({
  helpless = {
    en = "{defender} is in no state to defend",
    de = "{defender} ist außerstande, sich zu verteidigen",
    hint = UNNAMED,
  },
  gave_up_defence = {
    en = "{defender} has no defence after a full attack",
    de = "{defender} hat nach dem Vollangriff keine Verteidigung",
    hint = UNNAMED,
  },
  busy_sprinting = {
    en = "{defender} cannot defend while sprinting",
    de = "{defender} kann sich im Sprint nicht verteidigen",
    hint = {
      en = "Add `stunt`, which here a mortal may use too.",
      de = "Füge `stunt` hinzu; das dürfen hier auch Sterbliche.",
    },
  },
  needs_shield = {
    en = "{defender} cannot parry an arrow with {weapon}: a mortal needs a shield for that",
    de = "{defender} kann einen Pfeil nicht mit {weapon} parieren: Sterbliche brauchen dafür einen Schild",
    hint = { en = "Try `defence dodge`.", de = "Versuch es mit `verteidigung ausweichen`." },
  },
  ranged_parry = {
    en = "{defender} cannot parry with {weapon}: a thrown or shot weapon parries only in a hero's stunt",
    de = "{defender} kann nicht mit {weapon} parieren: Mit Fernkampfwaffen parieren nur Helden, und nur mit einem Stunt",
    hint = STUNT_OR_DODGE,
  },
  bare_parry = {
    en = "{defender} cannot parry a weapon unarmed: that takes a hero's stunt",
    de = "{defender} kann eine Waffe nicht unbewaffnet parieren: Das können nur Helden, und nur mit einem Stunt",
    hint = STUNT_OR_DODGE,
  },
  using_parries = {
    en = "`using` names a parrying weapon, but the defence is no parry",
    de = "`mittels` nennt eine Parierwaffe, aber die Verteidigung ist keine Parade",
    hint = { en = "Leave out `using` or `defence`.", de = "Lass `mittels` oder `verteidigung` weg." },
  },
})

-- Movement.
rules.texts({
  no_grid = {
    en = "There is no grid, so there is no cell to go to",
    de = "Es gibt kein Raster und damit kein Zielfeld",
    hint = {
      en = "Give every combatant a position with `at`. Without one, everyone is in reach.",
      de = "Gib jedem Kämpfer eine Position. Ohne Positionen sind alle in Reichweite.",
    },
  },
  no_course = {
    en = "A move needs a goal",
    de = "Eine Bewegung braucht ein Ziel",
    hint = {
      en = "Write `move to (x, y)` or `move toward NAME`.",
      de = "Schreib `bewegen nach (x, y)` oder `bewegen zu NAME`.",
    },
  },
  two_courses = {
    en = "One cannot head for a cell and for a combatant at once",
    de = "Man kann nicht zugleich ein Feld und einen Kämpfer ansteuern",
    hint = { en = "Give either `to` or `toward`.", de = "Nimm entweder `nach` oder `zu`." },
  },
  within_whom = {
    en = "`within` says how near to come to a combatant, but none is named",
    de = "`abstand` sagt, wie nah man einem Kämpfer kommt, aber es ist keiner genannt",
    hint = { en = "Add `toward NAME`, or leave out `within`.", de = "Füge `zu NAME` hinzu oder lass `abstand` weg." },
  },
  cell_taken = {
    en = "{actor} cannot stop on {to}: a wall or another combatant is there",
    de = "{actor} kann nicht auf {to} stehen: Dort ist eine Mauer oder ein anderer Kämpfer",
    hint = { en = "Pick a free cell; `map` shows them.", de = "Wähle ein freies Feld; `karte` zeigt sie." },
  },
  no_way = {
    en = "{actor} finds no way to {goal}",
    de = "{actor} findet keinen Weg zu {goal}",
    hint = {
      en = "Walls and enemies bar the way; `map` shows them.",
      de = "Mauern und Gegner versperren den Weg; `karte` zeigt sie.",
    },
  },
  cannot_move = {
    en = "{actor} cannot act, and so cannot move",
    de = "{actor} kann nicht handeln und sich daher auch nicht bewegen",
    hint = { en = "`heal` brings back one who is down.", de = "`heile` bringt Gestürzte wieder auf die Beine." },
  },
  sprint_replaces_move = {
    en = "{actor} cannot both walk and sprint: a sprint takes the place of the free move",
    de = "{actor} kann nicht zugleich gehen und sprinten: Der Sprint ersetzt die freie Bewegung",
    hint = { en = "Move once the next turn has begun.", de = "Beweg dich, sobald der nächste Zug begonnen hat." },
  },
  jump_too_far = {
    en = "{actor} jumps {length} ft at most; {to} is {metres} m away, which is {feet} ft",
    de = "{actor} springt höchstens {length} Fuß weit; {to} ist {metres} m entfernt, also {feet} Fuß",
    hint = { en = "Pick a nearer cell, or `move` first.", de = "Wähle ein näheres Feld oder beweg dich zuerst." },
  },
})
