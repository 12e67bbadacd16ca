-- The tactic when an enemy is within reach.
local aim = require("d20.aim")
local economy = require("d20.economy")
local lines = require("d20.tactic.lines")
local lists = require("common.lists")
local weapons = require("d20.weapons")

local melee = {}

---What a step is for: each says whether a square serves it.
---@type table<string, fun(actor: Combatant, square: Point, target: Combatant): any>
local AIMS = {
  flank = function(actor, square, target) return rule.flanks(actor, target, square) end,
  reach = function() return true end,
  safety = function(actor, square) return not rule.is_threatened(actor, square) end,
}

---The square one step in a direction, if a weapon strikes the target from there and it serves an aim.
---en: Whether a step in one direction serves the tactic.
---de: Ob ein Schritt in eine Richtung der Taktik nützt.
---@param actor Combatant
---@param target Combatant
---@param weapon Entity
---@param purpose "flank"|"reach"|"safety"
---@param east integer
---@param south integer
---@return Point?
function rule.useful_step(actor, target, weapon, purpose, east, south)
  local square = grid.shifted(actor, east, south)
  local useful = not rule.obstacle(actor, weapon, square, target) and grid.free(actor, square)
    and AIMS[purpose](actor, square, target) and economy.playable(actor, { { name = "step", to = square } })
  return useful and square or nil
end

---The first useful step.
---@param actor Combatant
---@param target Combatant
---@param weapon Entity
---@param purpose "flank"|"reach"|"safety"
---@return Point?
function melee.step_for(actor, target, weapon, purpose)
  for south = -1, 1 do
    for east = -1, 1 do
      local square = (east ~= 0 or south ~= 0) and rule.useful_step(actor, target, weapon, purpose, east, south)
      if square then return square end
    end
  end
end

---The cell, a step away, from which a combatant would flank a target that it does not flank yet.
---en: The cell a step away from which the tactic would flank.
---de: Das Nachbarfeld, von dem aus die Taktik in die Zange nähme.
---@param actor Combatant
---@param target Combatant
---@param weapon Entity
---@return Point?
function rule.flanking_step(actor, target, weapon)
  local besiegers = fight.find(target, { side = "enemy", standing = true, within = target.horizon, limit = 2 })
  if #besiegers < 2 or rule.flanks(actor, target, actor) then return nil end
  return melee.step_for(actor, target, weapon, "flank")
end

---The weapon at hand for melee that has a target, and that target.
---@param actor Combatant
---@return Entity?, Combatant?
local function engaged(actor)
  local weapon = weapons.chosen(actor)
  local target = not weapon.range and not aim.hampered(actor, weapon) and rule.preferred_target(actor, weapon)
  if target then return weapon, target end
  local natural = lists.find(weapons.naturals(actor), function(other) return other ~= weapon end)
  return natural, natural and rule.preferred_target(actor, natural)
end

---An attack with another weapon, if that gets twice as much past the target's damage reduction.
---@param actor Combatant
---@param target Combatant
---@param weapon Entity
---@return Action[]?
local function change_weapons(actor, target, weapon)
  if rule.damage_reduction(target, weapon.type, weapon.enhancement) == 0 then return nil end
  local better, harm = lists.best(weapons.carried(actor), function(other)
    local usable = not other.range and not rule.obstacle(actor, other, actor, target)
    return usable and lines.felt_damage(actor, target, other) or nil
  end)
  if not better or harm <= math.max(0, 2 * lines.felt_damage(actor, target, weapon)) then return nil end
  return lines.first(actor, { lines.attack("attack", actor, target, better) })
end

---An attack with whatever will serve, bare hands last: for one who is held, or too cramped for its weapon.
---@param actor Combatant
---@return Action[]?
function melee.make_do(actor)
  local arms = weapons.carried(actor)
  arms[#arms + 1] = weapons.unarmed()
  for _, weapon in ipairs(arms) do
    local target = not weapon.range and rule.preferred_target(actor, weapon)
    local line = target and lines.first(actor, { lines.attack("attack", actor, target, weapon) })
    if line then return line end
  end
end

---Finishes the helpless if that is safe; else steps into a flank and attacks with all it has.
---en: The tactic's line against an enemy in reach.
---de: Die Zeile der Taktik gegen einen Feind in Reichweite.
---@param actor Combatant
---@return Action[]?
function rule.melee_plan(actor)
  local weapon, target = engaged(actor)
  if not weapon or not target then return nil end
  if target:has("helpless") and not rule.is_threatened(actor, actor) and weapon.deals == "lethal" then
    local line = lines.first(actor, { { name = "coup_de_grace", target = target, with = weapon } })
    if line then return line end
  end
  local changed = target.dr > 0 and change_weapons(actor, target, weapon)
  if changed then return changed end
  local attack = lines.best_attack(actor, target, weapon)
  local cell = grid.active() and rule.flanking_step(actor, target, weapon)
  local line = cell and lines.first(actor, { { name = "step", to = cell }, attack })
  if line or attack.name == "attack" then return line or { attack } end
  return lines.first(actor, { attack }, { lines.attack("attack", actor, target, weapon) })
end

return melee
