-- Spells that go on attacking for their caster, and the action `direct` that gives them another target.
local aim = require("d20.aim")
local book = require("d20.magic.book")
local checks = require("d20.checks")
local conditions = require("d20.conditions")
local effect = require("d20.powers.effect")
local entry = require("d20.powers.entry")
local lines = require("d20.tactic.lines")
local lists = require("common.lists")
local parameters = require("d20.parameters")
local weapons = require("d20.weapons")

---@class Servant
---@field power Entity
---@field target Combatant
---@field ends integer the round
---@field met Meeting[]
---@field struck? integer the round of its last attack
---@field at? Point where its target stood then

rules.field("combatant", "servants", { type = "any", list = true, internal = true })

---@type table<string, fun(source: Combatant, servant: Servant, fresh: boolean): boolean> by the entry's name
local ATTACKS = {}

---Lets each servant attack that has not in this round.
---@param source Combatant
---@param target? Combatant a new one for them all
local function attack(source, target)
  local now = timeline.now()
  local function lasts(servant) return servant.ends > now end
  local servants = lists.filter(source.servants, lasts)
  for _, servant in ipairs(servants) do
    local fresh = target ~= nil or not servant.struck
    servant.target = target or servant.target
    if (fresh or servant.target:standing()) and servant.struck ~= now
      and ATTACKS[entry.of(servant.power).name](source, servant, fresh) then
      servant.struck, servant.at = now, servant.target.at
    end
  end
  source.servants = lists.filter(servants, lasts)
  if #source.servants == 0 then source:remove("directing") end
end

---@param source Combatant
---@param power Entity
---@param targets Combatant[]
local function conjure(source, power, targets)
  local servants = source.servants
  servants[#servants + 1] = {
    power = power, target = targets[1], ends = timeline.now() + rule.caster_level(source, power), met = {},
  }
  source.servants = servants
  source:apply("directing")
  attack(source)
end

conditions.declare("directing", {
  de = "lenkend", quiet = true,
  help = {
    en = "Has a conjured thing that attacks in each of its turns.",
    de = "Hat etwas herbeigezaubert, das in jedem eigenen Zug angreift.",
  },
  hooks = {
    turn_start = function(source) attack(source) end,
    fight_end = function(source)
      source.servants = {}
      source:remove("directing")
    end,
    line_planned = function(source, line)
      local idle = lists.find(source.servants, function(servant) return servant.struck ~= timeline.now() end)
      local foe = idle and rule.nearest_foe(source)
      local action = foe and { name = "direct", target = foe }
      if action and lines.first(source, { action, unpack(line) }) then table.insert(line, 1, action) end
    end,
  },
})

rules.action("direct", {
  de = "lenken",
  help = {
    en = "A move action: sends one's Spiritual Weapon or Flaming Sphere at another target.",
    de = "Eine Bewegungsaktion: Schickt die eigene Waffe des Glaubens oder Flammenkugel gegen ein anderes Ziel.",
  },
  cost = "move",
  args = { parameters.target },
  possible = function(actor, action)
    return #actor.servants == 0 and refusal("nothing_to_direct", { actor = actor }) or aim.bad_target(actor, action.target)
  end,
  perform = function(actor, action) attack(actor, action.target) end,
})

---@param source Combatant
---@param power Entity
---@param usual number
---@return number
local function for_some_rounds(source, _, power, usual)
  return usual * math.min(2.2, rule.caster_level(source, power))
end

book.spell("Flaming Sphere", {
  de = "Flammenkugel", level = 2, school = "evocation",
  help = {
    en = "For a round a level, 3d6 fire in each round to one who stays put or to whom it is `direct`ed. Reflex negates.",
    de = "Eine Runde je Stufe in jeder Runde 3W6 Feuer für einen, der stehen bleibt oder zu dem man sie mit `lenken` schickt. Reflex verhindert das.",
  },
  range = book.medium, targets = 1, damage = "3d6", type = { "fire" }, save = "ref", resolve = conjure,
  worth = for_some_rounds,
})

ATTACKS["Flaming Sphere"] = function(source, servant, fresh)
  if not fresh and servant.at and grid.steps(servant.at, servant.target) > 0 then return false end
  rule.inflict(source, servant.power, servant.target, nil, servant.met)
  return true
end

book.spell("Spiritual Weapon", {
  de = "Waffe des Glaubens", level = 2, school = "evocation",
  help = {
    en = "For a round a level it attacks at base attack + Wis, for 1d8 force and 1 for each three levels, at most +5. `direct` changes its target.",
    de = "Greift eine Runde je Stufe mit GAB + WE an, für 1W8 Energie und 1 je drei Stufen, höchstens +5. `lenken` wechselt das Ziel.",
  },
  range = book.medium, targets = 1, type = { "force" }, resolve = conjure,
  damage = function(level) return "1d8+" .. math.min(5, math.floor(level / 3)) end,
  worth = function(source, target, power, usual) return 0.55 * for_some_rounds(source, target, power, usual) end,
})

ATTACKS["Spiritual Weapon"] = function(source, servant, fresh)
  local power, target = servant.power, servant.target
  for iterative = 0, fresh and 0 or math.min(3, math.ceil(source.bab / 5) - 1) do
    if not target:standing() and iterative > 0 then break end
    local bonus = modifiers.sum():add(source.bab - 5 * iterative, "bab"):add(rule.ability_modifier(source, "wis"), "wis")
    local blow = aim.attack(source, target, weapons.unarmed(), { spell = power, damaging = true, own_bonus = bonus })
    blow.ranged, blow.flanking, blow.cover = false, false, false
    local roll, dealt = rule.attack_roll(blow), 0
    if roll.success then
      local amount = effect.roll(source, power, "damage") + (roll.critical and effect.roll(source, power, "damage") or 0)
      dealt = rule.spell_effect(source, power, target, amount, 0, { met = servant.met })
    end
    checks.record(roll, dealt)
    if lists.find(servant.met, function(meeting) return meeting.resisted end) then
      servant.ends = timeline.now()
      fight.emit("servant_ends", { power = power })
      break
    end
  end
  return true
end

rules.texts({
  nothing_to_direct = { en = "{actor} has nothing to direct.", de = "{actor} hat nichts zu lenken." },
  servant_ends = { en = "{power} is dispelled", de = "{power} ist gebannt" },
})
