local aim = require("d20.aim")
local estimate = require("d20.tactic.estimate")
local feats = require("d20.feats")
local guard = require("d20.guard")
local lists = require("common.lists")
local opportunity = require("d20.opportunity")
local parameters = require("d20.parameters")
local waiting = require("d20.waiting")
local weapons = require("d20.weapons")

---The next foe for a cleave: one beside the last and within reach, and a named one if any is.
---@param cleaver Combatant
---@param weapon Entity
---@param struck Combatant[]
---@param named Combatant[]
---@return Combatant?
local function next_foe(cleaver, weapon, struck, named)
  local last = struck[#struck]
  local foes = #named > 1 and named or fight.find(last, { side = "friend", standing = true, within = 1 })
  return lists.find(foes, function(foe)
    return foe:standing() and not lists.contains(struck, foe) and (not grid.active() or grid.steps(foe, last) <= 1)
      and not rule.obstacle(cleaver, weapon, cleaver, foe)
  end)
end

rules.condition("cleaving", {
  de = "spaltend", quiet = true, modifies = { ac = -2 },
  label = { en = "Cleave", de = "Doppelschlag" },
  help = { en = "-2 AC until the next turn.", de = "-2 RK bis zum nächsten Zug." },
})

feats.declare("cleave", {
  de = "Doppelschlag",
  help = { en = "Allows the action `cleave`.", de = "Erlaubt die Aktion `Doppelschlag`." },
  hooks = {
    hit = function(cleaver, attack)
      local struck = attack.cleft
      if not struck or #struck > 1 and not feats.has(cleaver, "great_cleave") then return end
      fight.step("cleave_on", cleaver, attack.weapon, struck, attack.cleave_manner)
    end,
    plan = function(actor, choice)
      local last = choice.line and choice.line[#choice.line]
      if not last or #choice.line > 1 or last.name ~= "attack" and last.name ~= "full_attack" then return end
      local target, weapon = last.target or last.targets[1], weapons.chosen(actor, last.with)
      local second = not weapon.range and next_foe(actor, weapon, { target }, {})
      if not second then return end
      local blow = { { weapon = weapon, manner = {} } }
      local worth = estimate.blows_worth(actor, target, blow)
        + rule.hit_chance(actor, target, weapon, 1) * estimate.blows_worth(actor, second, blow)
      choice:offer({ { name = "cleave", targets = { target }, with = last.with, power = last.power } }, 0.9 * worth)
    end,
  },
})

feats.declare("great_cleave", {
  de = "Rundumschlag",
  help = { en = "A `cleave` goes on for as long as it hits.", de = "Ein `Doppelschlag` geht weiter, solange er trifft." },
})

---@param cleaver Combatant
---@param weapon Entity
---@param struck Combatant[] with the one to strike last
---@param manner Manner with the `named`
local function strike(cleaver, weapon, struck, manner)
  local target, blow = struck[#struck], aim.manner(manner, { cleft = struck, cleave_manner = manner })
  opportunity.lower_guard(cleaver, target, weapon, blow)
  fight.step("resume_strike", cleaver, target, weapon, blow)
end

---en: Carries a cleave on to the next foe.
---de: Führt einen Doppelschlag zum nächsten Gegner weiter.
---@param cleaver Combatant
---@param weapon Entity
---@param struck Combatant[] so far; none at first
---@param manner Manner
function rule.cleave_on(cleaver, weapon, struck, manner)
  local foe = #struck == 0 and manner.named[1] or next_foe(cleaver, weapon, struck, manner.named)
  struck[#struck + 1] = foe
  if not foe or not cleaver:can_act() then return end
  fight.emit("cleaves", { actor = cleaver, target = foe, onward = #struck > 1 })
  strike(cleaver, weapon, struck, manner)
end

local p = parameters
local targets = p.new("targets", "Ziele", "combatant", "The first foe, and any to follow.", "Der erste Gegner und alle weiteren.")
targets.list = true

rules.action("cleave", {
  de = "Doppelschlag",
  help = {
    en = "With the feat: one attack and, if it hits, another on a foe beside the first. It costs 2 AC until the next turn.",
    de = "Mit dem Talent: ein Angriff und, wenn er trifft, ein weiterer auf einen Gegner daneben. Kostet bis zum nächsten Zug 2 RK.",
  },
  cost = "standard",
  args = { targets },
  options = p.list(p.with, p.bonus, p.stances, p.flanking),
  possible = function(actor, action, plan)
    local weapon = weapons.chosen(actor, action.with, plan.hand)
    if not feats.has(actor, "cleave") then return refusal("lacks_feat", { actor = actor, feat = "cleave" }) end
    if not action.targets or #action.targets == 0 then return refusal("needs_target") end
    if weapon.range then return refusal("melee_only", { weapon = weapon }) end
    local first = aim.manner(action) --[[@as Action]]
    first.target = action.targets[1]
    return aim.impossible(actor, first, plan, weapon)
  end,
  allowed = function(actor, action) return aim.hampered(actor, weapons.chosen(actor, action.with)) end,
  perform = function(actor, action)
    guard.take_stance(actor, action)
    actor:apply("cleaving", { until_start = actor })
    waiting.trigger(actor, "attack")
    fight.step("cleave_on", actor, weapons.chosen(actor, action.with), {}, aim.manner(action, { named = action.targets }))
  end,
})

rules.texts({
  cleaves = {
    en = "{actor} {onward?cleaves on into {target}|swings wide to cleave}",
    de = "{actor} {onward?führt den Schlag weiter gegen {target}|holt zum Doppelschlag aus}",
  },
})
