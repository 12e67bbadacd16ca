-- Whether a power may be used on its targets: what `cast` and `use` share.
local aim = require("d20.aim")
local area = require("d20.powers.area")
local defences = require("d20.powers.defences")
local entry = require("d20.powers.entry")
local hooks = require("d20.hooks")
local lists = require("common.lists")
local opportunity = require("d20.opportunity")
local parameters = require("d20.parameters")
local reach = require("d20.reach")
local weapons = require("d20.weapons")

local targeting = {}

targeting.targets = parameters.new("targets", "Ziele", "combatant",
  "Whom it affects; by default its user. On a grid an area is aimed at the first.",
  "Auf wen es wirkt; sonst auf den Anwender. Auf dem Raster zielt eine Fläche auf das erste.")
targeting.targets.list, targeting.targets.optional, targeting.targets.friendly = true, true, true

targeting.at = parameters.new("at", { "bei", "nach" }, "point",
  "The cell at whose north-west corner a burst lies, or that a cone or a line is aimed at.",
  "Das Feld, an dessen Nordwestecke eine Explosion liegt oder auf das ein Kegel oder eine Linie zielt.")
targeting.at.phrasings = { en = "(on|at) [the] [cell|square] {at}", de = "auf [das] [Feld] {at}" }

---A spell of the library that picks a foe with neither an attack roll nor an area needs its caster to see that foe.
---@param caster Combatant
---@param power Entity
---@param target Combatant
---@return boolean
local function is_lost_to_sight(caster, power, target)
  if target.side == caster.side or power.touch or power.harmless or not power.entry or power.kind == "ability" then
    return false
  end
  return (caster:has("blinded") or rule.is_unseen(target, caster)) and not rule.power_area(caster, power)
end

---A touch with no `range` needs its user's reach.
---en: Why a spell, an ability or an item cannot reach a target, if so.
---de: Warum ein Zauber, eine Fähigkeit oder ein Gegenstand ein Ziel nicht erreicht, falls es so ist.
---@param caster Combatant
---@param spell Entity
---@param from Place
---@param target Combatant
---@param distance? integer as the line declares it, without a grid
---@return string? refusal its key
function rule.spell_obstacle(caster, spell, from, target, distance)
  if target == caster or target.side == caster.side and not fight.started() then return nil end
  local range = entry.get(caster, spell, "range")
  if spell.touch and not range then return rule.obstacle(caster, weapons.unarmed(), from, target, distance) end
  local on_grid = grid.active()
  if range and (on_grid and reach.CELL * grid.distance(from, target) or distance or 0) > range then
    return "out_of_range"
  end
  if on_grid and rule.cover(from, target, true) == "total" then return "total_cover" end
  if is_lost_to_sight(caster, spell, target) then return "unseen_target" end
  return hooks.obstacle(caster, nil, target, spell) or hooks.shelter(target, nil, caster)
end

---Why an area cannot be placed at a point.
---@param user Combatant
---@param power Entity
---@param from Place
---@param point Place
---@return string? refusal its key
function targeting.point_obstacle(user, power, from, point)
  if reach.CELL * grid.distance(from, point) > entry.get(user, power, "range") then return "out_of_range" end
  if grid.ground(point) == "wall" or grid.cover(from, point).walls == 4 then return "total_cover" end
end

---@param user Combatant
---@param power Entity
---@param action Action
---@param from Place?
---@return Message?
local function bad_area(user, power, action, from)
  local manner, point = area.manner(user, power), area.aim(action)
  if manner == "around" then return action.at and refusal("not_aimed", { power = power }) end
  if not point or manner == "aimed" and from and grid.steps(from, point) == 0 then
    return refusal("needs_aim", { power = power })
  end
  local obstacle = manner == "placed" and from and targeting.point_obstacle(user, power, from, point)
  return obstacle and refusal(obstacle, { actor = user, target = point, weapon = power }) or nil
end

