-- Spring Attack and Flyby Attack: one blow in the middle of a move.
local aim = require("d20.aim")
local attacks = require("d20.attack")
local conditions = require("d20.conditions")
local estimate = require("d20.tactic.estimate")
local feats = require("d20.feats")
local full_attack = require("d20.full_attack")
local guard = require("d20.guard")
local movement = require("d20.movement")
local parameters = require("d20.parameters")
local weapons = require("d20.weapons")

---The way to where a weapon strikes a target, within one move.
---@param actor Combatant
---@param weapon Entity
---@param target Combatant
---@return Path?
local function way_in(actor, weapon, target)
  local route = movement.open(actor, movement.route_toward(actor, weapon, target))
  route.limit, route.avoid, route.horizon = rule.speed(actor), "threat_steps", actor.horizon
  local path = grid.path(actor, route)
  return path and path.arrives and path or nil
end

---en: Moves on after a blow in passing: to a cell, or else away from the foes.
---de: Bewegt sich nach einem Schlag im Vorbeiziehen weiter: zu einem Feld, oder sonst weg von den Gegnern.
---@param actor Combatant
---@param cells integer that are left
---@param cell? Point
function rule.move_on(actor, cells, cell)
  if not actor:can_act() or conditions.of(actor).rooted or actor:has("prone") then return end
  local path = grid.path(actor, movement.open(actor, { to = cell, away = not cell, limit = cells, odd = actor.odd_diagonal }))
  if path and #path.cells > 0 then movement.follow(actor, path, { event = "move" }) end
end

---@class Pass: Word
---@field run_up integer the fewest cells before the blow
---@field safe boolean the target gets no attack of opportunity

---Declares a feat, and the action of its name.
---@param name string
---@param pass Pass
local function declare(name, pass)
  feats.declare(name, {
    de = pass.de, help = pass.help,
    hooks = {
      -- It suits one who would have only one blow from afar anyway, and no more than that at close quarters.
      plan = function(actor, choice)
        local last = choice.line and choice.line[#choice.line]
        if not grid.active() or not last or last.name ~= "attack" or choice.line[1].name ~= "move" then return end
        if not pass.safe and #full_attack.blows(actor, last) > 1 then return end
        local line = { { name = name, target = last.target, with = last.with, power = last.power } }
        choice:offer(line, 1.05 * estimate.line_worth(actor, choice.line))
      end,
    },
  })
  rules.action(name, {
    de = pass.de, help = pass.help,
    cost = "full", moves = true,
    args = { parameters.target },
    options = parameters.list(parameters.with, parameters.to, parameters.bonus, parameters.stances),
    plans = function(_, _, plan) plan.from = nil end,
    possible = function(actor, action, plan)
      local weapon = weapons.chosen(actor, action.with, plan.hand)
      if not feats.has(actor, name) then return refusal("lacks_feat", { actor = actor, feat = name }) end
      if plan.prone then return refusal("hindered", { actor = actor, condition = "prone" }) end
      if weapon.range then return refusal("melee_only", { weapon = weapon }) end
      local refused = aim.impossible(actor, action, { hand = plan.hand, prone = false }, weapon)
      if refused or not grid.active() then return refused or action.to and refusal("no_grid") end
      local path = way_in(actor, weapon, action.target)
      if not path then return refusal("out_of_reach", { actor = actor, target = action.target, weapon = weapon }) end
      if #path.cells < pass.run_up then return refusal("needs_run_up", { actor = actor, target = action.target }) end
    end,
    perform = function(actor, action)
      local weapon, target = weapons.chosen(actor, action.with), action.target
      local path = grid.active() and way_in(actor, weapon, target)
      guard.take_stance(actor, action)
      fight.emit(name, { actor = actor, target = target })
      if pass.safe then actor.passed_by = { target } end
      if path and #path.cells > 0 then movement.follow(actor, path, { event = "move" }, target) end
      attacks.queue(actor, { target }, weapon, aim.manner(action, { attack_action = not pass.safe or nil }))
      if path then fight.step("move_on", actor, rule.speed(actor) - path.cost, action.to) end
    end,
  })
end

declare("spring_attack", {
  de = "Tänzelnder_Angriff", run_up = 2, safe = true,
  help = {
    en = "A full-round action: moves at least 10 ft, attacks once, and moves on `to` a cell or away. The target gets no opportunity.",
    de = "Eine volle Aktion: bewegt sich mindestens 3 m, greift einmal an und zieht `nach` einem Feld oder davon. Das Ziel erhält keine Gelegenheit.",
  },
})
declare("flyby_attack", {
  de = "Angriff_im_Vorbeifliegen", run_up = 0, safe = false,
  help = {
    en = "Flies at a foe, attacks once, and flies on `to` a cell or away, all within one move.",
    de = "Fliegt einen Gegner an, greift einmal an und fliegt `nach` einem Feld oder davon, alles in einer Bewegung.",
  },
})

rules.texts({
  spring_attack = { en = "{actor} springs at {target}", de = "{actor} tänzelt auf {target} zu" },
  flyby_attack = { en = "{actor} swoops at {target}", de = "{actor} stößt im Flug auf {target} herab" },
  needs_run_up = { en = "{actor} is too near {target} for that.", de = "{actor} ist dafür zu nah an {target}." },
})
