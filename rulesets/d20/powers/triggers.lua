-- Abilities that work by themselves: on a hit, when struck, in a hold, as an aura, as a gaze, or in death.
local abilities = require("d20.abilities")
local area = require("d20.powers.area")
local conditions = require("d20.conditions")
local defences = require("d20.powers.defences")
local effect = require("d20.powers.effect")
local entry = require("d20.powers.entry")
local features = require("d20.features")
local lists = require("common.lists")
local reach = require("d20.reach")
local weapons = require("d20.weapons")

local triggers = {}

local USUAL_RANGE = 30

rules.field("ability", "once", {
  de = "einmalig", type = "flag",
  help = {
    en = "Each creature is exposed to it only once in a fight, for each owner.",
    de = "Jede Kreatur ist ihr je Besitzer nur einmal im Kampf ausgesetzt.",
  },
})
rules.field("ability", "any_hit", {
  de = "jeder_Treffer", type = "flag",
  help = {
    en = "It rides on a hit even if that deals no damage.",
    de = "Sie wirkt bei einem Treffer auch ohne Schaden.",
  },
})

-- The abilities with `once` that it has met, and the combatants who have an aura or a gaze.
rules.field("combatant", "inured", { type = "any", list = true, internal = true, reset = "fight" })
rules.field("fight", "radiant", { type = "combatant", list = true, internal = true })

---A combatant's abilities for an occasion.
---@param owner Entity
---@param occasion string
---@return Entity[]
function triggers.of(owner, occasion)
  return lists.filter(owner.abilities, function(ability) return lists.contains(ability.acts_on, occasion) end)
end

