-- Casting without preparation: from a sorcerer's slots, or by giving up a prepared spell as a cleric does.
local abilities = require("d20.abilities")
local lists = require("common.lists")

-- The slots that are left, by level.
rules.field("combatant", "slots_left", { type = "integer", list = true, internal = true })

---@param spell Entity
---@return boolean
local function takes_slot(spell) return spell.level > 0 and not spell.at_will and not spell:declared("uses") end

---@param caster Combatant
---@param spell Entity
---@return integer?
local function free_slot(caster, spell)
  local left = caster.slots_left
  for level = spell.level, takes_slot(spell) and #left or -1 do
    if left[level] > 0 then return level end
  end
end

---Sets the slots, and makes each spell's `uses` those that could pay for it.
---@param caster Combatant
---@param left integer[]
local function set_slots(caster, left)
  caster.slots_left = left
  for _, spell in ipairs(lists.filter(caster.spells, takes_slot)) do
    local uses = 0
    for level = spell.level, #left do uses = uses + left[level] end
    spell.uses = uses
  end
end

---@param caster Combatant
local function refill(caster) set_slots(caster, caster.slots) end

abilities.declare("slots", {
  de = "Zauberplätze", type = "integer", list = true,
  help = {
    en = "Its spells a day, from level 1 up: `[6, 4]`. Any of its `spells` takes the lowest slot that will do.",
    de = "Seine Zauber am Tag, ab Grad 1: `[6, 4]`. Jeder seiner `zauber` nimmt den niedrigsten passenden Platz.",
  },
  changed = refill,
  hooks = {
    prepared = refill, rested = refill,
    takes_slot = function(_, takes, spell) return takes or takes_slot(spell) end,
    can_pay = function(caster, can, spell) return can or free_slot(caster, spell) ~= nil end,
    pays = function(caster, paid, spell)
      local level, left = not paid and free_slot(caster, spell), caster.slots_left
      if not level then return paid end
      left[level] = left[level] - 1
      set_slots(caster, left)
      return true
    end,
    supplies = function(caster, supplies)
      local total = 0
      for _, left in ipairs(caster.slots_left) do total = total + left end
      supplies[#supplies + 1] = { what = "slots", left = table.concat(caster.slots_left, "/"), total = total }
    end,
  },
})

---The lowest of the prepared spells that could be given up for another.
---@param caster Combatant
---@param spell Entity
---@return Entity?
local function to_give_up(caster, spell)
  if spell.uses ~= 0 or not lists.contains(caster.converts, spell) then return nil end
  return (lists.best(caster.spells, function(other)
    return (other.uses or 0) > 0 and other.level >= spell.level and takes_slot(other) and -other.level or nil
  end))
end

---@param caster Combatant
local function unprepare(caster)
  for _, spell in ipairs(caster.converts) do
    if not lists.contains(caster.spells, spell) then spell.uses = 0 end
  end
end

abilities.declare("converts", {
  de = "wandelt_in", type = "spell", list = true,
  help = {
    en = "The spells that it can cast by giving up a prepared one of their level or higher, such as a cleric's cures.",
    de = "Die Zauber, für die es einen vorbereiteten mindestens gleichen Grades aufgeben kann, etwa die Heilzauber eines Klerikers.",
  },
  hooks = {
    prepared = unprepare,
    powers = function(caster, powers)
      for _, spell in ipairs(caster.converts) do powers[#powers + 1] = spell end
    end,
    can_pay = function(caster, can, spell) return can or to_give_up(caster, spell) ~= nil end,
    pays = function(caster, paid, spell)
      local other = not paid and to_give_up(caster, spell)
      if not other then return paid end
      other.uses = other.uses - 1
      fight.emit("converts_spell", { actor = caster, spell = other })
      return true
    end,
  },
})

rules.texts({ converts_spell = { en = "{actor} gives up {spell}", de = "{actor} gibt {spell} auf" } })
