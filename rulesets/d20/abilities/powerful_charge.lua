local abilities = require("d20.abilities")
local features = require("d20.features")
local lists = require("common.lists")

---A printed secondary attack loses its -5 when it leads a charge.
---@param attack Attack
---@return integer?
local function leading(attack)
  return attack.weapon.natural == "secondary" and #attack.weapon.attack > 0 and -rule.secondary_penalty(attack) or nil
end

abilities.declare("powerful_charge", {
  de = "mächtiger_Sturmangriff", type = "dice", of = "weapon",
  printed_as = "powerful charge",
  help = {
    en = "Its damage at the end of a charge, in place of the usual.",
    de = "Ihr Schaden am Ende eines Sturmangriffs, anstelle des üblichen.",
  },
  modifies = { attack = function(_, attack) return attack.charge and attack.weapon.powerful_charge and leading(attack) or nil end },
  hooks = { weapon_dice = function(weapon, usual, attack) return attack.charge and weapon.powerful_charge or usual end },
})

---@param owner Entity
---@return Entity?
local function ramming_weapon(owner)
  return lists.find(owner.weapons, function(weapon) return weapon.powerful_charge end)
end

features.enter("powerful_charge", "combatant", {
  hooks = {
    attack_planned = function(actor, action)
      local ram = ramming_weapon(actor)
      if action.name == "charge" and ram and ram.natural and ram ~= actor.weapon then action.with = ram end
    end,
  },
}, ramming_weapon)