---Queues an ability against a victim, unless it has met that before and is exposed only once.
---@param owner Combatant
---@param ability Entity
---@param victim Combatant
---@param critical? boolean
function triggers.expose(owner, ability, victim, critical)
  if ability.once then
    local met = victim.inured
    if lists.find(met, function(one) return one.owner == owner and one.ability == ability end) then return end
    met[#met + 1] = { owner = owner, ability = ability }
    victim.inured = met
  end
  fight.step("inflict", owner, ability, victim, critical)
end

---Queues what rides on a hit.
---@param riders Entity[]
---@param attack Attack
---@param dealt integer
local function ride(riders, attack, dealt)
  local wounded = dealt > 0 or tostring(attack.weapon.damage) == "0"
  for _, ability in ipairs(riders) do
    if wounded or ability.any_hit then triggers.expose(attack.attacker, ability, attack.target, attack.critical) end
  end
end

abilities.declare("on_hit", {
  de = "bei_Treffer", type = "ability", list = true, of = "weapon",
  help = {
    en = "The abilities that ride on each hit that wounds.",
    de = "Die Fähigkeiten, die jeder verwundende Treffer mit sich bringt.",
  },
  hooks = { weapon_hit = function(weapon, attack, dealt) ride(weapon.on_hit, attack, dealt) end, delivers = true },
})

---The one whom a combatant holds. An entry may add other ways to hold on.
---@type (fun(holder: Combatant): Combatant?)[]
triggers.HOLDS = { function(holder) return holder.holding end }

---@param owner Combatant
---@param ability Entity
---@param victim Combatant
---@return boolean
local function is_in_range(owner, ability, victim)
  if victim == owner or not owner:standing() or victim:has("dead") then return false end
  if ability.affects ~= "everyone" and (victim.side == owner.side) ~= (ability.affects == "friends") then
    return false
  end
  if grid.active() and (reach.CELL * grid.distance(owner, victim) > (entry.get(owner, ability, "range") or USUAL_RANGE)
    or rule.cover(owner, victim, true) == "total") then
    return false
  end
  return defences.fits(owner, ability, victim) and not rule.power_immunity(owner, ability, victim)
    and not lists.contains(victim.abilities, ability)
end

rules.question("avert_eyes", {
  de = "wegsehen",
  help = {
    en = "Whether to look away from a gaze: half the time it misses, but so does a fifth of one's hits on its owner.",
    de = "Ob man einem Blick ausweicht: Er verfehlt dann jedes zweite Mal, aber auch ein Fünftel der eigenen Treffer auf seinen Besitzer.",
  },
  answers = { yes = { de = "ja", key = "looks_away" }, no = { de = "nein", key = "looks_on" } },
  fields = { actor = { de = "handelnder" }, target = { de = "ziel" } },
})

conditions.declare("averting", {
  de = "wegsehend", quiet = true,
  help = {
    en = "Looks away from a gaze, whose owner is concealed from it.",
    de = "Weicht einem Blick aus, dessen Besitzer dadurch Tarnung hat.",
  },
  hooks = {
    miss_chance = function(attacker, chance, target)
      return lists.contains(attacker:data("averting"), target) and math.max(chance, 20) or chance
    end,
  },
})

---@param victim Combatant
---@param owner Combatant
---@return boolean
local function could_see(victim, owner)
  return not (victim:has("blinded") or victim:has("unconscious") or rule.is_immune(victim, "sight")
    or rule.is_unseen(owner, victim))
end

---@param victim Combatant
---@param owner Combatant
---@return boolean
local function averts_too_late(victim, owner)
  local meets = dice.roll(victim, "concealment", "d100") > 50
  fight.emit("averts", { actor = victim, target = owner, meets = meets })
  return meets
end

---Its owner's friends always look away, and so by default does whoever would be put out of the fight.
---en: Whether a creature meets a gaze as its turn begins.
---de: Ob eine Kreatur zu Beginn ihres Zuges einem Blick begegnet.
---@param owner Combatant
---@param ability Entity
---@param victim Combatant
---@return boolean
function rule.meets_gaze(owner, ability, victim)
  if not could_see(victim, owner) then return false end
  if victim.side ~= owner.side then
    local grave = ((rules.conditions[ability.applies or ""] or {}).disables or 100) >= 80
    local question = message("avert_eyes", { actor = victim, target = owner })
    local answers = { message("looks_away"), message("looks_on") }
    if not victim:can_act() or fight.choose(victim, question, answers, grave and 1 or 2) == 2 then
      return true
    end
    victim:apply("averting", { until_start = victim, data = owner })
  end
  return averts_too_late(victim, owner)
end

---en: Whether a creature meets a gaze that is aimed at it: not unseeing, and half the time if it looks away.
---de: Ob eine Kreatur einem gezielten Blick begegnet: nicht ohne Sicht, und beim Wegsehen jedes zweite Mal.
---@param owner Combatant
---@param ability Entity
---@param victim Combatant
---@return boolean
function rule.meets_aimed_gaze(owner, ability, victim)
  if not could_see(victim, owner) then
    fight.emit("unaffected", { target = victim, power = ability })
    return false
  end
  return not lists.contains(victim:data("averting"), owner) or averts_too_late(victim, owner)
end

rules.on("turn_start", function(event)
  local victim = event.combatant
  for _, owner in ipairs(fight.radiant) do
    for _, ability in ipairs(triggers.of(owner, "aura")) do
      if is_in_range(owner, ability, victim) then triggers.expose(owner, ability, victim) end
    end
    for _, ability in ipairs(triggers.of(owner, "gaze")) do
      if is_in_range(owner, ability, victim) and rule.meets_gaze(owner, ability, victim) then
        triggers.expose(owner, ability, victim)
      end
    end
  end
end)

---en: Sets off an ability as its owner dies.
---de: Löst eine Fähigkeit aus, wenn ihr Besitzer stirbt.
---@param owner Combatant
---@param ability Entity
function rule.go_off(owner, ability)
  local victims = lists.filter(area.victims(owner, ability, { name = "use" }), function(other) return other ~= owner end)
  fight.emit("goes_off", { actor = owner, power = ability })
  effect.release(owner, ability, victims, {})
end

rules.on("applied", function(event)
  if event.condition ~= "dead" then return end
  for _, ability in ipairs(triggers.of(event.combatant, "death")) do fight.step("go_off", event.combatant, ability) end
end)

features.enter("triggers", "combatant", {
  hooks = {
    prepared = function(owner)
      if #triggers.of(owner, "aura") + #triggers.of(owner, "gaze") == 0 then return end
      local radiant = fight.radiant
      radiant[#radiant + 1] = owner
      fight.radiant = radiant
    end,
    hit = function(owner, attack, dealt)
      if not attack.ranged then ride(triggers.of(owner, "hit"), attack, dealt) end
    end,
    was_hit = function(owner, attack)
      if attack.ranged or weapons.is_manufactured(attack.weapon) then return end
      for _, ability in ipairs(triggers.of(owner, "struck")) do triggers.expose(owner, ability, attack.attacker) end
    end,
    turn_end = function(owner)
      for _, ability in ipairs(triggers.of(owner, "hold")) do
        for _, held in ipairs(triggers.HOLDS) do
          local victim = held(owner)
          if victim then triggers.expose(owner, ability, victim) end
        end
      end
    end,
  },
}, function(owner) return #owner.abilities > 0 end)

rules.texts({
  goes_off = { en = "{actor}'s death sets off {power:own}", de = "Der Tod von {actor} löst {power:own} aus" },
  avert_eyes = { en = "Does {actor} look away from {target}?", de = "Wendet {actor} den Blick von {target} ab?" },
  looks_away = { en = "look away", de = "wegsehen" },
  looks_on = { en = "keep looking", de = "hinsehen" },
  averts = {
    en = "{actor} looks away from {target}{meets? too late|}\t{concealment:dice}",
    de = "{actor} wendet den Blick{meets? zu spät|} von {target} ab\t{concealment:dice}",
  },
})

return triggers
