-- Which weapon is in hand: drawing, dropping, picking up and breaking.
local hooks = require("d20.hooks")
local lists = require("common.lists")
local opportunity = require("d20.opportunity")
local parameters = require("d20.parameters")

local weapons = {}

---@return Entity
function weapons.unarmed()
  return fight.item("unarmed")
end

---Whether a weapon is a thing, and not a part of the body.
---@param weapon Entity
---@return boolean
function weapons.is_manufactured(weapon)
  return weapon ~= weapons.unarmed() and not weapon.natural
end

---Whether its attack and damage are a stat block's.
---@param weapon Entity
---@return boolean
function weapons.is_printed(weapon)
  return #weapon.attack > 0
end

---A stat block's numbers hold for its owner as declared; what play changes later is measured from here.
---@param owner Combatant
---@param weapon Entity
function weapons.note_baseline(owner, weapon)
  if not weapons.is_printed(weapon) or weapon.baseline_attack then return end
  weapon.baseline_attack = rule.weapon_bonus(owner, weapon).total
  weapon.baseline_strength = rule.ability_modifier(owner, "str")
end

---@param weapon Entity
---@return boolean
function weapons.is_lost(weapon)
  return weapon.dropped or weapon.destroyed
end

---@param wielder Combatant
---@param weapon Entity
---@return boolean
function weapons.is_broken(wielder, weapon)
  return weapon.broken or (wielder:has("broken") and weapons.is_manufactured(weapon))
end

---A weapon's magic bonus in its wielder's hands.
---@param wielder Combatant
---@param weapon Entity
---@return integer
function weapons.enhancement(wielder, weapon)
  return hooks.enhancement(wielder, weapon.enhancement, weapon)
end

---A combatant's `routines`, each as a list.
---@param combatant Combatant
---@return Entity[][]
function weapons.routines(combatant)
  local routines = combatant.routines
  for index, routine in ipairs(routines) do
    if type(routine) ~= "table" then routines[index] = { routine } end
  end
  return routines
end

