-- Hit points and nonlethal damage, and the state in which they leave a creature.
local conditions = require("d20.conditions")
local hooks = require("d20.hooks")
local lists = require("common.lists")
local parameters = require("d20.parameters")
local resistance = require("d20.resistance")
local scores = require("d20.scores")

local health = {}

-- Marks the conditions that wounds brought, so that healing leaves alone what a spell or the game master put on.
local WOUNDS = "wounds"
local STATES = { "disabled", "staggered", "unconscious", "dying", "stable" }

rules.field("combatant", "temporary_hp", {
  de = "temporäre_tp", type = "integer", default = 0, min = 0,
  help = {
    en = "Temporary hit points, which are lost first and never healed.",
    de = "Temporäre Trefferpunkte: Sie gehen zuerst verloren und heilen nie.",
  },
})

-- What `health.fit` has added to the hit points and their maximum.
rules.field("combatant", "hp_shift", { type = "integer", default = 0, internal = true })

rules.option("massive_damage", {
  de = "massiver_Schaden", type = "flag",
  help = {
    en = "One who loses at least 50 hit points and half its maximum at one stroke needs a Fortitude save against 15, or dies.",
    de = "Wer auf einen Schlag mindestens 50 Trefferpunkte und die Hälfte seines Maximums verliert, muss einen Zähigkeitswurf gegen 15 bestehen oder stirbt.",
  },
})

---Undead and constructs ignore nonlethal damage, and are destroyed at 0 hit points.
---en: Whether it is undead or a construct.
---de: Ob es untot oder ein Konstrukt ist.
---@param creature Combatant
---@return boolean
function rule.is_lifeless(creature)
  return creature.type == "undead" or creature.type == "construct"
end

---en: The hit points at which a creature dies.
---de: Die Trefferpunkte, bei denen eine Kreatur stirbt.
---@param creature Combatant
---@return integer
function rule.death_threshold(creature)
  if rule.is_lifeless(creature) then return 0 end
  return hooks.death_threshold(creature, -(rule.ability_score(creature, "con") or 0))
end

---en: Whether a creature's wounds kill it.
---de: Ob die Wunden eine Kreatur töten.
---@param creature Combatant
---@return boolean
function rule.is_dead(creature)
  if (creature.con == 0 or scores.is_spent(creature, "con")) and not rule.is_lifeless(creature) then return true end
  return creature.hp <= rule.death_threshold(creature) and not hooks.survives_wounds(creature, false)
end

---en: The condition that a creature's wounds put it in.
---de: Der Zustand, in den die Wunden eine Kreatur versetzen.
---@param creature Combatant
---@return string?
function rule.wound_condition(creature)
  local hp, nonlethal = creature.hp, creature.nonlethal
  if rule.is_dead(creature) then return "dead" end
  if hp < 0 and not hooks.fights_on(creature, false) then return "dying" end
  if nonlethal > math.max(0, hp) then return "unconscious" end
  if lists.find(scores.NAMES, function(ability) return scores.is_spent(creature, ability) end) then
    return "unconscious"
  end
  if hp == 0 then return "disabled" end
  if hp <= nonlethal then return "staggered" end
end

---Brings a creature's conditions in line with its wounds.
---@param creature Combatant
---@param stabilized? boolean below 0 hit points it is stable, and not dying
function health.update(creature, stabilized)
  local state, due = conditions.of(creature), rule.wound_condition(creature)
  if state.dead then return end
  if due == "dying" and stabilized then due = "stable" end
  if due then creature:apply(due, { data = WOUNDS }) end
  for _, condition in ipairs(STATES) do
    if condition ~= due and state[condition] then
      creature:remove(condition, condition ~= "stable" and WOUNDS or nil)
    end
  end
end

---Moves a creature's hit points and their maximum together.
---@param creature Combatant
---@param amount integer
function health.shift(creature, amount)
  if amount == 0 then return end
  local before = creature.hp
  creature.hp, creature.max_hp = before + amount, creature.max_hp + amount
  fight.emit("hp_shifted", { target = creature, amount = amount, before = before, after = before + amount })
end

---en: The hit points that a changed Constitution adds or takes: its change of modifier for each level.
---de: Die Trefferpunkte, die eine veränderte Konstitution bringt oder kostet: die Änderung des Modifikators je Stufe.
---@param creature Combatant
---@return integer
function rule.constitution_hit_points(creature)
  return creature.level * (rule.ability_modifier(creature, "con") - scores.modifier_of(creature.con))
end

