-- The ruleset's own tactic: what a game master would do with a plain fighter, archer or monster.
-- Each plan returns a line, or nil to leave the turn to the next plan.
local closing = require("d20.tactic.closing")
local conditions = require("d20.conditions")
local economy = require("d20.economy")
local hooks = require("d20.hooks")
local lines = require("d20.tactic.lines")
local lists = require("common.lists")
local melee = require("d20.tactic.melee")
local shooting = require("d20.tactic.shooting")
local weapons = require("d20.weapons")

---Once no enemy stands, see to the dying.
---@param actor Combatant
---@return Action[]?
local function tend_the_dying(actor)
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

---Cast the most damaging spell at the nearest enemy, if it beats the weapon in hand.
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

---The conditions that decide a turn before any choice of target. The disabled flee, since one blow would fell them.
---@param actor Combatant
---@param state State
---@return Action[]?
local function urgent(actor, state)
  if state.grappled or state.pinned then return wrestle(actor, state) end
  if state.prone then
    return lines.then_strike(actor, { name = "stand" }, not state.afraid and weapons.chosen(actor))
  end
  local spent = state.disabled and not hooks.fights_on(actor, false)
  if state.afraid or spent then return lines.first(actor, { { name = "flee" } }) end
end

---en: The turn of a combatant who has no tactic of its own.
---de: Der Zug eines Kämpfers ohne eigene Taktik.
---@param actor Combatant
---@return Action[]?
function rule.tactic(actor)
  local foe = rule.nearest_foe(actor)
  if not foe then return tend_the_dying(actor) end
  local state = conditions.of(actor)
  local line = urgent(actor, state)
  if line or state.no_attacks then return line end
  return blast(actor, foe) or rearm(actor) or rule.melee_plan(actor) or shooting.plan(actor) or closing.plan(actor)
    or melee.make_do(actor)
end
