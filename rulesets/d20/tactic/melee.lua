-- The tactic when an enemy is within reach.
local aim = require("d20.aim")
local economy = require("d20.economy")
local lines = require("d20.tactic.lines")
local lists = require("common.lists")
local weapons = require("d20.weapons")

local melee = {}

---The first cell one step away that passes a test.
---@param actor Combatant
---@param test fun(square: Point): any
---@return Point?
function melee.step_where(actor, test)
  local at = actor.at
  for dy = -1, 1 do
    for dx = -1, 1 do
      local cell = grid.point(at.x + dx, at.y + dy)
      if (dx ~= 0 or dy ~= 0) and grid.free(actor, cell) and test(grid.placed(actor, cell))
        and economy.playable(actor, { { name = "step", to = cell } }) then
        return cell
      end
    end
  end
end

---The cell, a step away, from which a combatant would flank a target that it does not flank yet.
---@param actor Combatant
---@param target Combatant
---@param weapon Entity
---@return Point?
function rule.flanking_step(actor, target, weapon)
  local besiegers = fight.find(target, { side = "enemy", standing = true, within = target.horizon, limit = 2 })
  if #besiegers < 2 or rule.flanks(actor, target, actor) then return nil end
  return melee.step_where(actor, function(square)
    return not rule.obstacle(actor, weapon, square, target) and rule.flanks(actor, target, square)
  end)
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

---Finishes the helpless if that is safe; else steps into a flank and attacks with all it has.
---@param actor Combatant
---@return Action[]?
function melee.plan(actor)
  local weapon, target = engaged(actor)
  if not weapon or not target then return nil end
  if target:has("helpless") and not rule.is_threatened(actor, actor) and weapon.deals == "lethal" then
    local line = lines.first(actor, { { name = "coup_de_grace", target = target, with = weapon } })
    if line then return line end
  end
  local attack = lines.best_attack(actor, target, weapon)
  local cell = grid.active() and rule.flanking_step(actor, target, weapon)
  local line = cell and lines.first(actor, { { name = "step", to = cell }, attack })
  if line or attack.name == "attack" then return line or { attack } end
  return lines.first(actor, { attack }, { lines.attack("attack", actor, target, weapon) })
end

return melee
