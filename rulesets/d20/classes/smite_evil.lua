local aim = require("d20.aim")
local book = require("d20.magic.book")
local conditions = require("d20.conditions")
local features = require("d20.features")
local lines = require("d20.tactic.lines")
local lists = require("common.lists")
local parameters = require("d20.parameters")
local pool = require("d20.classes.pool")

local uses = pool.declare("smite_evil", {
  de = "Böses_niederstrecken", label = { en = "smites", de = "Niederstreckungen" },
  help = { en = "How often it can still `smite` today.", de = "Wie oft es heute noch `niederstrecken` kann." },
})
rules.field("combatant", "smitten", { type = "combatant", list = true, internal = true })

rules.field("combatant", "smites_good", {
  de = "streckt_Gutes_nieder", type = "flag",
  help = { en = "Its `smite` works on the good, in place of the evil.", de = "Sein `niederstrecken` wirkt auf Gute statt auf Böse." },
})

-- Subtypes are texts, in the language of their stat block.
local SUBTYPES = { evil = "evil", ["böse"] = "evil", good = "good", gut = "good" }

---@param paladin Combatant
---@param other Combatant?
---@return boolean
local function smites(paladin, other) return other ~= nil and lists.contains(book.marks(paladin, "smiting"), other) end

---@param paladin Combatant
---@return integer
local function charisma(paladin) return math.max(0, rule.ability_modifier(paladin, "cha")) end

---@param paladin Combatant
---@return string
local function opposed_alignment(paladin) return paladin.smites_good and "good" or "evil" end

---@param paladin Combatant
---@param other Combatant
---@return boolean
local function is_opposed(paladin, other) return lists.contains(other.alignment, opposed_alignment(paladin)) end

---An outsider must have the subtype of its alignment, as one that declares no subtypes is taken to.
---@param paladin Combatant
---@param other Combatant
---@return boolean
local function is_archenemy(paladin, other)
  if other.type ~= "outsider" then return other.type == "dragon" or other.type == "undead" end
  return #other.subtypes == 0 or lists.find(other.subtypes, function(subtype)
    return SUBTYPES[subtype] == opposed_alignment(paladin)
  end) ~= nil
end

conditions.declare("smiting", {
  de = "niederstreckend", type = "deflection", quiet = true, label = { en = "smite", de = "Niederstrecken" },
  help = {
    en = "Against its target: Cha on attacks and AC, and its level on damage, which no reduction lessens.",
    de = "Gegen sein Ziel: CH auf Angriffe und RK und die Stufe auf den Schaden, den keine Reduzierung mindert.",
  },
  modifies = {
    attack = function(paladin, attack) return smites(paladin, attack.target) and charisma(paladin) or nil end,
    ac = function(paladin, attack) return smites(paladin, attack.attacker) and charisma(paladin) or nil end,
    damage = function(paladin, attack)
      local target = attack.target
      if not smites(paladin, target) then return nil end
      return pool.level(paladin) * (is_archenemy(paladin, target) and not lists.contains(paladin.smitten, target) and 2 or 1)
    end,
  },
  hooks = {
    damage_rolled = function(paladin, attack) attack.hurts[1].irreducible = smites(paladin, attack.target) or nil end,
    hit = function(paladin, attack)
      if smites(paladin, attack.target) then
        paladin.smitten = lists.unique({ attack.target, unpack(paladin.smitten) })
      end
    end,
    rested = function(paladin)
      paladin.smitten = {}
      paladin:remove("smiting")
    end,
  },
})

rules.action("smite", {
  de = "niederstrecken",
  phrasings = { en = "smites {target} [who is not (evil|good)]", de = "streckt {target} nieder [doch das Ziel ist nicht (böse|gut)]" },
  help = {
    en = "A swift action: smites an evil target until it is dead. The first hit on an outsider of the evil subtype, a dragon or an undead adds twice the level.",
    de = "Eine schnelle Aktion: Streckt ein böses Ziel nieder, bis es tot ist. Der erste Treffer gegen Externare der Unterart böse, Drachen und Untote addiert die doppelte Stufe.",
  },
  cost = "swift",
  args = { parameters.target },
  possible = function(paladin, action) return uses.refuse(paladin) or aim.bad_target(paladin, action.target) end,
  perform = function(paladin, action)
    local opposed = is_opposed(paladin, action.target)
    uses.spend(paladin)
    fight.emit("smites", {
      actor = paladin, target = action.target, opposed = opposed, good = paladin.smites_good, uses = uses.left(paladin),
    })
    if opposed then paladin:apply("smiting", { data = action.target }) end
  end,
})

features.enter("smite", "combatant", {
  hooks = {
    line_planned = function(paladin, line)
      local last = line[#line] or {}
      local target = last.target or last.name == "full_attack" and last.targets[1]
      if not target or smites(paladin, target) or target.side == paladin.side
        or not is_opposed(paladin, target)
        or target.hp <= 2 * rule.hit_worth(paladin, target, paladin.weapon) then
        return
      end
      local action = { name = "smite", target = target }
      if lines.first(paladin, { action, unpack(line) }) then table.insert(line, 1, action) end
    end,
  },
}, function(paladin) return uses.left(paladin) > 0 end)

rules.texts({
  smites = {
    en = "{actor} smites {target}{opposed?|, who is not {good?good|evil}}\t{uses} left",
    de = "{actor} streckt {target} nieder{opposed?|, doch das Ziel ist nicht {good?gut|böse}}\tnoch {uses}",
  },
})
