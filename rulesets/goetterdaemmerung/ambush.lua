-- Attacks from hiding.
local lists = require("common.lists")

local ambush = {}

-- Marks the hiding of one who has slipped away in the fight, and was not lying in wait before it.
local SLIPPED_AWAY = "slipped away"

rules.field("combatant", "has_ambushed", { type = "flag", internal = true, reset = "fight" })

rules.condition("hidden", {
  de = "verborgen",
  help = {
    en = "The next attack is an ambush, and ends the hiding.",
    de = "Der nächste Angriff ist ein Hinterhalt und beendet das Versteck.",
  },
  applied = function(bearer) bearer.hidden = true end,
  removed = function(bearer) bearer.hidden = false end,
})

---en: Makes the condition `hidden` follow the flag.
---de: Gleicht den Zustand `verborgen` dem Merkmal an.
---@param combatant Combatant
function rule.check_hiding(combatant)
  if combatant.hidden then combatant:apply("hidden") else combatant:remove("hidden") end
end

---en: Either roll of an ambush: d20 + stealth, or d20 + awareness.
---de: Einer der Würfe eines Hinterhalts: W20 + Heimlichkeit oder W20 + Aufmerksamkeit.
---@param combatant Combatant
---@param ability "stealth"|"awareness"
---@return integer total
function rule.ambush_roll(combatant, ability)
  local bonus = modifiers.sum():add(combatant[ability], ability .. "_value"):include(combatant, ability)
  local total = dice.roll(combatant, ability, "d20", bonus.total) + bonus.total
  fight.emit(ability, { combatant = combatant, bonus = bonus, total = total })
  return total
end

---en: Whether a target notices a hidden attacker: its awareness roll is at least the stealth roll.
---de: Ob ein Ziel den verborgenen Angreifer bemerkt: Sein Aufmerksamkeitswurf erreicht den Heimlichkeitswurf.
---@param target Combatant
---@param attacker Combatant
---@return boolean
function rule.notices(target, attacker)
  local stealth = rule.ambush_roll(attacker, "stealth")
  return rule.ambush_roll(target, "awareness") >= stealth
end

---Once a mortal has attacked from ambush, it cannot regain surprise in that fight.
---en: Whether a combatant may hide or take someone unaware: a mortal only until its first ambush.
---de: Ob sich jemand verstecken oder überraschen darf: Sterbliche nur bis zum ersten Hinterhalt.
---@param combatant Combatant
---@param has_ambushed boolean
---@return boolean
function rule.may_ambush(combatant, has_ambushed)
  return not has_ambushed or combatant.hero
end

---@param actor Combatant
function ambush.hide(actor)
  fight.emit("hides", { actor = actor })
  actor:apply("hidden", { data = not actor:has("hidden") and SLIPPED_AWAY or nil })
end

---Nobody is unaware of the one whom they are striking at.
---en: Whether an attack on one who is hidden ends the hiding: if that came from the action `hide`.
---de: Ob ein Angriff auf einen Verborgenen dessen Versteck beendet: wenn es von der Handlung `verstecken` stammt.
---@param target Combatant
---@return boolean
function rule.is_found(target)
  return lists.contains(target:data("hidden"), SLIPPED_AWAY)
end

---Ends the hiding of one who is attacked, with a weapon or a spell.
---@param target Combatant
function ambush.flush_out(target)
  if target:has("hidden") and rule.is_found(target) then target:remove("hidden") end
end

---Settles whether an attack takes its target unaware. Either way the attacker is no longer hidden.
---@param attack Attack
---@return boolean
function ambush.spring(attack)
  local attacker, target = attack.attacker, attack.target
  if not attack.unaware and not attacker:has("hidden") then return false end
  local unaware = attack.unaware or not rule.notices(target, attacker)
  fight.emit("ambush", { attacker = attacker, target = target, unaware = unaware })
  attacker.has_ambushed = true
  attacker:remove("hidden")
  return unaware
end

---Refuses a line that hides or takes someone unaware after the actor's surprise is spent, even by this very line.
---@param actor Combatant
---@param actions Action[]
---@return Message?
function ambush.check_line(actor, actions)
  local spent, hides, attacked = false, false, false
  for _, action in ipairs(actions) do
    if action.name == "hide" or action.unaware then
      spent = spent or actor.has_ambushed or attacked and actor:has("hidden")
      if not rule.may_ambush(actor, spent) then return refusal("surprise_spent", { actor = actor }) end
    end
    hides = hides or action.name == "hide"
    if rules.actions[action.name].attacks then
      attacked = true
      spent = spent or hides or action.unaware or false
    end
  end
  return nil
end

return ambush