---All that `weapons` and `routines` list, unless it is lost.
---@param combatant Combatant
---@return Entity[]
function weapons.carried(combatant)
  local all = combatant.weapons
  for _, routine in ipairs(weapons.routines(combatant)) do
    for _, weapon in ipairs(routine) do
      if not lists.contains(all, weapon) then all[#all + 1] = weapon end
    end
  end
  return lists.filter(all, function(weapon) return not weapons.is_lost(weapon) end)
end

---The natural weapons that strike in melee.
---@param combatant Combatant
---@return Entity[]
function weapons.naturals(combatant)
  return lists.filter(combatant.weapons, function(weapon) return weapon.natural and not weapon.range end)
end

---The weapon of an action: the one named, the one in hand, or with empty hands the first natural one.
---@param actor Combatant
---@param named? Entity
---@param hand? Entity in place of the one now in hand
---@return Entity
function weapons.chosen(actor, named, hand)
  if named then return named end
  hand = hand or actor.weapon
  return hand == weapons.unarmed() and weapons.naturals(actor)[1] or hand
end

---@param actor Combatant
---@param weapon Entity
---@param plan? Plan of a line that may pick the weapon up first
---@return Message?
function weapons.unusable(actor, weapon, plan)
  if weapon.destroyed then return refusal("weapon_destroyed", { weapon = weapon }) end
  if plan and not plan.now and plan.hand.name == weapon.name then return nil end
  if weapon.dropped then return refusal("weapon_dropped", { actor = actor, weapon = weapon }) end
end

---@param actor Combatant
---@param weapon Entity
function weapons.draw(actor, weapon)
  actor.weapon = weapon
  fight.emit("draw_weapon", { actor = actor, weapon = weapon })
end

---The weapon in hand falls into its wielder's cell.
---en: Lets the weapon in hand fall.
---de: Lässt die Waffe in der Hand fallen.
---@param wielder Combatant
function rule.drop_weapon(wielder)
  local weapon = wielder.weapon
  if not weapons.is_manufactured(weapon) then return end
  weapon.dropped, weapon.lies_at = true, wielder.at
  wielder.weapon = weapons.unarmed()
  fight.emit("drop", { actor = wielder, weapon = weapon })
end

---en: Whether a weapon is broken: at half its hit points or less.
---de: Ob eine Waffe beschädigt ist: bei höchstens der Hälfte ihrer Trefferpunkte.
---@param weapon Entity
---@return boolean
function rule.weapon_breaks(weapon)
  return 2 * weapon.hp <= weapon.max_hp
end

---en: Whether a weapon is destroyed: below 0 hit points.
---de: Ob eine Waffe zerstört ist: unter 0 Trefferpunkten.
---@param weapon Entity
---@return boolean
function rule.weapon_shatters(weapon)
  return weapon.hp < 0
end

---Makes a weapon's flags follow its hit points.
---@param weapon Entity
function weapons.assess(weapon)
  weapon.broken, weapon.destroyed = rule.weapon_breaks(weapon), rule.weapon_shatters(weapon)
  local owner = weapon.owner
  if weapon.destroyed and owner and owner.weapon == weapon then owner.weapon = weapons.unarmed() end
end

---@param owner Combatant
---@param weapon Entity
local function disown(owner, weapon)
  local function is_other(other) return other ~= weapon end
  local routines = weapons.routines(owner)
  for index, routine in ipairs(routines) do routines[index] = lists.filter(routine, is_other) end
  owner.routines = lists.filter(routines, function(routine) return #routine > 0 end)
  owner.weapons = lists.filter(owner.weapons, is_other)
end

---Takes a dropped weapon in hand. It is the taker's from then on.
---en: Takes a dropped weapon in hand.
---de: Nimmt eine Waffe vom Boden in die Hand.
---@param taker Combatant
---@param weapon Entity
function rule.take_weapon(taker, weapon)
  if not taker:can_act() then return end
  if weapon.owner ~= taker then
    disown(weapon.owner, weapon)
    local carried = taker.weapons
    carried[#carried + 1] = weapon
    taker.weapons, weapon.owner = carried, taker
  end
  weapon.dropped, weapon.lies_at = false, nil
  taker.weapon = weapon
  fight.emit("pick_up", { actor = taker, weapon = weapon })
end

---A dropped weapon of that name in the actor's cell or next to it, its own before anyone else's.
---@param actor Combatant
---@param name string
---@return Entity?
local function lying_near(actor, name)
  local function is_it(weapon)
    return weapon.name == name and weapon.dropped and (not weapon.lies_at or grid.steps(actor, weapon.lies_at) <= 1)
  end
  local found = lists.find(actor.weapons, is_it)
  for _, owner in ipairs(found and {} or fight.combatants()) do
    found = found or lists.find(owner.weapons, is_it)
  end
  return found
end

---@param action Action
---@param plan Plan
local function takes_in_hand(_, action, plan) plan.hand = action.weapon end

local drawn = parameters.new("weapon", "Waffe", "weapon", "A weapon that is carried.", "Eine mitgeführte Waffe.")
local fallen = parameters.new("weapon", "Waffe", "weapon", "Anyone's dropped weapon.", "Eine Waffe am Boden.")
fallen.owner = false

rules.action("draw", {
  de = "ziehen",
  help = {
    en = "Takes a carried weapon in hand, as a move action.",
    de = "Nimmt eine mitgeführte Waffe in die Hand; eine Bewegungsaktion.",
  },
  cost = "move",
  args = { drawn },
  plans = takes_in_hand,
  possible = function(actor, action, plan)
    local weapon = action.weapon
    if weapon == plan.hand or weapon.natural then return refusal("already_at_hand", { weapon = weapon }) end
    return weapons.unusable(actor, weapon)
  end,
  perform = function(actor, action) weapons.draw(actor, action.weapon) end,
})

rules.action("pick_up", {
  de = "aufheben",
  help = {
    en = "Takes up a dropped weapon, as a move action that provokes.",
    de = "Hebt eine Waffe vom Boden auf; eine Bewegungsaktion, die provoziert.",
  },
  cost = "move",
  args = { fallen },
  plans = takes_in_hand,
  allowed = function(actor, action)
    if lying_near(actor, action.weapon.name) then return nil end
    return refusal("nothing_to_pick_up", { actor = actor, weapon = action.weapon })
  end,
  perform = function(actor, action)
    opportunity.provoke(actor, "picking_up")
    fight.step("take_weapon", actor, lying_near(actor, action.weapon.name))
  end,
})

return weapons
