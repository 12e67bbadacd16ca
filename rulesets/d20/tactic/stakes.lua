-- Whether a fight is still worth what cannot be used again today.
local entry = require("d20.powers.entry")
local lists = require("common.lists")

local stakes = {}

-- What is left of a power's worth because it cannot be used again today, or ever.
local THRIFT = { spell = 0.9, ability = 0.95, item = 0.7 }

-- A boon pays in full if the fight lasts so many rounds.
local ROUNDS_OF_A_BOON = 3

-- A fight is as good as won when so few foes are left, and would fall in so many rounds.
local STRAGGLERS, MOPPING_UP = 2, 1.5

---How many rounds the weapons of some friends would take to fell some foes.
---@param friends Combatant[]
---@param foes Combatant[]
---@return number
function stakes.rounds_left(friends, foes)
  local rounds, able = 0, lists.filter(friends, function(friend) return friend:can_act() end)
  for _, foe in ipairs(foes) do
    local blows = 0
    for _, friend in ipairs(able) do blows = blows + rule.promise(friend, foe, friend.weapon) end
    if blows <= 0 then return math.huge end
    rounds = rounds + math.max(0, foe.hp) / blows
  end
  return rounds
end

---The share of a power's worth that the tactic counts. Healing, and what keeps a fallen foe down, are never grudged.
---@param actor Combatant
---@param power Entity
---@param scene Scene
---@return number
function stakes.thrift(actor, power, scene)
  local haste = power.cost == "round" and 0.7 or 1
  if not power.uses then return haste end
  local thrift, foe = haste * THRIFT[power.kind], scene.foes[1]
  if power.kind == "ability" or entry.get(actor, power, "heals") then return thrift end
  if not foe or not foe:standing() then return entry.get(actor, power, "damage") and thrift or 0 end
  scene.rounds = scene.rounds or stakes.rounds_left(scene.friends, scene.foes)
  if #scene.foes <= STRAGGLERS and scene.rounds <= MOPPING_UP then return 0 end
  return power.harmless and thrift * math.min(1, scene.rounds / ROUNDS_OF_A_BOON) or thrift
end

return stakes
