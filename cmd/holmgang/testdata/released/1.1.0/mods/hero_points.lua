-- Hero points for d20: one who misses may spend a point to throw the attack die again. The second throw counts.
rules.mod({ name = "Hero points", version = "1.0", game = "d20" })

rules.field("combatant", "hero_points", {
  de = "heldenpunkte", type = "integer", min = 0, default = 0,
  help = { en = "Each buys one new attack die.", de = "Jeder kauft einen neuen Angriffswürfel." },
})

rules.question("hero_point", {
  de = "heldenpunkt",
  help = {
    en = "Whether to spend a hero point on a miss. Unanswered, it is spent.",
    de = "Ob man nach einem Fehlschlag einen Heldenpunkt ausgibt. Ohne Antwort tut man es.",
  },
  answers = { spend = { de = "ausgeben" }, keep = { de = "behalten" } },
  fields = {
    needed = { de = "nötig", help = { en = "The lowest die that hits.", de = "Der niedrigste Wurf, der trifft." } },
    target = { de = "ziel" },
  },
})

rules.override("attack_die", function(base, attack, bonus)
  local hero, die = attack.attacker, base(attack, bonus)
  if hero.hero_points == 0 then return die end
  local needed = math.min(20, math.max(2, rule.defence(attack).total - (bonus or 0)))
  if die >= needed then return die end
  local question = message("hero_point", { hero = hero, target = attack.target, die = die, needed = needed })
  if fight.choose(hero, question, { message("spend"), message("keep") }, 1) ~= 1 then return die end
  hero.hero_points = hero.hero_points - 1
  return dice.reroll(die, function() return base(attack, bonus) end)
end)

rules.texts({
  hero_point = {
    en = "{hero} threw {die} and needs {needed}. Spend a hero point?",
    de = "{hero} hat {die} gewürfelt und braucht {needed}. Einen Heldenpunkt ausgeben?",
  },
  spend = { en = "spend it", de = "ausgeben" },
  keep = { en = "keep it", de = "behalten" },
})
