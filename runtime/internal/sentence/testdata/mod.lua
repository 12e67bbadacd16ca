local target = { { "target", type = "combatant" } }

rules.action("taunt", { de = "verspotten", args = target })
rules.action("spit", { de = "anspucken", args = target })
rules.action("shield_bash", { de = "Schildstoß", args = target })
rules.action("howl", {
  phrasings = { en = "lets out a howl", de = "stimmt ein Geheul an" },
  options = { { "loud", type = "flag", phrasings = { en = "at the moon", de = "aus vollem Hals" } } },
})
rules.action("stab", { args = target })
rules.phrasings("action", { attack = { en = "double taps {target} {times=2}" } })
