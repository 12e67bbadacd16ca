local aim = require("d20.aim")
local captive = require("d20.powers.captive")
local checks = require("d20.checks")
local damage = require("d20.damage")
local defences = require("d20.powers.defences")
local grapple = require("d20.grapple")
local lines = require("d20.tactic.lines")
local lists = require("common.lists")
local maneuver = require("d20.maneuver")
local powers = require("d20.powers")
local weapons = require("d20.weapons")
local worth = require("d20.tactic.worth")

rules.field("ability", "inner_ac", {
  de = "innere_rk", type = "integer",
  help = {
    en = "For `swallow_whole`: the AC from within; by default 10 + half the natural armour.",
    de = "Für `Verschlingen`: die RK von innen; ohne Angabe 10 + halbe natürliche Rüstung.",
  },
})
rules.field("ability", "inner_hp", {
  de = "innere_tp", type = "integer", min = 1,
  help = {
    en = "For `swallow_whole`: the damage that cuts a way out; by default a tenth of the hit points.",
    de = "Für `Verschlingen`: der Schaden, der einen Ausweg schneidet; ohne Angabe ein Zehntel der Trefferpunkte.",
  },
})

-- What a victim has cut so far, and whether a swallower has a hole in it.
rules.field("combatant", "cut", { type = "integer", default = 0, internal = true, reset = "fight" })
rules.field("combatant", "cut_open", { type = "flag", internal = true, reset = "fight" })

---@param weapon Entity
---@return boolean
local function cuts(weapon)
  local types = weapon.type
  return weapon.kind == "weapon" and not weapon.range and (weapon.grip == "light" or weapon.natural ~= nil)
    and (lists.contains(types, "slashing") or lists.contains(types, "piercing") or #types == 0)
end

captive.declare("swallowed", {
  continuous_damage = true,
  de = "verschlungen", implies = { "grappled" }, disables = 90,
  help = {
    en = "Takes damage each round. A light blade cuts a way out, and `escape` leads back into the mouth.",
    de = "Erleidet jede Runde Schaden. Eine leichte Klinge schneidet einen Ausweg, und `befreien` führt zurück ins Maul.",
  },
  escape = function(victim, bonus)
    local captivity = victim.captivity
    if not captivity or not grapple.struggle(victim, captivity.source, bonus) then return end
    captive.release(victim)
    if not captivity.source.holding then grapple.take_hold(captivity.source, victim) end
  end,
  hooks = {
    shelter = function(victim, key, attacker) return attacker ~= victim and "total_cover" or key end,
    obstacle = function(victim, key, target, means)
      local inside = victim.captivity and target == victim.captivity.source
      return not inside and "total_cover" or means.kind == "weapon" and means ~= weapons.unarmed() and not cuts(means) and "too_near" or key
    end,
    defence = function(victim, usual)
      local captivity = victim.captivity
      if not captivity then return usual end
      return modifiers.sum():add(captivity.power.inner_ac or (10 + math.floor(captivity.source.natural / 2)), "inner_ac")
    end,
    hit = function(victim, attack, dealt)
      local captivity = victim.captivity
      if not captivity or not cuts(attack.weapon) then return end
      victim.cut = victim.cut + dealt
      if victim.cut < (captivity.power.inner_hp or math.ceil(captivity.source.max_hp / 10)) then return end
      fight.emit("cuts_free", { actor = victim, target = captivity.source })
      victim.cut, captivity.source.cut_open = 0, true
      captive.release(victim)
    end,
    plan = function(victim, choice)
      local blade = lists.find(weapons.carried(victim), cuts)
      choice.line = blade and victim.captivity and lines.first(victim, { lines.attack("attack", victim, victim.captivity.source, blade) })
        or lines.first(victim, { { name = "escape" } })
      choice.known = nil
    end,
  },
})

powers.declare("ability", "swallow_whole", {
  de = "Verschlingen",
  help = {
    en = "A grapple check swallows the smaller foe whom it holds, with the damage of its bite. Give it the `damage` of each round.",
    de = "Ein Ringkampfwurf verschlingt den gehaltenen kleineren Gegner, mit dem Schaden des Bisses. Ergänze den `schaden` jeder Runde.",
  },
  smaller = 1, type = { "bludgeoning" },
  refuse = function(source, power, action)
    local prey = action.targets and action.targets[1] or source.holding
    if not source.holding or source.kept_hold then return refusal("holds_nobody", { actor = source }) end
    if prey ~= source.holding then return refusal("not_holding", { actor = source, target = prey }) end
    if source.cut_open or not defences.fits(source, power, prey) then return refusal("cannot_affect", { power = power, target = prey }) end
  end,
  victims = function(source) return { source.holding } end,
  aims = function(source) return { source.holding and { targets = { source.holding } } or nil } end,
  worth = function(source, target, power, usual)
    return rule.armed_threat(source) + 2 * usual + worth.of_disabling(source, power, target, 70)
  end,
  resolve = function(source, power, victims)
    local prey = victims[1]
    local attack = aim.attack(source, prey, weapons.unarmed(), { maneuver = "grapple", keeping = true })
    local roll = maneuver.roll(attack, rule.maneuver_bonus(attack))
    local bite = lists.find(source.weapons, function(weapon) return weapon.grab end) or weapons.chosen(source)
    checks.record(roll, roll.success and damage.deal(aim.attack(source, prey, bite, {})) or 0)
    grapple.release(source)
    if roll.success then captive.take(source, power, prey, "swallowed") end
  end,
})

rules.texts({
  inner_ac = { en = "from within", de = "von innen" },
  cuts_free = { en = "{actor} cuts a way out of {target}", de = "{actor} schneidet sich aus {target} heraus" },
})
