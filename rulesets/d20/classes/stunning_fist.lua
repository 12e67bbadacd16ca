local features = require("d20.features")
local parameters = require("d20.parameters")
local pool = require("d20.classes.pool")
local powers = require("d20.powers")
local weapons = require("d20.weapons")

local uses = pool.declare("stunning_fist", {
  de = "Betäubender_Schlag", label = { en = "stunning blows", de = "betäubenden Schläge" },
  help = {
    en = "How often today an attack without a weapon can still be `stunning`, once a round.",
    de = "Wie oft heute ein waffenloser Angriff noch `betäubend` sein kann, einmal je Runde.",
  },
})
rules.field("combatant", "stunned_with_fist", { type = "flag", internal = true, reset = "round" })

powers.declare("ability", "stunning_blow", {
  innate = true, de = "betäubender_Hieb", label = { en = "stunning fist", de = "Betäubender Schlag" },
  help = {
    en = "Stuns for a round. Fortitude negates, by Wis.",
    de = "Betäubt für eine Runde. Zähigkeit verhindert das, nach WE.",
  },
  save = "fort", based_on = "wis", descriptors = { "criticals" }, applies = "stunned", rounds = 1,
})

for _, action in ipairs({ "attack", "full_attack" }) do
  rules.action_option(action, parameters.new("stunning", "betäubend", "flag",
    "The first attack spends a use of stunning_fist.", "Der erste Angriff verbraucht einen Betäubenden Schlag."))
end

---@param weapon Entity
---@return boolean
local function is_fist(weapon) return weapon == weapons.unarmed() or weapon.monk and weapons.is_printed(weapon) end

features.enter("stunning_fist", "combatant", {
  hooks = {
    attack_made = function(monk, attack)
      if not attack.stunning or monk.stunned_with_fist or uses.left(monk) == 0 or not is_fist(attack.weapon) then
        return
      end
      monk.stunned_with_fist, attack.stuns = true, true
      uses.spend(monk)
    end,
    hit = function(monk, attack, dealt)
      if not attack.stuns or dealt == 0 or not attack.target:standing() then return end
      rule.inflict(monk, fight.item("stunning_blow"), attack.target)
    end,
    attack_planned = function(monk, action, weapon)
      local target = action.target or action.targets[1]
      action.stunning = action.name ~= "charge" and uses.left(monk) > 0 and is_fist(weapon)
        and target.hp > rule.hit_worth(monk, target, weapon)
        and rule.power_worth(monk, fight.item("stunning_blow"), target) > 0 or nil
    end,
  },
}, function(monk) return monk:declared("stunning_fist") end)
