-- The grapple: taking hold, keeping it, and breaking free. One creature holds one other at most.
local aim = require("d20.aim")
local checks = require("d20.checks")
local conditions = require("d20.conditions")
local damage = require("d20.damage")
local features = require("d20.features")
local hooks = require("d20.hooks")
local lists = require("common.lists")
local maneuver = require("d20.maneuver")
local parameters = require("d20.parameters")
local reach = require("d20.reach")
local weapons = require("d20.weapons")

local grapple = {}

rules.field("combatant", "holding", { type = "combatant", internal = true })
rules.field("combatant", "held_by", { type = "combatant", internal = true })
rules.field("combatant", "kept_hold", { type = "flag", internal = true, reset = "turn" })

rules.condition("pinning", {
  de = "festhaltend",
  label = { en = "pinning a foe", de = "hält einen Gegner nieder" },
  help = {
    en = "Keeps a foe pinned, and has no Dex bonus meanwhile.",
    de = "Hält einen Gegner im Haltegriff und hat dabei keinen GE-Bonus.",
  },
  quiet = true,
  denies_dex = true,
})

---Ends the hold that a combatant has, if any.
---@param holder Combatant
function grapple.release(holder)
  local victim = holder.holding
  if not victim then return end
  holder.holding, victim.held_by = nil, nil
  holder:remove("pinning")
  holder:remove("grappled", victim)
  victim:remove("grappled", holder)
  victim:remove("pinned", holder)
end

---Ends any grapple that a combatant is in.
---@param combatant Combatant
function grapple.break_off(combatant)
  grapple.release(combatant)
  if combatant.held_by then grapple.release(combatant.held_by) end
end

---One who is neither grappled nor pinned any more is out of the grapple, and so is its partner.
---en: Frees the partner of one who is no longer grappled.
---de: Befreit den Partner von jemandem, der nicht mehr ringt.
---@param combatant Combatant
function rule.leave_grapple(combatant)
  if not combatant:has("grappled") and not combatant:has("pinned") then grapple.break_off(combatant) end
end

-- Who cannot act lets go, and nobody holds the dead.
rules.on("applied", function(event)
  local combatant = event.combatant
  if combatant:can_act() then return end
  if combatant:has("dead") then grapple.break_off(combatant) else grapple.release(combatant) end
end)

---en: Why a target cannot be grappled, if so.
---de: Warum ein Ziel nicht gepackt werden kann, falls es so ist.
---@param attacker Combatant
---@param target Combatant
---@return string? refusal its key
function rule.grapple_obstacle(attacker, target)
  if rule.is_immune(target, "grappled") then return "is_immune" end
  if attacker.holding and attacker.holding ~= target then return "holds_another" end
  if target.held_by and target.held_by ~= attacker then return "held_by_another" end
end

---+5 to keep a hold, and -4 for a humanoid whose hands are not both free.
---en: What counts on grapple checks alone.
---de: Was nur für Ringkampfwürfe zählt.
---@param attack Attack
---@return Sum
function rule.grapple_modifiers(attack)
  local attacker = attack.attacker
  local encumbered = attacker.type == "humanoid" and not attack.free
    and (weapons.is_manufactured(attacker.weapon) or attacker.shield > 0)
  return modifiers.sum()
    :add(attack.keeping and 5 or nil, "keeping_hold")
    :merge(features.modifiers(attacker, "grapple", attack))
    :add(encumbered and -4 or nil, "hands_full")
end

---@param holder Combatant
---@param victim Combatant
---@return boolean
local function is_close(holder, victim)
  return not grid.active() or (grid.steps(holder, victim) == 1 and grid.free(victim, victim.at))
end

---en: Whether there is a free cell beside a grappler for the one it takes hold of.
---de: Ob neben einem Ringer ein Feld für den Gepackten frei ist.
---@param holder Combatant
---@param victim Combatant
---@return boolean
function rule.has_room_to_hold(holder, victim)
  return is_close(holder, victim) or #grid.around(victim, holder, 1) > 0
end

---@param holder Combatant
---@param victim Combatant
local function pull_close(holder, victim)
  if is_close(holder, victim) then return end
  local cell = lists.best(grid.around(victim, holder, 1), function(cell) return -grid.distance(cell, victim) end)
  if not cell then return end
  victim.at = cell
  fight.emit("pulled", { actor = holder, target = victim, to = cell })
