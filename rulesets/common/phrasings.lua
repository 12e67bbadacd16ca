-- What is said alike in every shipped game. It needs their action `other` and their commands `hurt` and `heal`.

rules.phrasings("action", {
  other = {
    en = { "does something else {text}", "takes the action {text}" },
    de = { "tut etwas anderes {text}", "führt die Handlung {text} aus" },
  },
})

rules.phrasings("command", {
  hurt = { en = "hurt {target} [for|by] {amount} [damage|hp]", de = "verletze {target} [um|mit|für] {amount} [Schaden|Punkte|TP|Leben]" },
  heal = { en = "heal {target} [for|by] {amount} [hp]", de = "heile {target} [um|mit|für] {amount} [Punkte|TP|Leben]" },
})

rules.phrasings("argument", {
  bonus = { en = "with a bonus [of] {bonus}", de = "mit einem (Bonus|Modifikator) [von] {bonus}" },
})