---@param creature Combatant
---@return integer
local function shift_due(creature)
  return hooks.hit_point_shift(creature, rule.constitution_hit_points(creature))
end

---Brings a creature's hit points, and then its conditions, in line with its scores.
---@param creature Combatant
function health.fit(creature)
  if creature:has("dead") then return end
  local change = shift_due(creature) - creature.hp_shift
  creature.hp_shift = creature.hp_shift + change
  health.shift(creature, change)
  health.update(creature, change >= 0 and creature:has("stable"))
end

---@param creature Combatant
local function follow_constitution(creature)
  if shift_due(creature) ~= creature.hp_shift then health.fit(creature) end
end

---@param event {combatant: Combatant, condition: string}
local function condition_changed(event)
  local modifies = (rules.conditions[event.condition] or {}).modifies
  if modifies and modifies.con then follow_constitution(event.combatant) end
end

rules.on("applied", condition_changed)
rules.on("removed", condition_changed)
rules.on("effects_changed", function(event) follow_constitution(event.combatant) end)

---Temporary hit points do not add up: the greater amount stays.
---@param creature Combatant
---@param amount integer
---@param lender? string the condition with which they end
function health.grant(creature, amount, lender)
  if amount <= creature.temporary_hp then return end
  creature.temporary_hp, creature.temporary_from = amount, lender
  fight.emit("temporary_gained", { target = creature, amount = amount })
end

rules.field("combatant", "temporary_from", { type = "any", internal = true })

---Returns the function for a condition's `removed` that ends the temporary hit points which it lent.
---@param lender string
---@return fun(bearer: Combatant)
function health.takes_back(lender)
  return function(bearer)
    if bearer.temporary_from == lender then bearer.temporary_hp, bearer.temporary_from = 0, nil end
  end
end

---Takes damage off the temporary hit points, and returns what is left of it.
---@param target Combatant
---@param amount integer
---@return integer
local function cushion(target, amount)
  local held = target.temporary_hp
  if held == 0 then return amount end
  local lost = math.min(held, amount)
  target.temporary_hp = held - lost
  fight.emit("temporary_lost", { target = target, amount = lost, before = held, after = held - lost })
  return amount - lost
end

---en: Takes hit points, or adds nonlethal damage.
---de: Zieht Trefferpunkte ab oder fügt nichttödlichen Schaden zu.
---@param target Combatant
---@param amount integer
---@param nonlethal boolean
---@param source? Combatant
---@return integer dealt
function rule.wound(target, amount, nonlethal, source)
  if amount == 0 or target:has("dead") then return 0 end
  if nonlethal and rule.is_lifeless(target) then
    fight.emit("immune", { target = target, to = "nonlethal_damage" })
    return 0
  end
  local dealt, bruises = amount, 0
  fight.count_damage(source, target, dealt)
  amount = cushion(target, amount)
  if amount == 0 then return dealt end
  if nonlethal then
    bruises = hooks.stays_nonlethal(target, math.min(amount, math.max(0, target.max_hp - target.nonlethal)), amount)
    target.nonlethal = target.nonlethal + bruises
  end
  local before = target.hp
  target.hp = before - (amount - bruises)
  fight.emit("wound", {
    target = target, source = source, amount = amount, before = before, after = before - (amount - bruises),
    lethal = amount > bruises, nonlethal = bruises > 0 and target.nonlethal or nil,
  })
  health.update(target, bruises == amount and target:has("stable"))
  return dealt
end

---en: Kills a creature whatever its hit points, unless an ability saves it.
---de: Tötet eine Kreatur ungeachtet ihrer Trefferpunkte, wenn keine Fähigkeit sie rettet.
---@param creature Combatant
function rule.slay(creature)
  if not hooks.survives_slaying(creature, false) then creature:apply("dead") end
end

---The optional rule: one who loses 50 hit points and half its maximum at a stroke must save or die.
---en: The least damage that is massive: 50, and half the maximum hit points.
---de: Ab wann Schaden massiv ist: 50, und die Hälfte der maximalen Trefferpunkte.
---@param target Combatant
---@return integer
function rule.massive_damage_threshold(target)
  return math.max(50, math.ceil(target.max_hp / 2))
end

---en: The save against massive damage.
---de: Der Rettungswurf gegen massiven Schaden.
---@param target Combatant
---@param amount integer
function rule.massive_damage(target, amount)
  if amount < rule.massive_damage_threshold(target) or target:has("dead") or rule.is_lifeless(target) then return end
  fight.emit("massive_damage", { target = target, amount = amount })
  if not rule.saving_throw(target, "fort", 15) then rule.slay(target) end
