-- Trip, disarm, sunder, bull rush and overrun. Each effect gets the margin by which the roll beat the CMD:
-- 0 or more on a success, negative on a failure. It returns the damage that it dealt, if any.
local aim = require("d20.aim")
local charge = require("d20.charge")
local damage = require("d20.damage")
local economy = require("d20.economy")
local grapple = require("d20.grapple")
local hooks = require("d20.hooks")
local maneuver = require("d20.maneuver")
local parameters = require("d20.parameters")
local weapons = require("d20.weapons")

---en: Whether a trip or a disarm fails by enough to turn on its maker.
---de: Ob Zu-Fall-Bringen oder Entwaffnen so weit misslingt, dass es den Angreifer trifft.
---@param margin integer
---@return boolean
function rule.backfires(margin)
  return margin <= -10
end

---en: What a trip does, by its margin.
---de: Was Zu-Fall-Bringen bewirkt, je nach Abstand zur KMV.
---@param attack Attack
---@param margin integer
function rule.trip_effect(attack, margin)
  if margin >= 0 then return attack.target:apply("prone") end
  if attack.free or not rule.backfires(margin) then return end
  fight.emit("backfire", { actor = attack.attacker })
  local weapon = attack.weapon
  if hooks.saves_footing(weapon, false) and weapon == attack.attacker.weapon and weapons.is_manufactured(weapon) then
    rule.drop_weapon(attack.attacker)
  else
    attack.attacker:apply("prone")
  end
end

rules.question("keep_weapon", {
  de = { "waffe_behalten", "entwaffnen" },
  aliases = "disarm",
  key = "offer_weapon",
  help = {
    en = "Whether to keep a weapon that one has taken with empty hands.",
    de = "Ob man eine Waffe behält, die man jemandem mit bloßen Händen abgenommen hat.",
  },
  answers = {
    yes = { de = { "ja", "behalten" }, aliases = "keep", key = "keep_weapon" },
    no = { de = { "nein", "fallenlassen" }, aliases = "drop", key = "let_weapon_fall" },
  },
  fields = { weapon = { de = "waffe" }, actor = { de = "handelnder" } },
})

---One who disarms with empty hands may keep the weapon.
---@param attacker Combatant
---@param weapon Entity
local function offer_spoils(attacker, weapon)
  local offer = { actor = attacker, weapon = weapon }
  local default = hooks.hands_are_weapons(attacker, false) and 2 or 1
  local answers = { message("keep_weapon", offer), message("let_weapon_fall", offer) }
  if fight.choose(attacker, message("offer_weapon", offer), answers, default) == 1 then
    rule.take_weapon(attacker, weapon)
  end
end

---en: What a disarm does, by its margin.
---de: Was Entwaffnen bewirkt, je nach Abstand zur KMV.
---@param attack Attack
---@param margin integer
function rule.disarm_effect(attack, margin)
  local attacker, prize = attack.attacker, attack.target.weapon
  if margin >= 0 then
    rule.drop_weapon(attack.target)
    if prize.dropped and attacker.weapon == weapons.unarmed() and not attack.weapon.natural then
      offer_spoils(attacker, prize)
    end
  elseif rule.backfires(margin) and attack.weapon == attacker.weapon and weapons.is_manufactured(attack.weapon) then
    fight.emit("backfire", { actor = attacker })
    rule.drop_weapon(attacker)
  end
end

---en: Whether a blow harms an object: nonlethal damage does not.
---de: Ob ein Schlag einem Gegenstand schadet: nichttödlicher Schaden nicht.
---@param attack Attack whose damage is rolled
---@return boolean
function rule.harms_objects(attack)
  return not attack.hurts[1].nonlethal
end

---The weapon in the target's hand takes the damage, less its hardness.
---en: What a sunder does, by its margin.
---de: Was Zerschmettern bewirkt, je nach Abstand zur KMV.
---@param attack Attack
---@param margin integer
---@return integer?
function rule.sunder_effect(attack, margin)
  local object = attack.target.weapon
  if margin < 0 or not weapons.is_manufactured(object) then return nil end
  damage.roll(attack)
  local rolled = attack.tally.total
  damage.tell(attack, rolled)
  local before, dealt = object.hp, rule.harms_objects(attack) and math.max(0, rolled - object.hardness) or 0
  object.hp = before - dealt
  if dealt > 0 then weapons.assess(object) end
  fight.emit("sundered", {
    target = attack.target, weapon = object, hardness = object.hardness, amount = dealt,
    before = before, after = object.hp, broken = object.broken, destroyed = object.destroyed,
  })
  return dealt
end

---The cells that a mover reaches, one by one, in the direction from the attacker to its target.
---@param attack Attack
---@param mover Combatant
---@return fun(count: integer): Point
local function onward(attack, mover)
  local target = attack.target
  local origin = mover.at --[[@as Point]]
  local behind = grid.beyond(attack.attacker, target)
  local dx, dy = behind.x - target.at.x, behind.y - target.at.y
  return function(count) return grid.point(origin.x + count * dx, origin.y + count * dy) end
end

---en: How many cells a bull rush pushes.
---de: Wie viele Felder ein Ansturm zurückdrängt.
---@param margin integer
---@return integer cells
function rule.push_distance(_, margin)
  return 1 + math.floor(margin / 5)
end

