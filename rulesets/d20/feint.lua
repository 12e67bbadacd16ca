-- The feint, which denies a foe its Dex bonus against the feinter's next melee attack.
local aim = require("d20.aim")
local checks = require("d20.checks")
local hooks = require("d20.hooks")
local parameters = require("d20.parameters")
local weapons = require("d20.weapons")

rules.condition("feinted", {
  de = "getäuscht", quiet = true,
  help = {
    en = "No Dex bonus against the feinter's next melee attack.",
    de = "Kein GE-Bonus gegen den nächsten Nahkampfangriff des Täuschenden.",
  },
})

---10 + base attack + Wisdom, or 10 + Sense Motive if that is trained and higher.
---en: The DC of a feint, as a sum.
---de: Der SG einer Finte, als Summe.
---@param target Combatant
---@return Sum
function rule.feint_dc(target)
  local instinct = modifiers.sum()
    :add(10, "base")
    :add(target.bab, "bab")
    :add(rule.ability_modifier(target, "wis"), "wis")
  if not checks.is_trained(target, "sense_motive") then return instinct end
  local insight = modifiers.sum():add(10, "base"):merge(rule.skill_bonus(target, "sense_motive"))
  return insight.total > instinct.total and insight or instinct
end

---Bluff, at -8 against the wits of an animal, or else at -4 against what is not humanoid.
---en: What is added to a feint's die, as a sum.
---de: Was zum Würfel einer Finte hinzukommt, als Summe.
---@param feinter Combatant
---@param target Combatant
---@return Sum
function rule.feint_bonus(feinter, target)
  local sum = rule.skill_bonus(feinter, "bluff")
  if target.int <= 2 then return sum:add(-8, "animal_mind") end
  return sum:add(target.type ~= "humanoid" and -4 or nil, "not_humanoid")
end

rules.action("feint", {
  de = "Finte",
  help = {
    en = "A Bluff check that denies the target its Dex bonus against one's next melee attack.",
    de = "Ein Wurf auf Bluffen, der dem Ziel den GE-Bonus gegen den nächsten eigenen Nahkampfangriff nimmt.",
  },
  cost = function(actor) return hooks.feint_cost(actor, "standard") end,
  args = { parameters.target },
  options = { parameters.bonus },
  possible = function(actor, action, plan)
    if (action.target.int or 0) == 0 then return refusal("mindless", { target = action.target }) end
    local weapon = weapons.chosen(actor, nil, plan.hand)
    local armed = not weapon.range and not aim.impossible(actor, action, plan, weapon)
    return not armed and aim.impossible(actor, action, plan, weapons.unarmed()) or nil
  end,
  perform = function(actor, action)
    local target = action.target
    local dc = rule.feint_dc(target)
    local bonus = rule.feint_bonus(actor, target):add(action.bonus, "game_master")
    local check = checks.roll(actor, "bluff", bonus, dc.total)
    check.target, check.dc = target, dc
    if checks.report("feint", check) then target:apply("feinted", { until_end = actor, data = actor }) end
  end,
})
