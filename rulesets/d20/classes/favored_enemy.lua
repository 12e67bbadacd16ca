local abilities = require("d20.abilities")
local lists = require("common.lists")

---@param ranger Combatant
---@param attack Attack
---@return integer?
local function bonus(ranger, attack)
  local target, best = attack.target, nil
  for enemy, amount in lists.pairs(target and not attack.spell and lists.is_pairs(ranger.favored_enemy)
    and ranger.favored_enemy or {}) do
    if enemy == target.type or lists.contains(target.subtypes, enemy) then best = math.max(best or 0, amount) end
  end
  return best
end

abilities.declare("favored_enemy", {
  de = "Erzfeind", type = { "creature_type", "integer", "text" }, list = true,
  help = {
    en = "Pairs of a type or a subtype and the bonus on weapon attacks and damage against it: `[undead, 4, goblinoid, 2]`.",
    de = "Paare aus Art oder Unterart und dem Bonus auf Waffenangriffe und Schaden dagegen: `[Untoter, 4, goblinoid, 2]`.",
  },
  modifies = { attack = bonus, damage = bonus },
})