end

---Deals damage that has passed the target's defences.
---@param target Combatant
---@param amount integer in all, which a house rule may have made more or less than its parts
---@param parts Harm[]
---@param source? Combatant
---@return integer dealt
function health.harm(target, amount, parts, source)
  if amount == 0 then return 0 end
  hooks.harmed(target, parts)
  local lethal = amount
  if parts[1] and parts[1].nonlethal then
    local others = 0
    for index = 2, #parts do others = others + parts[index].amount end
    lethal = math.min(amount, others)
  end
  local dealt = lethal > 0 and rule.wound(target, lethal, false, source) or 0
  if lethal < amount then dealt = dealt + rule.wound(target, amount - lethal, true, source) end
  if lethal > 0 and fight.option("massive_damage") then rule.massive_damage(target, lethal) end
  return dealt
end

---Deals damage that no weapon carries. Damage reduction lessens it only if it is `bodily`.
---@param target Combatant
---@param harm Harm
---@param source? Combatant
---@return integer dealt
function health.afflict(target, harm, source)
  local before = harm.amount
  local tally = modifiers.sum():add(before, "rolled")
  resistance.absorb(target, harm, tally)
  if harm.amount ~= before then fight.emit("withstand", { target = target, tally = tally, amount = harm.amount }) end
  return health.harm(target, harm.amount, { harm }, source)
end

---Restores hit points and takes off nonlethal damage. Any hit point healed stabilises and stops bleeding.
---en: Restores hit points and takes off nonlethal damage.
---de: Heilt Trefferpunkte und nichttödlichen Schaden.
---@param target Combatant
---@param hp integer
---@param nonlethal integer
function rule.heal(target, hp, nonlethal)
  local before, bruises = target.hp, target.nonlethal
  local after, left = math.min(target.max_hp, before + hp), math.max(0, bruises - nonlethal)
  if hp > 0 then target:remove("bleed") end
  if target:has("dead") or (after == before and left == bruises) then return end
  target.hp, target.nonlethal = after, left
  fight.emit("healed", {
    target = target, amount = after - before, before = before, after = after,
    mended = after > before, nonlethal = left < bruises and bruises - left or nil,
  })
  health.update(target, after > before or target:has("stable"))
end

local amount = parameters.new("amount", "Menge", "integer", "How many points.", "Wie viele Punkte.")
amount.min = 0
local kind = parameters.new("type", "Art", { "lethality", "damage_type", "score" },
  "`nonlethal`, a type of damage, or an ability such as `str`.",
  "`nichttödlich`, eine Schadensart oder ein Attribut wie `st`.")
kind.optional = true

rules.command("hurt", {
  de = "verletzen",
  help = {
    en = "Deals damage: nonlethal, of a type, or to an ability. Resistances count, damage reduction does not.",
    de = "Fügt Schaden zu, auf Wunsch nichttödlich, mit einer Schadensart oder an einem Attribut. Resistenzen zählen, Schadensreduzierung nicht.",
  },
  args = { parameters.target, amount, kind },
  perform = function(command)
    if lists.contains(scores.NAMES, command.type) then
      return rule.damage_ability(command.target, command.type, command.amount)
    end
    local nonlethal = command.type == "nonlethal"
    local types = { not nonlethal and command.type ~= "lethal" and command.type or nil }
    health.afflict(command.target, { amount = command.amount, types = types, nonlethal = nonlethal })
  end,
})

rules.command("heal", {
  de = "heilen",
  help = {
    en = "Restores hit points, and takes off as much nonlethal damage.",
    de = "Heilt Trefferpunkte und ebenso viel nichttödlichen Schaden.",
  },
  args = { parameters.target, amount },
  perform = function(command)
    if command.target:has("dead") then return fight.emit("beyond_healing", { target = command.target }) end
    rule.heal(command.target, command.amount, command.amount)
  end,
})

rules.texts({
  hp_shifted = {
    en = "{target}'s hit points and their maximum change by {amount:+}\t{before} → {after} hp",
    de = "Trefferpunkte und Maximum von {target} ändern sich um {amount:+}\t{before} → {after} TP",
  },
  temporary_gained = { en = "{target} has {amount} temporary hp", de = "{target} hat {amount} temporäre TP" },
  temporary_lost = {
    en = "{target} loses {amount} temporary hp\t{before} → {after}",
    de = "{target} verliert {amount} temporäre TP\t{before} → {after}",
  },
})

return health
