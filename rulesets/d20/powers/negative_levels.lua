-- Negative levels.
local abilities = require("d20.abilities")
local health = require("d20.health")

local HIT_POINTS_EACH = 5

---@param bearer Combatant
---@return integer
local function penalty(bearer) return -bearer.negative_levels end

---@param creature Combatant
local function take_toll(creature)
  local levels = creature.negative_levels
  if levels > 0 then creature:apply("energy_drained") else creature:remove("energy_drained") end
  health.fit(creature)
  if levels >= creature.level and not creature:has("dead") then creature:apply("dead") end
end

abilities.declare("negative_levels", {
  de = "negative_Stufen", type = "integer", default = 0, min = 0,
  help = {
    en = "Each costs 5 hit points, and 1 on attacks, saves, checks, CMD and caster level. As many as its level kill.",
    de = "Jede kostet 5 Trefferpunkte und 1 bei Angriffen, Rettungswürfen, Proben, KMV und Zauberstufe. So viele wie die Stufe töten.",
  },
  changed = take_toll,
  hooks = {
    prepared = take_toll,
    hit_point_shift = function(creature, amount) return amount - HIT_POINTS_EACH * creature.negative_levels end,
    rested = function(creature) rule.recover_levels(creature) end,
  },
})

-- The DC of the save for each level that may still be won back.
rules.field("combatant", "lost_levels", { type = "integer", list = true, internal = true })

rules.condition("energy_drained", {
  de = "entseelt", quiet = true,
  label = { en = "negative levels", de = "negative Stufen" },
  help = { en = "Has `negative_levels`.", de = "Hat `negative_Stufen`." },
  modifies = { attack = penalty, saves = penalty, checks = penalty, cmd = penalty },
})

---en: Gives a creature negative levels.
---de: Verleiht einer Kreatur negative Stufen.
---@param creature Combatant
---@param count integer
---@param dc integer of the save to be rid of each
function rule.drain_levels(creature, count, dc)
  if count <= 0 or creature:has("dead") then return end
  local lost = creature.lost_levels
  for _ = 1, math.min(count, creature.level) do lost[#lost + 1] = dc end
  creature.lost_levels, creature.negative_levels = lost, creature.negative_levels + count
  fight.emit("levels_drained", { target = creature, amount = count, total = creature.negative_levels })
  take_toll(creature)
end

---en: After a night's rest, a Fortitude save for each negative level ends it; a failure makes it stay.
---de: Nach einer Nacht Rast beendet je ein Zähigkeitswurf eine negative Stufe; misslingt er, bleibt sie.
---@param creature Combatant
function rule.recover_levels(creature)
  for _, dc in ipairs(creature.lost_levels) do
    if creature.negative_levels > 0 and rule.saving_throw(creature, "fort", dc, { against = { "energy_drain" } }) then
      creature.negative_levels = creature.negative_levels - 1
    end
  end
  creature.lost_levels = {}
  take_toll(creature)
end

rules.texts({
  levels_drained = {
    en = "{target} gains {amount} negative {amount|level|levels}\t{total} in all",
    de = "{target} erhält {amount} negative {amount|Stufe|Stufen}\tinsgesamt {total}",
  },
})
