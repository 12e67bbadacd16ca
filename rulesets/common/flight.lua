-- Running away. The game supplies an action `flee`, which applies `fleeing`, and
-- `rule.can_catch(enemy, fleer)`, which is asked on a grid only.

-- Marks the flight of an earlier turn, which ends with this turn unless `flee` renews it.
local EARLIER = "earlier"

---One who flees gets away unless an enemy can reach it in a turn. Without a grid nobody can.
---@param fleer Combatant
---@return boolean
function rule.escapes(fleer)
  if not grid.active() then return true end
  for _, enemy in ipairs(fight.find(fleer, { side = "enemy", standing = true })) do
    if enemy:can_act() and rule.can_catch(enemy, fleer) then return false end
  end
  return true
end

rules.condition("fleeing", {
  de = { "fliehend", "flüchtend" },
  quiet = true,
  help = {
    en = "Running away. Whoever is out of every enemy's reach as its turn begins is gone. Any other action ends the flight.",
    de = "Auf der Flucht. Wen zu Beginn seines Zuges kein Gegner einholen kann, der ist entkommen. Jede andere Handlung beendet die Flucht.",
  },
  turn_start = function(fleer)
    fleer:remove("fleeing")
    if not fleer:can_act() then return end
    if rule.escapes(fleer) then
      fleer:apply("gone")
    else
      fleer:apply("fleeing", { data = EARLIER })
    end
  end,
  turn_end = function(fleer) fleer:remove("fleeing", EARLIER) end,
})

rules.condition("gone", {
  de = { "entkommen", "fort" },
  acts = false,
  fights = false,
  turns = false,
  blocks = false,
  present = false,
  help = {
    en = "Has left the fight alive: gets no turns and is no target.",
    de = "Hat den Kampf lebend verlassen: kommt nicht mehr zum Zug und ist kein Ziel.",
  },
})

rules.on("fight_end", function()
  for _, combatant in ipairs(fight.combatants()) do combatant:remove("fleeing") end
end)

rules.help("rule", {
  escapes = {
    en = "Whether one who flees gets away: no enemy can reach it in a turn. Without a grid it always does.",
    de = "Ob die Flucht gelingt: Kein Gegner kann den Fliehenden in einem Zug erreichen. Ohne Raster gelingt sie immer.",
  },
})
