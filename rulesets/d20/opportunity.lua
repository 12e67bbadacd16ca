-- Attacks of opportunity.
local conditions = require("d20.conditions")
local hooks = require("d20.hooks")

local opportunity = {}

-- The causes whose action suffers from the damage.
local DISTRACTED = { maneuvering = true, casting = true }

rules.field("combatant", "opportunities_taken", { type = "integer", default = 0, internal = true, reset = "turn" })
rules.field("combatant", "distractions", { type = "integer", list = true, internal = true, reset = "turn" })

---One between two of one's own turns.
---en: How many attacks of opportunity a combatant has.
---de: Wie viele Gelegenheitsangriffe ein Kämpfer hat.
---@param combatant Combatant
---@return integer
function rule.opportunities_per_round(combatant)
  return hooks.opportunities(combatant, 1)
end

---en: The weapon with which a combatant could take an opportunity now, if any.
---de: Die Waffe, mit der ein Kämpfer jetzt eine Gelegenheit nutzen könnte, falls er es kann.
---@param attacker Combatant
---@param provoker Combatant
---@return Entity?
function rule.opportunity_weapon(attacker, provoker)
  if attacker.opportunities == "never" or attacker.side == provoker.side then return nil end
  local weapon = rule.threatening_weapon(attacker, provoker)
  if not weapon or attacker.opportunities_taken >= rule.opportunities_per_round(attacker) then return nil end
  local state = conditions.of(attacker)
  if state.no_opportunities or state.blinded or rule.is_unseen(provoker, attacker) then return nil end
  if state.flat_footed and not hooks.reacts_flat_footed(attacker, false) then return nil end
  if grid.active() and rule.cover(attacker, provoker, false) then return nil end
  return weapon
end

rules.question("opportunity", {
  de = { "gelegenheit", "gelegenheitsangriff" },
  aliases = { "attack_of_opportunity", "opportunity_attack", "aoo" },
  key = "offer_opportunity",
  help = {
    en = "Whether to make an attack of opportunity. Unanswered, it is made.",
    de = "Ob man einen Gelegenheitsangriff ausführt. Ohne Antwort tut man es.",
  },
  answers = {
    yes = { de = { "ja", "angriff" }, aliases = { "attack", "take" }, key = "take_opportunity" },
    no = { de = { "nein", "verzichten" }, aliases = { "pass", "forgo" }, key = "forgo_opportunity" },
  },
  fields = {
    target = { de = "ziel", help = { en = "Who provokes it.", de = "Wer ihn provoziert." } },
    weapon = { de = "waffe" },
    cause = {
      de = "anlass",
      help = { en = 'What provokes it, such as "casting".', de = 'Was ihn provoziert, etwa "casting" beim Zaubern.' },
    },
    attacker = { de = "angreifer" },
  },
})

---en: Offers an attack of opportunity, and makes it.
---de: Bietet einen Gelegenheitsangriff an und führt ihn aus.
---@param attacker Combatant
---@param provoker Combatant
---@param cause string a text's key
function rule.opportunity_attack(attacker, provoker, cause)
  local weapon = provoker:standing() and rule.opportunity_weapon(attacker, provoker)
  if not weapon then return end
  local offer = { attacker = attacker, target = provoker, weapon = weapon, cause = cause }
  local answers = { message("take_opportunity", offer), message("forgo_opportunity") }
  if fight.choose(attacker, message("offer_opportunity", offer), answers, 1) ~= 1 then return end
  attacker.opportunities_taken = attacker.opportunities_taken + 1
  fight.emit("opportunity", offer)
  rule.strike(attacker, provoker, weapon, { reaction = true, provoked_by = cause, distracts = DISTRACTED[cause] })
end

---The enemies who are near enough to threaten a combatant.
---@param combatant Combatant
---@return Combatant[]
function opportunity.enemies_near(combatant)
  return fight.find(combatant, { side = "enemy", standing = true, within = combatant.horizon })
end

---Queues the attacks that an action provokes. What the action does must be queued after them.
---@param provoker Combatant
---@param cause string a text's key
---@param enemies? Combatant[] who may react; by default all who threaten
---@return boolean provoked
function opportunity.provoke(provoker, cause, enemies)
  if not hooks.provokes(provoker, true, cause) then return false end
  local provoked = false
  for _, enemy in ipairs(enemies or opportunity.enemies_near(provoker)) do
    if rule.opportunity_weapon(enemy, provoker) then
      provoked = true
      fight.step("opportunity_attack", enemy, provoker, cause)
    end
  end
  return provoked
end

---Queues what an attack provokes: a shot on a grid does, and a punch provokes its target.
---@param attacker Combatant
---@param target Combatant
---@param weapon Entity
---@param manner Manner
---@return boolean provoked
function opportunity.lower_guard(attacker, target, weapon, manner)
  if weapon.range or manner.hurled then return grid.active() and opportunity.provoke(attacker, "shooting") end
  return weapon == fight.item("unarmed") and opportunity.provoke(attacker, "punching", { target })
end

---Notes damage that disturbs the manoeuvre or the spell under way.
---@param victim Combatant
---@param amount integer
function opportunity.distract(victim, amount)
  if amount == 0 then return end
  local noted = victim.distractions
  noted[#noted + 1] = amount
  victim.distractions = noted
end

---Returns the damage that was noted, and forgets it.
---@param victim Combatant
---@return integer[]
function opportunity.take_distractions(victim)
  local noted = victim.distractions
  if #noted > 0 then victim.distractions = {} end
  return noted
end

return opportunity
