local abilities = require("d20.abilities")
local aim = require("d20.aim")
local damage = require("d20.damage")
local features = require("d20.features")
local lists = require("common.lists")
local size = require("d20.size")

abilities.declare("grab", {
  de = "ergreifen", type = "flag", of = "weapon",
  printed_as = "grab",
  help = {
    en = "Each hit brings a free grapple at +4, on a target that is no larger. Keeping the hold deals its damage.",
    de = "Jeder Treffer bringt einen freien Ringkampf mit +4, wenn das Ziel nicht größer ist. Jedes Halten macht ihren Schaden.",
  },
  modifies = { grapple = 4 },
  shown_as = "grabbing",
  hooks = {
    weapon_wounds = function(_, attack) aim.follow_up(attack, "grapple") end,
    holds_on = true,
  },
})

---@param holder Entity
---@return Entity?
local function grabbing_weapon(holder)
  return lists.find(holder.weapons, function(weapon) return weapon.grab end)
end

---en: Deals the damage of the attack that grabbed, as a hold is kept.
---de: Fügt beim Halten den Schaden des Angriffs zu, der ergriffen hat.
---@param holder Combatant
---@param victim Combatant
---@param weapon Entity
---@return integer
function rule.hold_damage(holder, victim, weapon)
  return damage.deal(aim.attack(holder, victim, weapon, {}))
end

features.enter("grab", "combatant", {
  hooks = {
    grapple_won = function(holder, dealt, victim, attack)
      if not attack.keeping or attack.damage or victim:has("dead") then return dealt end
      return dealt + rule.hold_damage(holder, victim, grabbing_weapon(holder) --[[@as Entity]])
    end,
  },
}, grabbing_weapon)

abilities.declare("grabs_up_to", {
  de = "ergreift_bis", type = "size",
  help = { en = "The largest size that its `grab` takes.", de = "Die größte Größe, die sein `ergreifen` packt." },
  hooks = { grab_limit = function(owner) return size.rank(owner.grabs_up_to) - size.rank(owner.size) end },
})

rules.texts({ grabbing = { en = "grab", de = "Ergreifen" } })