---The target is pushed straight back, until a wall or a creature stops it. It provokes nothing.
---en: What a bull rush does, by its margin.
---de: Was ein Ansturm bewirkt, je nach Abstand zur KMV.
---@param attack Attack
---@param margin integer
function rule.bull_rush_effect(attack, margin)
  if margin < 0 then return end
  local target, cells = attack.target, rule.push_distance(attack.target, margin)
  if grid.active() then
    local cell_at, pushed = onward(attack, target), 0
    while pushed < cells and grid.free(target, cell_at(pushed + 1)) do pushed = pushed + 1 end
    target.at, cells = cell_at(pushed), pushed
  end
  fight.emit(cells > 0 and "pushed" or "not_pushed", { target = target, cells = cells, to = target.at })
  if cells > 0 then grapple.break_off(target) end
end

---The first free cell behind the target, unless a wall or another creature is in the way.
---@param attack Attack
---@return Point?
local function far_side(attack)
  local attacker, target = attack.attacker, attack.target
  local cell_at, entered = onward(attack, attacker), false
  for count = 1, grid.steps(attacker, target) + attacker.space + target.space do
    local square = grid.placed(attacker, cell_at(count))
    if grid.ground(square) == "wall" then return nil end
    local inside = grid.steps(square, target) == 0
    if entered and not inside then return grid.free(attacker, cell_at(count)) and cell_at(count) or nil end
    entered = inside
  end
end

---en: Whether one is fit to overrun: the prone only crawl.
---de: Ob man überrennen kann: Liegende kriechen nur.
---@param attacker Combatant
---@return boolean
function rule.can_overrun(attacker)
  return not attacker:has("prone")
end

---en: Whether an overrun knocks its target down: by a margin of 5 or more.
---de: Ob Überrennen das Ziel zu Boden wirft: ab einem Vorsprung von 5.
---@param margin integer
---@return boolean
function rule.overrun_topples(margin)
  return margin >= 5
end

---The attacker passes through the target, and may knock it down.
---en: What an overrun does, by its margin.
---de: Was Überrennen bewirkt, je nach Abstand zur KMV.
---@param attack Attack
---@param margin integer
function rule.overrun_effect(attack, margin)
  if margin < 0 then return end
  local cell = grid.active() and far_side(attack) or nil
  if cell then attack.attacker.at = cell end
  fight.emit("passes_through", { actor = attack.attacker, target = attack.target, to = cell })
  if rule.overrun_topples(margin) then attack.target:apply("prone") end
end

local p = parameters

---Declares a manoeuvre that takes the place of an attack.
---@param name string
---@param word Word
local function with_weapon(name, word)
  rules.action(name, {
    de = word.de,
    help = word.help,
    cost = "standard",
    args = { p.target },
    options = p.list(p.with, p.bonus, p.stances, p.defensively, p.flanking),
    possible = maneuver.possible,
    allowed = function(actor, action) return aim.hampered(actor, maneuver.weapon(actor, action)) end,
    perform = function(actor, action) maneuver.perform(actor, action) end,
  })
end

local charging = p.new("charging", "stürmend", "flag", "At the end of a charge, at +2.",
  "Am Ende eines Sturmangriffs, mit +2.")

---Declares a manoeuvre that is made with the whole body, also at the end of a charge.
---@param name string
---@param word Word
local function with_body(name, word)
  rules.action(name, {
    de = word.de,
    help = word.help,
    cost = function(actor, action) return action.charging and economy.full_or_restricted(actor) or "standard" end,
    moves = function(action) return action.charging or name == "overrun" end,
    args = { p.target },
    options = p.list(p.bonus, p.stances, p.defensively, p.flanking, charging),
    plans = function(_, action, plan)
      if action.charging or name == "overrun" then plan.from = nil end
    end,
    possible = maneuver.possible,
    allowed = function(actor, action)
      if name == "overrun" and not rule.can_overrun(actor) then
        return refusal("hindered", { actor = actor, condition = "prone" })
      end
      return action.charging and charge.impossible(actor, action, weapons.unarmed()) or nil
    end,
    perform = function(actor, action)
      if action.charging then charge.rush(actor, weapons.unarmed(), action.target) end
      maneuver.perform(actor, action, { charge = action.charging })
    end,
  })
end

with_weapon("trip", {
  de = "zu_Fall_bringen",
  help = {
    en = "A manoeuvre that knocks the target prone. Failing by 10 or more fells the attacker.",
    de = "Ein Kampfmanöver, das das Ziel zu Boden wirft. Wer um 10 oder mehr scheitert, stürzt selbst.",
  },
})
with_weapon("disarm", {
  de = "entwaffnen",
  help = {
    en = "A manoeuvre that makes the target drop its weapon. Failing by 10 or more costs one's own.",
    de = "Ein Kampfmanöver, das dem Ziel die Waffe aus der Hand schlägt. Wer um 10 oder mehr scheitert, verliert die eigene.",
  },
})
with_weapon("sunder", {
  de = "zerschmettern",
  help = {
    en = "A manoeuvre that damages the weapon in the target's hand.",
    de = "Ein Kampfmanöver, das die Waffe in der Hand des Ziels beschädigt.",
  },
})
with_body("bull_rush", {
  de = "Ansturm",
  help = {
    en = "A manoeuvre that pushes the target back one cell, and one more for each 5 over its CMD.",
    de = "Ein Kampfmanöver, das das Ziel ein Feld zurückdrängt, und je 5 über seiner KMV ein weiteres.",
  },
})
with_body("overrun", {
  de = "überrennen",
  help = {
    en = "A manoeuvre that passes through the target, and by 5 or more knocks it prone.",
    de = "Ein Kampfmanöver, das durch das Ziel hindurchführt und es ab 5 über der KMV umwirft.",
  },
})
