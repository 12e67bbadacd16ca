-- Revision 1: the game as release 1.0.0 played it. This is a mod of revision 2, and undoes each of its corrections.
local conditions = require("d20.conditions")
local lines = require("d20.tactic.lines")
local lists = require("common.lists")
local plans = require("d20.tactic.plans")
local weapons = require("d20.weapons")

---Makes rules always give one answer.
---@param answer any
---@param names string
local function always(answer, names)
  for name in names:gmatch("%S+") do rules.override(name, function() return answer end) end
end

-- What did not count, happen or stand in the way.
always(nil, "worsen shake_off_fatigue sizes_to_pass power_immunity hindered_casting_dc further_attack")
always(false, "miscasts outlasts_fight would_close_in stays_down")
always(false, "immune_by_type will_rise draws_while_moving leaves_open creeps stumbles all_attacks_provoke")
always(true, "tells_of_immunity is_engaged has_hands_for has_room_to_hold harms_objects lane_is_clear sees_vitals")
always(false, "is_thwarted takes_attention feels")
always(true, "heals_naturally is_pressing can_overrun")
always(0, "hold_damage constitution_hit_points promise healing_over_hours")
always(2, "unseen_bonus")

rules.override("flees_safely", function(_, fleer) return not fleer:has("blinded") end)
rules.override("shield_bonus", function(_, target) return target.shield end)
rules.override("save_ability", function(_, _, usual) return usual end)
rules.override("weapon_types", function(_, _, weapon) return weapon.type end)
rules.override("helps_flank", function(_, other, attacker) return other.side == attacker.side end)
rules.actions.move.cost, rules.actions.cast.cost = "move", "standard" -- luacheck: ignore 122

rules.override("cover", function(_, from, target, ranged)
  local blocked = grid.cover(from, target)
  if blocked.walls == 4 then return "total" end
  if blocked.walls > 0 or blocked.any > 0 and (ranged or grid.steps(from, target) > 1) then return "cover" end
end)

-- Setting initiative moved nobody.
rules.override("follow_initiative", function() end)

---Casts the most damaging spell at the nearest enemy, if it beats the weapon in hand.
---@param actor Combatant
---@param foe Combatant
---@return Action[]?
local function blast(actor, foe)
  local spell, harm = lists.best(actor.spells, function(spell)
    return spell.damage and spell.uses ~= 0 and dice.mean(spell.damage) or nil
  end)
  if not spell or harm <= lines.mean_damage(actor, foe, weapons.chosen(actor)) then return nil end
  local threatened = grid.active() and rule.is_threatened(actor, actor) or nil
  return lines.first(actor, { { name = "cast", spell = spell, targets = { foe }, defensively = threatened } })
end

rules.override("tactic", function(_, actor)
  local foe = rule.nearest_foe(actor)
  if not foe then return plans.tend_the_dying(actor) end
  local state = conditions.of(actor)
  local line = plans.urgent(actor, state)
  if line or state.no_attacks then return line end
  return blast(actor, foe) or plans.fight(actor)
end)
