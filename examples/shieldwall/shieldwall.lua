-- Shieldwall: pools of d6, wound levels in place of hit points, and whole sides that act in turn.
--
-- A strike throws a pool, and each 5 or 6 is a hit. The target throws its guard, and each 5 or 6 blocks one.
-- Every hit that gets through is a wound level, and every wound level takes a die from the bearer's strikes.

rules.game({
  title = { en = "Shieldwall", de = "Schildwall" },
  help = { en = "Pools of d6, wound levels, and sides in turn.", de = "W6-Pools, Wundstufen und Seiten im Wechsel." },
  clock = "round", unit = "m", cell = 1, health = "vigour", bars = { { "vigour", "toughness" } },
})

rules.kind("weapon", { de = "waffe", gear = true })
rules.field("weapon", "edge", { de = "schärfe", type = "integer", default = 0, min = 0, max = 6 })
rules.field("combatant", "weapon", { de = "waffe", type = "weapon" })
rules.field("combatant", "might", { de = "kraft", type = "integer", default = 3, min = 1, max = 12 })
rules.field("combatant", "guard", { de = "deckung", type = "integer", default = 2, min = 0, max = 12 })
rules.field("combatant", "toughness", { de = "zähigkeit", type = "integer", default = 3, min = 1 })
rules.field("combatant", "wounds", { de = "wunden", type = "integer", default = 0, min = 0 })
rules.field("combatant", "vigour", {
  de = "lebenskraft", type = "integer", readonly = true,
  derive = function(combatant) return combatant.toughness - combatant.wounds end,
})
rules.purposes({ omen = {}, strike = { de = "hieb" }, guard = { de = "deckung" } })

rules.condition("braced", { de = "gewappnet", modifies = { guard = 2 } })
rules.condition("down", { de = "gefallen", turns = false, blocks = false, fatal = true })

---Each side throws a d6 for its omen. The highest acts first, all its members as declared; so does an earlier tie.
---@param combatants Combatant[]
function rule.begin_fight(combatants)
  local omens, ranks = {}, {}
  for index, combatant in ipairs(combatants) do
    local side = combatant.side
    if not omens[side] then
      omens[side], ranks[side] = dice.roll(combatant, "omen", "d6"), index
      fight.emit("omen", { side = side, omen = omens[side] })
    end
  end
  table.sort(combatants, function(a, b)
    if omens[a.side] ~= omens[b.side] then return omens[a.side] > omens[b.side] end
    return ranks[a.side] < ranks[b.side]
  end)
  for _, combatant in ipairs(combatants) do timeline.schedule(combatant, 1) end
end

---A latecomer acts with its side, from the next round on.
---@param latecomer Combatant
function rule.join_fight(latecomer)
  for _, other in ipairs(timeline.order()) do
    if other ~= latecomer and other.side == latecomer.side then timeline.place(latecomer, "after", other) end
  end
end

---@param _actor Combatant
---@param actions Action[]
---@param continued boolean
---@return Message?
function rule.turn_allowed(_actor, actions, continued)
  if continued or #actions > 1 then return refusal("one_action") end
end

---Throws a pool, and counts the dice that show 5 or 6.
---@param roller Combatant
---@param purpose string
---@param size integer
---@return integer
function rule.successes(roller, purpose, size)
  if size <= 0 then return 0 end
  if size == 1 then return dice.roll(roller, purpose, "d6") >= 5 and 1 or 0 end
  return dice.roll(roller, purpose, size .. "d6>=5")
end

---Might and the weapon's edge, less a die for each wound level.
---@param actor Combatant
---@return Sum
function rule.strike_pool(actor)
  return modifiers.sum()
    :add(actor.might, "might")
    :add(actor.weapon and actor.weapon.edge, "edge")
    :add(-actor.wounds, "wounds")
    :include(actor, "strike")
end

