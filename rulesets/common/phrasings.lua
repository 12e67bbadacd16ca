-- What is said alike in every shipped game. It needs their `attack`, `other`, `hurt` and `heal`.

rules.phrasings("action", {
  attack = {
    en = {
      "(fights|bites|claws|smashes|slices) {target}", "(lunges|lashes out) at {target}", "fights against {target}",
      "(attacks|strikes) [back] {target only foe}",
    },
    de = {
      "(sticht|stecht|beißt|ersticht|erschlägt) {target}", "(kämpft|fechtet|ficht) (gegen|mit) {target}", "beißt nach {target}",
      "schwingt {with} (gegen|nach|auf) {target}", "greift {target only foe} an", "(schlägt|schlagt|sticht|stecht|beißt) {target only foe} (zu|zurück)",
    },
  },
  other = {
    en = { "does something else {text}", "takes the action {text}" },
    de = { "tut etwas anderes {text}", "führt die Handlung {text} aus" },
  },
})

rules.phrasings("command", {
  hurt = {
    en = { "hurt {target} [for|by] {amount} [damage|hp]", "{target} (takes {amount} damage|loses {amount} hp)" },
    de = {
      "verletze {target} [um|mit|für] {amount} [Schaden|Punkte|TP|Leben]",
      "{target} ((erleidet|nimmt|bekommt) {amount} Schaden|verliert {amount} (TP|Leben))",
    },
  },
  heal = {
    en = { "heal {target} [for|by] {amount} [hp]", "{target} (regains|recovers) {amount} hp" },
    de = { "heile {target} [um|mit|für] {amount} [Punkte|TP|Leben]", "{target} (erhält|bekommt) {amount} (TP|Leben) zurück" },
  },
})

rules.phrasings("argument", {
  bonus = {
    en = {
      "with a (bonus|modifier) [of] {bonus}", "with a {bonus} (bonus|modifier)", "(with|at) {bonus signed}",
      "with a penalty [of] {bonus negative}", "(with|at) a {bonus negative} penalty",
    },
    de = {
      "mit einem (Bonus|Modifikator) [von] {bonus}", "mit {bonus} Bonus", "mit {bonus signed}",
      "mit einem (Malus|Abzug) [von] {bonus negative}", "mit {bonus negative} (Malus|Abzug)",
    },
  },
  -- Where `using` is the defender's weapon too, a sentence with it is refused with both readings.
  with = {
    en = { "using {with}", "{with=unarmed} (unarmed|barehanded|with his (fist|fists))" },
    de = "{with=unarmed} (unbewaffnet|waffenlos|ohne Waffe|mit der Faust|mit den Fäusten)",
  },
})