---@param user Combatant
---@param power Entity
---@param action Action
---@param from Place?
---@return Message?
local function bad_targets(user, power, action, from)
  local named, shape = action.targets or {}, rule.power_area(user, power)
  local most = power.personal and 0 or entry.get(user, power, "targets")
  if most and #named > most and not (#named == 1 and named[1] == user) then
    return refusal(most == 0 and "only_oneself" or "too_many_targets", { power = power, most = most })
  end
  if #named == 0 and area.manner(user, power) ~= "around" and (power.entry or power.kind ~= "spell")
    and not power.personal and not power.harmless then
    return refusal("needs_victim", { power = power })
  end
  for _, target in ipairs(#named > 0 and named or not shape and { user } or {}) do
    if target:has("dead") then return refusal("target_dead", { target = target }) end
    if not shape and not defences.fits(user, power, target) then
      return refusal("cannot_affect", { power = power, target = target })
    end
    local obstacle = from and rule.spell_obstacle(user, power, from, target, action.distance)
    if obstacle then return refusal(obstacle, { actor = user, target = target, weapon = power }) end
  end
end

---A spell with neither an area nor a number of `targets` takes as many as the game master lets it. On a grid an area
---is aimed at one.
---en: Whether an action takes the game master's leave, so that `advise` does not propose it.
---de: Ob eine Aktion die Erlaubnis der Spielleitung braucht, sodass `berate` sie nicht vorschlägt.
---@param actor Combatant
---@param action Action
---@return boolean
function rule.needs_ruling(actor, action)
  local power = action.spell or action.power
  if not power or #(action.targets or {}) < 2 then return false end
  if rule.power_area(actor, power) then return grid.active() end
  return not entry.get(actor, power, "targets")
end

rules.keys("condition", { "no_casting" })

---Whether a power is a spell that is read out: an item that holds one, and is neither a potion nor a wand.
---@param power Entity
---@return boolean
function targeting.is_scroll(power)
  return power.kind == "item" and power.spell ~= nil and power.provokes and not power.potion
end

---The refusal for one whose condition or captor lets it neither cast a spell nor read a scroll.
---@param user Combatant
---@return Message?
function targeting.cannot_cast(user)
  local holder = user.held_by
  if holder and hooks.silences(holder, false) then return refusal("silenced_by", { actor = user, target = holder }) end
  local hindrance = lists.find(user:conditions(), function(name) return (rules.conditions[name] or {}).no_casting end)
  return hindrance and refusal("cannot_cast", { actor = user, condition = hindrance })
end

---Why an action cannot use a power as it says.
---@param user Combatant
---@param power Entity
---@param action Action
---@param from Place? nil if it is not known yet
---@return Message?
function targeting.impossible(user, power, action, from)
  local own = entry.of(power)
  if action.at and not grid.active() then return refusal("no_grid") end
  local refused = own.refuse and own.refuse(user, power, action)
  if refused or own.victims then return refused or nil end
  if grid.active() and rule.power_area(user, power) then
    refused = bad_area(user, power, action, from)
  else
    refused = action.at and refusal("not_aimed", { power = power }) or bad_targets(user, power, action, from)
  end
  return refused or aim.declared_on_grid(action)
end

---The manner of an action with a power, in which `at` is where its area is aimed.
---@param user Combatant
---@param power Entity
---@param action Action
---@return Manner
function targeting.manner(user, power, action)
  local manner, point = aim.manner(action), grid.active() and rule.power_area(user, power) and area.aim(action)
  if point then manner.at = grid.point(point.x, point.y) end
  return manner
end

---What an action with a power takes of a turn.
---@param power Entity
---@return string
function targeting.cost(power)
  return power.cost == "round" and "full" or power.cost
end

---Casting provokes on a grid, unless it is quick or nobody's turn has come.
---@param user Combatant
---@param power Entity
function targeting.provoke(user, power)
  if grid.active() and timeline.current() and power.cost ~= "swift" and power.cost ~= "free" then
    opportunity.provoke(user, power.kind == "item" and not targeting.is_scroll(power) and "using_item" or "casting")
  end
end

rules.texts({
  using_item = { en = "uses an item", de = "benutzt einen Gegenstand" },
  needs_aim = {
    en = "{power} must be aimed.", de = "{power} braucht eine Richtung oder einen Ort.",
    hint = { en = "Name a target, or add `at (X, Y)`.", de = "Nenne ein Ziel oder ergänze `bei (X, Y)`." },
  },
  unseen_target = {
    en = "{actor} cannot see {target}, as {weapon} requires.",
    de = "{actor} sieht {target} nicht, wie {weapon} es verlangt.",
    hint = { en = "An area, a ray or a touch needs no sight.", de = "Eine Fläche, ein Strahl oder eine Berührung geht auch blind." },
  },
  silenced_by = {
    en = "{target} has {actor} by the throat, so no spell can be spoken.",
    de = "{target} hält {actor} an der Kehle; so lässt sich kein Zauber sprechen.",
  },
  cannot_cast = { en = "{actor} is {condition:word}, and cannot cast.", de = "{actor} ist {condition:word} und kann nicht zaubern." },
  needs_victim = { en = "{power} needs a target.", de = "{power} braucht ein Ziel." },
  not_aimed = { en = "{power} is not aimed at a cell.", de = "{power} wird nicht auf ein Feld gerichtet." },
  only_oneself = { en = "{power} affects only its user.", de = "{power} wirkt nur auf den Anwender." },
  too_many_targets = {
    en = "{power} takes at most {most} {most|target|targets}.", de = "{power} hat höchstens {most} {most|Ziel|Ziele}.",
  },
  cannot_affect = { en = "{power} cannot affect {target}.", de = "{power} kann auf {target} nicht wirken." },
})

return targeting
