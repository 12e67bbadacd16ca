-- The ruleset's own tactic: what a game master would do. It takes the plain line for the weapon at hand,
-- and then any that a feat, an ability or a spell offers and that is worth more.
local Choice = require("d20.tactic.choice")
local arms = require("d20.tactic.arms")
local conditions = require("d20.conditions")
local hooks = require("d20.hooks")
local plans = require("d20.tactic.plans")

---@param actor Combatant
---@param foe Combatant
---@param state State
---@return Action[]?
local function plain_line(actor, foe, state)
  local line = plans.urgent(actor, state)
  if line then return line end
  if state.no_attacks then return plans.bide(actor, foe, state) end
  if not foe:standing() then return plans.finish(actor, foe) end
  line = arms.give_up(actor, foe) or arms.back_to_melee(actor, foe) or plans.fight(actor)
  line = arms.rather_than_biting(actor, line) or line
  return plans.dispatch(actor, line) or arms.better_weapon(actor, line) or line
end

---en: The turn of a combatant who has no tactic of its own.
---de: Der Zug eines Kämpfers ohne eigene Taktik.
---@param actor Combatant
---@return Action[]?
function rule.tactic(actor)
  local foe = rule.nearest_foe(actor)
    or fight.find(actor, { side = "enemy", has = "recovering", order = "nearest", limit = 1 })[1]
  local state = conditions.of(actor)
  local line
  if foe then line = plain_line(actor, foe, state) else line = plans.tend_the_dying(actor) end
  if line and state.afraid then return line end
  local choice = Choice.new(actor, foe, line)
  hooks.plan(actor, choice)
  if choice.line then hooks.line_planned(actor, choice.line) end
  return choice.line
end
