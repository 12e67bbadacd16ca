local abilities = require("d20.abilities")
local entry = require("d20.powers.entry")
local hooks = require("d20.hooks")
local lists = require("common.lists")

local UNTOUCHED = lists.set_of("criticals sneak trip grapple grappled bull_rush overrun disarm sunder pull push prone entangled")

---The game master's damage, another ghost's and force are not halved.
---@param source Combatant?
---@param types string[]
---@return boolean
local function reaches_fully(source, types)
  return not source or source.incorporeal or lists.contains(types, "force")
end

---Whether a power deals no damage, and so works only half the time.
---@param power Entity
---@param source Combatant
---@return boolean
local function is_chancy(power, source)
  return not (entry.get(source, power, "damage") or entry.get(source, power, "heals") or reaches_fully(source, power.type))
end

---What turns the Str of a spell's touch into Dex.
---@param creature Combatant
---@param attack Attack
---@return integer?
local function touches_by_dexterity(creature, attack)
  if not attack.spell or attack.ranged or attack.printed_bonus then return nil end
  return rule.ability_modifier(creature, "dex") - rule.ability_modifier(creature, "str")
end

abilities.declare("incorporeal", {
  de = "körperlos", type = "flag",
  printed_as = "incorporeal",
  help = {
    en = "Only magic harms it, and by half unless it is force. Other magic fails half the time. Its attacks ignore armour, unless it is force, and it makes no manoeuvres.",
    de = "Nur Magie schadet ihm, außer Energie nur zur Hälfte. Andere Magie versagt jedes zweite Mal. Seine Angriffe ignorieren Rüstung, die nicht aus Energie ist; Kampfmanöver führt es nicht aus.",
  },
  modifies = { attack = touches_by_dexterity },
  hooks = {
    can_maneuver = false,
    immune = function(_, immune, what) return immune or UNTOUCHED[what] == true end,
    withstands = function(_, harm, change)
      if reaches_fully(harm.source, harm.types) or harm.unhalved then return end
      change(-(harm.magical and math.ceil(harm.amount / 2) or harm.amount), "bodiless")
    end,
    resists = function(creature, resists, power, source)
      if resists or not is_chancy(power, source) then return resists end
      local passes = dice.roll(source, "concealment", "d100") <= 50
      fight.emit("passes_through_ghost", { target = creature, power = power, passes = passes })
      return passes
    end,
    yields = function(_, chance, power, source) return is_chancy(power, source) and chance / 2 or chance end,
    aimed = function(_, attack) attack.touch = true end,
    defence = function(_, sum, attack)
      if not (attack.spell and attack.spell.entry) then hooks.force_armor(attack.target, sum) end
      return sum
    end,
    attack_ability = "dex",
    flies = true,
  },
})

rules.texts({
  bodiless = { en = "incorporeal", de = "körperlos" },
  passes_through_ghost = {
    en = "{power} {passes?passes through|takes hold of} {target}\t{concealment:dice}",
    de = "{power} {passes?geht durch {target} hindurch|erfasst {target}}\t{concealment:dice}",
  },
})
