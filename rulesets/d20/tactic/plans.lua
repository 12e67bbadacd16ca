-- The plain plans of the tactic. Each returns a line, or nil to leave the turn to the next.
local closing = require("d20.tactic.closing")
local conditions = require("d20.conditions")
local economy = require("d20.economy")
local hooks = require("d20.hooks")
local lines = require("d20.tactic.lines")
local lists = require("common.lists")
local melee = require("d20.tactic.melee")
local opportunity = require("d20.opportunity")
local shooting = require("d20.tactic.shooting")
local weapons = require("d20.weapons")

local plans = {}

-- A good roll of damage, as a multiple of the mean.
local GOOD_ROLL = 1.25

---Once no enemy stands, see to the dying.
---@param actor Combatant
---@return Action[]?
function plans.tend_the_dying(actor)
  local patient = fight.find(actor, { side = "friend", has = "dying", order = "nearest", limit = 1 })[1]
  if not patient then return nil end
  local aid = { name = "first_aid", target = patient }
  if economy.playable(actor, { aid }) then return { aid } end
  if actor:has("prone") then return lines.first(actor, { { name = "stand" } }) end
  return closing.walk(actor, patient, weapons.unarmed(), aid)
end

---A holder squeezes, or lets go if its full attack is worth more. One who is held strikes back if it can.
---@param actor Combatant
---@param state State
---@return Action[]?
local function wrestle(actor, state)
  local victim, holder, weapon = actor.holding, actor.held_by, weapons.chosen(actor)
  if holder then
    local armed = not state.pinned and weapon ~= weapons.unarmed() and not weapon.range
    return armed and lines.first(actor, { lines.best_attack(actor, holder, weapon) })
      or lines.first(actor, { { name = "escape" } })
  end
  if not victim then return nil end
  if not victim:standing() then return { { name = "release" } } end
  local attack = lines.best_attack(actor, victim, weapon)
  local mauls = attack.name == "full_attack" and not hooks.keeps_hold(actor, false)
  return mauls and lines.first(actor, { { name = "release" }, attack })
    or lines.first(actor, { { name = "grapple", target = victim, damage = true, lethal = true } })
end

---With empty hands, pick up or draw a weapon, and strike if there is time.
---@param actor Combatant
---@return Action[]?
local function rearm(actor)
  if weapons.chosen(actor) ~= weapons.unarmed() then return nil end
  local spare = weapons.carried(actor)[1]
  if spare then return lines.then_strike(actor, { name = "draw", weapon = spare }, spare) end
  local fallen = lists.find(actor.weapons, function(weapon) return weapon.dropped end)
  return fallen and lines.then_strike(actor, { name = "pick_up", weapon = fallen }, fallen)
end

---en: Whether one who is prone fights on from the ground, since a blow that standing up provokes could fell it.
---de: Ob ein Liegender am Boden weiterkämpft, weil ein Gelegenheitsangriff beim Aufstehen ihn fällen könnte.
---@param actor Combatant
---@return boolean
function rule.stays_down(actor)
  local harm = 0
  for _, enemy in ipairs(opportunity.enemies_near(actor)) do
    local weapon = rule.opportunity_weapon(enemy, actor)
    if weapon then harm = harm + rule.hit_worth(enemy, actor, weapon) end
  end
  return harm > 0 and GOOD_ROLL * harm >= actor.hp + actor.temporary_hp - actor.nonlethal
end

---A blow from the ground, or else total defence there.
---@param actor Combatant
---@return Action[]?
local function fight_prone(actor)
  local weapon = weapons.chosen(actor)
  local target = not weapon.range and rule.preferred_target(actor, weapon)
  return target and lines.first(actor, { lines.best_attack(actor, target, weapon) }) or melee.make_do(actor)
    or lines.first(actor, { { name = "total_defence" } })
end

---The conditions that decide a turn before any choice of target. The disabled flee, since one blow would fell them.
---@param actor Combatant
---@param state State
---@return Action[]?
function plans.urgent(actor, state)
  if state.grappled or state.pinned then return wrestle(actor, state) end
  if state.prone then
    local strikes = not (state.afraid or state.disabled or state.no_attacks)
    return strikes and rule.stays_down(actor) and fight_prone(actor)
      or lines.then_strike(actor, { name = "stand" }, not state.afraid and weapons.chosen(actor))
  end
  local spent = state.disabled and not hooks.fights_on(actor, false)
  if state.afraid or spent then return lines.first(actor, { { name = "flee" } }) end
end

---A turn with weapons.
---@param actor Combatant
---@return Action[]?
function plans.fight(actor)
  return rearm(actor) or rule.melee_plan(actor) or shooting.plan(actor) or closing.plan(actor) or melee.make_do(actor)
end

---Keeps down a foe who would get up again. It walks up to a sleeper for a coup de grace, lest less should wake it.
---@param actor Combatant
---@param fallen Combatant
---@return Action[]?
function plans.finish(actor, fallen)
  local weapon = weapons.chosen(actor)
  local attack = lines.attack("attack", actor, fallen, weapon)
  local line = lines.first(actor, { { name = "coup_de_grace", target = fallen } })
  if line then return line end
  if weapon.range and grid.active() and conditions.of(fallen).asleep and grid.steps(actor, fallen) > 1 then
    line = closing.walk(actor, fallen, weapons.unarmed(), attack)
    if line then return { line[1] } end
  end
  line = lines.first(actor, { attack })
  if line then return line end
  line = closing.walk(actor, fallen, weapon, attack)
  return line and line[2] == attack and fallen.hp >= rule.hit_worth(actor, fallen, weapon) and { line[1] } or line
end

---Makes a coup de grace of a blow at a helpless foe, if nobody else threatens.
---@param actor Combatant
---@param line Action[]?
---@return Action[]?
function plans.dispatch(actor, line)
  local last = line and line[#line]
  if not line or not last or last.name ~= "attack" and last.name ~= "full_attack" then return nil end
  local target, weapon = last.target or last.targets[1], weapons.chosen(actor, last.with)
  if weapon.range or not target:has("helpless") or rule.is_immune(target, "criticals") then return nil end
  if rule.hit_worth(actor, target, weapon) > target.hp or rule.is_threatened(actor, actor) then return nil end
  local coup = { name = "coup_de_grace", target = target }
  return lines.first(actor, line[1].name == "step" and { line[1], coup } or { coup })
end

---One who cannot attack gets out from under a swarm, or defends itself if it is cornered in a panic.
---@param actor Combatant
---@param foe Combatant
---@param state State
---@return Action[]?
function plans.bide(actor, foe, state)
  if state.panicked then return lines.first(actor, { { name = "total_defence" } }) end
  if not grid.active() or grid.steps(actor, foe) > 0 then return nil end
  local path = grid.path(actor, { away = true, through = "friends", limit = rule.speed(actor) })
  local cell = path and path.cells[#path.cells]
  return cell and lines.first(actor, { { name = "move", to = cell } })
end

return plans
