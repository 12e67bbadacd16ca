local abilities = require("d20.abilities")
local damage = require("d20.damage")
local lists = require("common.lists")

-- Each hit of a rending weapon in this turn, until it has rent.
rules.field("combatant", "rending_hits", { type = "any", list = true, internal = true, reset = "turn" })
rules.field("combatant", "has_rent", { type = "flag", internal = true, reset = "turn" })

---A weapon rends once a turn, when it has hit one target twice.
---@param weapon Entity
---@param attack Attack
local function note_hit(weapon, attack)
  local attacker, target = attack.attacker, attack.target
  if attack.reaction or attacker.has_rent then return end
  local hits = attacker.rending_hits
  if lists.find(hits, function(hit) return hit.target == target and hit.weapon == weapon end) then
    attacker.has_rent, attacker.rending_hits = true, {}
    fight.step("rend", attacker, target, weapon)
  else
    hits[#hits + 1] = { target = target, weapon = weapon }
    attacker.rending_hits = hits
  end
end

abilities.declare("rend", {
  de = "zerreißen", type = "dice", of = "weapon",
  printed_as = "rend",
  help = {
    en = "Dealt once a turn, when it has hit one target twice.",
    de = "Schaden einmal je Zug, wenn sie ein Ziel zweimal getroffen hat.",
  },
  hooks = { weapon_hit = note_hit },
})

---en: Deals a weapon's rend damage.
---de: Fügt den Schaden durch Zerreißen zu.
---@param attacker Combatant
---@param target Combatant
---@param weapon Entity
function rule.rend(attacker, target, weapon)
  if target:has("dead") then return end
  damage.special(attacker, target, "rend", weapon.rend, rule.weapon_types(attacker, weapon))
end

rules.purposes({
  rend = {
    de = "Zerreißen",
    help = { en = "The damage of a rend.", de = "Der Schaden durch Zerreißen." },
  },
})

rules.texts({
  rend = {
    en = "{attacker} rends {target}\t{rend:dice} → {amount}",
    de = "{attacker} zerreißt {target}\t{rend:dice} → {amount}",
    why = {
      en = "Once a turn, a rending weapon that has hit one target twice deals its rend damage.",
      de = "Einmal je Zug zerreißt eine solche Waffe ein Ziel, das sie zweimal getroffen hat.",
    },
  },
})