---One is down at as many wound levels as one has toughness. This runs after `set`, too.
---@param entity Entity
function rule.changed(entity)
  if entity.kind ~= "combatant" then return end
  ---@cast entity Combatant
  if entity.vigour <= 0 then entity:apply("down") else entity:remove("down") end
end

rules.on("declared", function(event) rule.changed(event.combatant) end)

---The second half of a strike: the target guards against the hits. As a step of its own, it keeps exact odds quick.
---@param actor Combatant
---@param target Combatant
---@param size integer of the strike's pool
---@param hits integer
function rule.resolve(actor, target, size, hits)
  local blocks = 0
  if hits > 0 then
    local pool = modifiers.sum():add(target.guard, "guard"):include(target, "guard")
    blocks = rule.successes(target, "guard", pool.total)
    fight.emit("block", { target = target, pool = pool, blocks = blocks })
  end
  local levels = math.max(0, hits - blocks)
  fight.result({
    actor = actor, target = target, attack = true,
    bonus = size, total = hits, against = blocks, success = levels > 0, damage = levels,
  })
  if levels == 0 then return end
  target.wounds = target.wounds + levels
  fight.count_damage(actor, target, levels)
  fight.emit("wound", { target = target, amount = levels, wounds = target.wounds, toughness = target.toughness })
  rule.changed(target)
end

rules.action("strike", {
  de = "schlagen",
  args = { { "target", de = "ziel", type = "combatant" } },
  options = { { "bonus", type = "integer", min = -12, max = 12 } },
  allowed = function(actor, action)
    if action.target == actor or not action.target:standing() then return refusal("no_foe", action) end
  end,
  perform = function(actor, action)
    local pool = rule.strike_pool(actor):add(action.bonus, "bonus")
    local size = math.max(1, pool.total)
    local hits = rule.successes(actor, "strike", size)
    fight.emit("strike", { actor = actor, target = action.target, pool = pool, hits = hits })
    fight.step("resolve", actor, action.target, size, hits)
  end,
})

rules.action("brace", {
  de = { "wappnen", "passen" }, aliases = { "pass" },
  perform = function(actor) actor:apply("braced", { until_start = actor }) end,
})

---Everyone strikes the enemy who is nearest to falling.
---@param actor Combatant
---@return Action[]?
function rule.tactic(actor)
  local foe = fight.find(actor, { side = "enemy", standing = true, order = "weakest", limit = 1 })[1]
  return foe and { { name = "strike", target = foe } }
end

-- The players' page tells of these events, and keeps the enemies' numbers back by itself.
function rule.is_evident(name) return name == "strike" or name == "block" or name == "wound" end

rules.texts({
  omen = { en = "The omen of {side} is {omen}.", de = "Das Omen von {side} ist {omen}." },
  strike = {
    en = "{actor} strikes at {target}: {hits} {hits|hit|hits}\t{strike:dice}",
    de = "{actor} schlägt nach {target}: {hits} Treffer\t{strike:dice}",
    why = { en = "Each 5 or 6 is a hit.", de = "Jede 5 oder 6 ist ein Treffer." },
  },
  block = { en = "{target} blocks {blocks}\t{guard:dice}", de = "{target} blockt {blocks}\t{guard:dice}" },
  wound = {
    en = "{target} takes {amount} wound {amount|level|levels}\t{wounds} of {toughness}",
    de = "{target} erleidet {amount} {amount|Wundstufe|Wundstufen}\t{wounds} von {toughness}",
  },
  pool = { en = "pool", de = "Pool" },
  one_action = { en = "a turn holds one action", de = "ein Zug umfasst eine Handlung" },
  no_foe = { en = "{target} is no foe to strike", de = "{target} ist kein Gegner für einen Hieb" },
})

rules.help("action", {
  strike = { en = "Throws might and edge against the target's guard.", de = "Wirft Kraft und Schärfe gegen Deckung." },
  brace = { en = "Two more dice of guard until the next turn.", de = "Zwei Würfel mehr Deckung bis zum nächsten Zug." },
})
