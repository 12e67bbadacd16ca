-- Those who are down but will get up again, and whose side is not beaten yet.
local hooks = require("d20.hooks")

-- One who stays down for longer than this many rounds is at its foes' mercy, and counts as beaten.
local PATIENCE = 10

rules.condition("recovering", {
  de = "erholend", quiet = true, beaten = false,
  label = { en = "about to rise", de = "kurz vor dem Erwachen" },
  help = {
    en = "Unconscious, but up again within 10 rounds. The fight is not over meanwhile.",
    de = "Bewusstlos, aber binnen 10 Runden wieder auf den Beinen. So lange ist der Kampf nicht vorbei.",
  },
})

---en: Whether one who is unconscious will be up again within 10 rounds.
---de: Ob ein Bewusstloser binnen 10 Runden wieder aufsteht.
---@param creature Combatant
---@return boolean
function rule.will_rise(creature)
  if creature:has("dead") or not creature:has("unconscious") or creature:has("petrified") then return false end
  if creature:has("dismissed") then return false end
  local healing = hooks.healing_to_come(creature, 0)
  if healing > 0 then
    local lacking = creature.nonlethal - creature.hp
    if lacking > 0 then return lacking <= PATIENCE * healing end
  end
  return (timeline.remaining(creature, "unconscious") or math.huge) <= PATIENCE
end

local DECIDING = { unconscious = true, dead = true, dying = true, stable = true, petrified = true, dismissed = true }

---Wounds put their condition on anew whenever they change.
---@param event {combatant: Combatant, condition: string}
local function reconsider(event)
  if not DECIDING[event.condition] then return end
  local creature = event.combatant
  local rises = rule.will_rise(creature)
  if rises == creature:has("recovering") then return end
  if rises then creature:apply("recovering") else creature:remove("recovering") end
end

rules.on("applied", reconsider)
rules.on("applied_again", reconsider)
rules.on("removed", reconsider)
