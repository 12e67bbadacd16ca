-- Aiming a thrown or shot weapon.
local weapons = require("goetterdaemmerung.weapons")

local aim = {}

-- Its data is { target, weapon, ticks }.
rules.condition("aiming", {
  de = "zielend", quiet = true,
  help = {
    en = "Has aimed: the next attack gains the bonus, or wastes it.",
    de = "Hat gezielt: Der nächste Angriff erhält den Bonus oder verspielt ihn.",
  },
})

rules.on("fight_end", function()
  for _, combatant in ipairs(fight.combatants()) do combatant:remove("aiming") end
end)

---Each tick of aiming adds 3 to the next attack, and 9 at most.
---en: The bonus for ticks of aiming: 3 each, 9 at most.
---de: Der Bonus für gezielte Ticks: je 3, höchstens 9.
---@param ticks integer
---@return integer
function rule.aim_bonus(ticks)
  return math.min(3 * ticks, 9)
end

---@param actor Combatant
---@param target Combatant
---@param weapon Weapon
---@return integer
local function ticks_aimed(actor, target, weapon)
  local held = actor:data("aiming")[1]
  return held and held.target == target and held.weapon == weapon and held.ticks or 0
end

---@param actor Combatant
---@param action Action
---@return Message?
function aim.allowed(actor, action)
  local weapon = weapons.wielded(actor, action)
  if not weapons.ranged(weapon) then return refusal("not_ranged", { weapon = weapon }) end
  return nil
end

---Aims at one target with one weapon add up.
---@param actor Combatant
---@param action Action
function aim.perform(actor, action)
  local target, weapon = action.target, weapons.wielded(actor, action)
  local ticks = ticks_aimed(actor, target, weapon) + rule.action_ticks(actor, action)
  actor:remove("aiming")
  actor:apply("aiming", { data = { target = target, weapon = weapon, ticks = ticks } })
  fight.emit("aims", { actor = actor, target = target, weapon = weapon, bonus = rule.aim_bonus(ticks) })
end

---What the attacker's aim would add to an attack.
---@param attack Attack
---@return integer
function aim.bonus(attack)
  return rule.aim_bonus(ticks_aimed(attack.attacker, attack.target, attack.weapon))
end

---Spends the aim on an attack. Another target or weapon wastes it.
---@param attack Attack
---@return integer bonus
function aim.release(attack)
  if not attack.attacker:has("aiming") then return 0 end
  local bonus = aim.bonus(attack)
  attack.attacker:remove("aiming")
  if bonus == 0 then fight.emit("aim_wasted", { actor = attack.attacker }) end
  return bonus
end

return aim
