-- What a weapon's values mean: how far it reaches, and how often it strikes.
local lists = require("common.lists")

local weapons = {}

---@alias Weapon Entity

---Whether it is thrown or shot.
---@param weapon Weapon
---@return boolean
function weapons.ranged(weapon)
  local skill = weapon.skill
  return skill == "throwing" or skill == "archery"
end

---The weapon that an action names, else the first that the combatant carries, else its bare hands.
---@param combatant Combatant
---@param action? Action
---@return Weapon
function weapons.wielded(combatant, action)
  return action and action.with or combatant.weapons[1] or fight.item("unarmed")
end

---All that a combatant can fight with, bare hands last.
---@param combatant Combatant
---@return Weapon[]
function weapons.at_hand(combatant)
  local carried, unarmed = combatant.weapons, fight.item("unarmed")
  if not lists.contains(carried, unarmed) then carried[#carried + 1] = unarmed end
  return carried
end

---How near a combatant must come for close combat with its first weapon.
---@param combatant Combatant
---@return integer metres
function weapons.close_reach(combatant)
  local weapon = weapons.wielded(combatant)
  return rule.reach(combatant, weapons.ranged(weapon) and fight.item("unarmed") or weapon) or 1
end

---A thrown or shot weapon carries as far as its range, any other as far as its reach.
---en: How far a weapon reaches or carries, in metres; nil for any distance.
---de: Wie weit eine Waffe reicht oder trägt, in Metern; nil für beliebig weit.
---@param _attacker Combatant
---@param weapon Weapon
---@return integer? metres nil for any distance
function rule.reach(_attacker, weapon)
  if weapons.ranged(weapon) then return weapon.range end
  return weapon.reach
end

---en: How often a weapon may attack in one action: its rate, and once more in a full attack.
---de: Wie oft eine Waffe in einer Handlung angreifen darf: ihre Rate, im Vollangriff einmal mehr.
---@param _attacker Combatant
---@param weapon Weapon
---@param full boolean
---@return integer
function rule.rate(_attacker, weapon, full)
  return weapon.rate + (full and 1 or 0)
end

---A target must be near enough, and not wholly behind a wall.
---en: Refuses a target on the grid that is too far away or wholly behind a wall.
---de: Lehnt auf dem Raster ein Ziel ab, das zu weit entfernt oder ganz hinter einer Mauer ist.
---@param from Place
---@param target Combatant
---@param means Entity the weapon or spell
---@param reach integer? metres
---@return Message?
function rule.out_of_reach(from, target, means, reach)
  local distance = reach and grid.distance(from, target)
  if reach and distance > reach then
    return refusal("too_far", { target = target, means = means, distance = distance, reach = reach })
  end
  if grid.cover(from, target).walls == 4 then return refusal("behind_wall", { target = target }) end
  return nil
end

return weapons