end

---@param holder Combatant
---@param victim Combatant
function grapple.take_hold(holder, victim)
  if holder.held_by == victim then
    victim.holding, holder.held_by = nil, nil
    fight.emit("reversal", { actor = holder, target = victim })
  end
  holder.holding, victim.held_by = victim, holder
  holder:apply("grappled", { data = victim })
  victim:apply("grappled", { data = holder })
  pull_close(holder, victim)
end

---@param holder Combatant
---@param victim Combatant
local function pin(holder, victim)
  victim:apply("pinned", { data = holder })
  if not victim:has("pinned") then return end
  victim:remove("grappled", holder)
  holder:apply("pinning")
end

---en: The cells that a grappler can drag the one it holds.
---de: Wie viele Felder ein Ringer den Gehaltenen mitziehen kann.
---@param holder Combatant
---@return integer cells
function rule.drag_speed(holder)
  return math.floor(rule.speed(holder) / 2)
end

---@param holder Combatant
---@param cell Point
---@return Path?
local function drag_path(holder, cell)
  local path = grid.path(holder, { to = cell, through = "friends", limit = rule.drag_speed(holder) })
  return path and path.arrives and path or nil
end

---@param holder Combatant
---@param victim Combatant
---@param cell? Point
local function drag(holder, victim, cell)
  fight.emit("dragged", { actor = holder, target = victim, to = cell })
  if not cell then return end
  holder.at = cell
  pull_close(holder, victim)
end

---The weapon that hurts in a hold: a natural one that holds on, else whatever needs one hand at most.
---@param holder Combatant
---@param named Entity?
---@return Entity
local function close_weapon(holder, named)
  if named then return named end
  local naturals, hand = weapons.naturals(holder), holder.weapon
  local usable = hand ~= weapons.unarmed() and hand.grip ~= "two" and not hand.range and hand
  local holding = lists.find(naturals, function(weapon) return hooks.holds_on(weapon, false) end)
  return holding or usable or naturals[1] or weapons.unarmed()
end

---Success takes or keeps the hold; one who keeps it may also pin, hurt or drag. Failure to keep it ends it.
---en: What a grapple check does, by its margin.
---de: Was ein Ringkampfwurf bewirkt, je nach Abstand zur KMV.
---@param attack Attack
---@param margin integer
---@return integer?
function rule.grapple_effect(attack, margin)
  local holder, victim = attack.attacker, attack.target
  if margin < 0 then return attack.keeping and grapple.release(holder) or nil end
  if holder.holding ~= victim then
    if not rule.has_room_to_hold(holder, victim) then
      return fight.emit("no_room_to_hold", { actor = holder, target = victim })
    end
    grapple.take_hold(holder, victim)
  end
  holder.kept_hold = true
  local dealt = 0
  if attack.pin then pin(holder, victim) end
  if attack.move then drag(holder, victim, attack.to) end
  if attack.damage then
    dealt = damage.deal(aim.attack(holder, victim, attack.hurts_with, {
      nonlethal = attack.nonlethal, lethal = attack.lethal, flanking = attack.flanking,
    }))
  end
  return hooks.grapple_won(holder, dealt, victim, attack)
end

---@param actor Combatant
---@param action Action
---@return Message?
local function bad_drag(actor, action)
  if not grid.active() then return action.to and refusal("no_grid") end
  if not action.to or not action.move then return refusal("needs_destination") end
  if drag_path(actor, action.to) then return nil end
  return refusal("no_way", { actor = actor, to = action.to, feet = rule.drag_speed(actor) * reach.CELL })
end

---@param actor Combatant
---@param action Action
---@param plan Plan
---@return Message?
local function possible(actor, action, plan)
  local aims = #lists.filter({ "pin", "damage", "move" }, function(flag) return action[flag] end)
  if aims > 1 or (not action.damage and (action.with or action.lethal or action.nonlethal)) then
    return refusal("one_grapple_aim")
  end
  if aims == 1 and actor.holding ~= action.target then
    return refusal("not_holding", { actor = actor, target = action.target })
  end
  local weapon = action.with
  if weapon and (weapon.grip == "two" or weapon.range) then
    return refusal("needs_both_hands", { actor = actor, weapon = weapon })
  end
  return weapon and weapons.unusable(actor, weapon)
    or (action.move or action.to) and bad_drag(actor, action)
    or maneuver.possible(actor, action, plan)
