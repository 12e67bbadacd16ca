-- The command `recover`: between fights a party heals itself with what it has, the cheapest first.
local defences = require("d20.powers.defences")
local entry = require("d20.powers.entry")
local features = require("d20.features")
local hooks = require("d20.hooks")
local lists = require("common.lists")
local parameters = require("d20.parameters")
local spells = require("d20.spells")
local standing = require("d20.tactic.standing")
local use = require("d20.powers.use")
local worth = require("d20.tactic.worth")

local displaced = rules.displaced

---A way to heal.
---@class Remedy
---@field mean number what it heals one patient
---@field price integer the lowest is used first
---@field group? boolean it heals all the patients at once
---@field apply fun(patients: Combatant[])

-- A wand's charge is the cheapest, then what a night restores, then what is gone for good.
local PRICE = { wand = 1, spell = 10, item = 30 }

---A healer whom nobody threatens hurries toward a dying friend who is more than one move away.
---@param healer Combatant
---@param choice Choice
local function hurry_to_the_dying(healer, choice)
  local patient = grid.active() and fight.find(healer, { side = "friend", has = "dying", order = "nearest", limit = 1 })[1]
  if not patient or grid.steps(healer, patient) <= rule.speed(healer) + 1 then return end
  local remedies = {}
  hooks.remedies(healer, remedies)
  local _, most = lists.best(remedies, function(remedy) return remedy.price < PRICE.item and remedy.mean or nil end)
  local cell = most and standing.can_move(healer) and not rule.is_threatened(healer, healer)
    and rule.way_within(healer, patient, 1)
  if not most or not cell then return end
  local line = { { name = "move", to = cell }, { name = "move", toward = patient } }
  choice:offer(line, 0.4 * worth.of_healing(patient, most))
end

features.enter("rescue", "combatant", { hooks = { plan = hurry_to_the_dying } }, function(healer)
  return #healer.spells + #healer.items > 0 or healer[displaced.combatant.channel or "channel"]
end)

features.enter("remedies", "combatant", {
  hooks = {
    remedies = function(healer, remedies)
      local powers = healer.spells
      hooks.powers(healer, powers)
      for _, power in ipairs(lists.unique(powers)) do
        local formula, is_spell = entry.get(healer, power, "heals"), power.kind == "spell"
        local ready = formula
          and (is_spell and spells.is_ready(healer, power) or not is_spell and not use.obstacle(healer, power))
        if ready then
          local sort = power.kind ~= "item" and "spell" or power.provokes and "item" or "wand"
          remedies[#remedies + 1] = {
            mean = dice.mean(formula), price = PRICE[sort] + power.level,
            apply = function(patients) fight.step(is_spell and "cast" or "use", healer, power, patients, {}) end,
          }
        end
      end
    end,
  },
}, function() return true end)

---@param creature Combatant
---@return integer
local function wounds(creature) return creature.max_hp - creature.hp + creature.nonlethal end

---Nothing is spent on a scratch, and what is gone for good only on one at half its hit points or less.
---en: Whether a remedy is worth spending on a patient.
---de: Ob sich ein Heilmittel für einen Patienten lohnt.
---@param remedy Remedy
---@param patient Combatant
---@return boolean
function rule.is_worth_healing(remedy, patient)
  if not patient:standing() then return wounds(patient) > 0 end
  return wounds(patient) >= 0.6 * remedy.mean and (remedy.price < PRICE.item or 2 * patient.hp <= patient.max_hp)
end

---en: Uses the cheapest remedy on the worst hurt, and goes on until none is worth it.
---de: Wendet das billigste Heilmittel beim Schwerstverletzten an, bis sich keines mehr lohnt.
---@param party Combatant[]
---@param left integer how many more may be used
function rule.patch_up(party, left)
  local patients = lists.filter(party, function(other)
    return not other:has("dead") and not other:has("dismissed") and not rule.is_lifeless(other)
      and not defences.is_unliving(other) and wounds(other) > 0
  end)
  local best, healed, lowest = nil, nil, math.huge
  for _, healer in ipairs(lists.filter(party, function(other) return other:can_act() end)) do
    local remedies = {}
    hooks.remedies(healer, remedies)
    for _, remedy in ipairs(remedies) do
      local friends = lists.filter(patients, function(other) return other.side == healer.side end)
      local needy = lists.filter(friends, function(other) return rule.is_worth_healing(remedy, other) end)
      local worst = lists.best(needy, function(other) return -other.hp / other.max_hp end)
      local price = remedy.group and remedy.price / math.max(1, #needy) or remedy.price
      if worst and price < lowest then best, healed, lowest = remedy, remedy.group and friends or { worst }, price end
    end
  end
  if not best or left == 0 then return fight.emit("patched_up", { hurt = patients[1] and patients }) end
  best.apply(healed)
  fight.step("patch_up", party, left - 1)
end

local MOST_REMEDIES = 200

local party = parameters.new("party", "Gruppe", "combatant",
  "Who heal each other; by default every side that still stands.",
  "Wer einander heilt; sonst jede Seite, die noch steht.")
party.list, party.optional = true, true

rules.command("recover", {
  de = "versorgen",
  help = {
    en = "Between fights, spends wands, channelled energy, spells and, on the badly hurt, potions, until nobody needs them.",
    de = "Verbraucht zwischen Kämpfen Zauberstäbe, fokussierte Energie, Zauber und bei Schwerverletzten Tränke, bis niemand sie braucht.",
  },
  args = { party },
  allowed = function() return fight.started() and refusal("recover_in_fight") or nil end,
  perform = function(command)
    local named = command.party or {}
    local all = named[1] and named or lists.filter(fight.combatants({}), function(other)
      return other:standing() or fight.find(other, { side = "friend", standing = true, limit = 1 })[1] ~= nil
    end)
    fight.step("patch_up", all, MOST_REMEDIES)
  end,
})

rules.texts({
  patched_up = {
    en = "{hurt?Still hurt: {hurt}|Nobody is hurt}",
    de = "{hurt?Noch verletzt: {hurt}|Niemand ist verletzt}",
  },
  recover_in_fight = {
    en = "Nobody has the leisure for that in a fight.", de = "Dafür hat im Kampf niemand Muße.",
    hint = { en = "`end` ends the fight.", de = "`ende` beendet den Kampf." },
  },
})
