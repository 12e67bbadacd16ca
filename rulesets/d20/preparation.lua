-- What follows from a declaration or a `set`, and which of them make no sense.
local abilities = require("d20.abilities")
local appraisal = require("d20.appraisal")
local health = require("d20.health")
local hooks = require("d20.hooks")
local lists = require("common.lists")
local reach = require("d20.reach")
local scores = require("d20.scores")
local size = require("d20.size")
local weapons = require("d20.weapons")

local MOST_ITERATIVES = 20

---@param combatant Combatant
---@return Message?
local function malformed_lists(combatant)
  local saves = #combatant.base_saves
  if saves ~= 0 and saves ~= 3 then return refusal("three_saves", { count = saves }) end
  local resist = combatant.resist
  for index = 1, #resist, 2 do
    local amount = resist[index + 1]
    if type(resist[index]) ~= "string" or type(amount) ~= "number" or amount < 0 then return refusal("resist_pairs") end
  end
  if not lists.is_pairs(combatant.save_bonuses) then return refusal("needs_pairs", { field = "save_bonuses" }) end
end

---@param combatant Combatant
local function note_baselines(combatant)
  for _, weapon in ipairs(weapons.carried(combatant)) do weapons.note_baseline(combatant, weapon) end
end

---@param combatant Combatant
local function arm(combatant)
  combatant.weapon = weapons.carried(combatant)[1] or weapons.unarmed()
  note_baselines(combatant)
end

---@param combatant Combatant
---@return Message?
local function prepare_combatant(combatant)
  if combatant.hp < 1 then return refusal("needs_hit_points", { combatant = combatant }) end
  combatant.max_hp = combatant.hp
  size.fit(combatant)
  arm(combatant)
  hooks.prepared(combatant)
  if scores.is_damaged(combatant) then health.fit(combatant) end
  return malformed_lists(combatant)
end

---en: The hardness of a weapon that declares none: 10, and 2 for each +1.
---de: Die Härte einer Waffe ohne eigene Angabe: 10, dazu 2 je +1.
---@param weapon Entity
---@return integer
function rule.weapon_hardness(weapon)
  return 10 + 2 * math.max(0, weapon.enhancement)
end

---en: The hit points of a weapon that declares none: 5, and 10 for each +1.
---de: Die Trefferpunkte einer Waffe ohne eigene Angabe: 5, dazu 10 je +1.
---@param weapon Entity
---@return integer
function rule.weapon_hit_points(weapon)
  return 5 + 10 * math.max(0, weapon.enhancement)
end

---@param weapon Entity
---@return Message?
local function prepare_weapon(weapon)
  if weapon.hp < 1 then return refusal("needs_hit_points", { combatant = weapon }) end
  if #weapon.attack > MOST_ITERATIVES then return refusal("too_many_attacks", { most = MOST_ITERATIVES }) end
  if not weapon:declared("hardness") then weapon.hardness = rule.weapon_hardness(weapon) end
  if not weapon:declared("hp") then weapon.hp = rule.weapon_hit_points(weapon) end
  weapon.max_hp = weapon.hp
end

---en: Completes a combatant or a weapon as it is declared.
---de: Vervollständigt einen Kämpfer oder eine Waffe beim Anlegen.
---@param entity Entity
---@return Message?
function rule.prepare(entity)
  if entity.kind == "combatant" then
    return appraisal.malformed(entity) or prepare_combatant(entity --[[@as Combatant]])
  end
  if entity.kind == "weapon" then return prepare_weapon(entity) end
end

---@param combatant Combatant
---@param field string
---@return Message?
local function combatant_changed(combatant, field)
  if field == "hp" then
    combatant.max_hp = math.max(combatant.max_hp, combatant.hp)
    if not rule.is_dead(combatant) then combatant:remove("dead") end
  elseif field == "size" then
    size.fit(combatant)
  elseif field == "weapons" or field == "routines" then
    arm(combatant)
  end
  if scores.is_damage_field(field) then health.fit(combatant) end
  if lists.contains({ "hp", "con", "type" }, field) then health.update(combatant) end
  abilities.changed(combatant, field)
  if lists.contains({ "size", "reach", "weapons", "routines" }, field) then reach.note(combatant) end
  return malformed_lists(combatant)
end

---@param weapon Entity
---@param field string
local function weapon_changed(weapon, field)
  if field == "hp" then
    weapon.max_hp = math.max(weapon.max_hp, weapon.hp)
    weapons.assess(weapon)
  elseif weapon.owner then
    note_baselines(weapon.owner)
    reach.note(weapon.owner)
  end
  abilities.changed(weapon, field)
end

---en: Draws the consequences of a `set`.
---de: Zieht die Folgen aus einem gesetzten Wert.
---@param entity Entity
---@param field string
---@return Message?
function rule.changed(entity, field)
  if entity.kind == "combatant" and field == "challenge" then return appraisal.malformed(entity) end
  if entity.kind == "combatant" and field == "initiative" then rule.follow_initiative(entity --[[@as Combatant]]) end
  if entity.kind == "combatant" then return combatant_changed(entity --[[@as Combatant]], field) end
  if entity.kind == "weapon" then weapon_changed(entity, field) end
end