end

local p = parameters

rules.action("grapple", {
  de = { "Ringkampf", "ringen" },
  help = {
    en = "Takes hold of the target. The hold must be kept each turn, at +5, and then may `pin`, `damage` or `move`.",
    de = "Packt das Ziel. Der Griff muss in jedem Zug erneuert werden, mit +5, und erlaubt dann `haltegriff`, `schaden` oder `bewegen`.",
  },
  cost = "standard",
  args = { p.target },
  options = p.list(
    p.new("pin", { "Haltegriff", "festhalten" }, "flag", "Pins the one who is held.",
      "Nimmt den Gehaltenen in den Haltegriff."),
    p.new("damage", "Schaden", "flag", "Hurts the one who is held.", "Fügt dem Gehaltenen Schaden zu."),
    p.new("move", "bewegen", "flag", "Drags the one who is held, at half speed.",
      "Zerrt den Gehaltenen mit halber Bewegungsrate mit."),
    p.to, p.with, p.bonus, p.lethal, p.nonlethal, p.stances, p.flanking),
  possible = possible,
  perform = function(actor, action)
    maneuver.perform(actor, action, {
      keeping = actor.holding == action.target or nil,
      hurts_with = action.damage and close_weapon(actor, action.with) or nil,
    })
  end,
})

rules.action("release", {
  de = "loslassen",
  help = {
    en = "Lets go of the one who is held, as a free action.",
    de = "Lässt den Gehaltenen los; eine freie Aktion.",
  },
  cost = "free",
  allowed = function(actor) return not actor.holding and refusal("holds_nobody", { actor = actor }) or nil end,
  perform = function(actor)
    fight.emit("release", { actor = actor, target = actor.holding })
    grapple.release(actor)
  end,
})

---Rolls the better of CMB and Escape Artist against a captor's CMD.
---@param victim Combatant
---@param holder Combatant
---@param bonus integer
---@return boolean success
function grapple.struggle(victim, holder, bonus)
  local attempt = aim.attack(victim, holder, weapons.unarmed(), { maneuver = "escape", bonus = bonus })
  attempt.flanking = false
  local force = modifiers.sum():add(features.for_roll(victim, "cmb"), "cmb"):merge(rule.attack_modifiers(attempt))
  local skill = rule.skill_bonus(victim, "escape_artist"):add(bonus, "game_master")
  local nimble = skill.total > force.total
  local roll = maneuver.roll(attempt, nimble and skill or force, nimble)
  checks.record(roll)
  return roll.success
end

---Success frees both. Whom nobody holds tries to escape from the condition that binds it.
---en: Rolls to break free of a grapple.
---de: Würfelt die Befreiung aus einem Ringkampf.
---@param victim Combatant
---@param bonus integer
function rule.escape(victim, bonus)
  local holder = victim.held_by
  if not holder then return rules.conditions[conditions.of(victim).escape].escape(victim, bonus) end
  if grapple.struggle(victim, holder, bonus) then grapple.release(holder) end
end

rules.action("escape", {
  de = "befreien",
  help = {
    en = "A standard action: the better of CMB and Escape Artist against the holder's CMD. It also tears webs and beats out flames.",
    de = "Eine Standard-Aktion: das Bessere aus KMB und Entfesselungskunst gegen die KMV des Haltenden. Hilft auch gegen Netze und Flammen.",
  },
  cost = function(actor) return actor.held_by and "standard" or hooks.escape_cost(actor, "standard") end,
  options = { p.bonus },
  possible = function(actor)
    return not (actor.held_by or conditions.of(actor).escape) and refusal("not_held", { actor = actor }) or nil
  end,
  perform = function(actor, action) fight.step("escape", actor, action.bonus or 0) end,
})

rules.texts({
  no_room_to_hold = {
    en = "{actor} has no room to pull {target} close, and loses the hold",
    de = "{actor} hat keinen Platz, um {target} heranzuziehen, und verliert den Griff",
  },
})

return grapple
