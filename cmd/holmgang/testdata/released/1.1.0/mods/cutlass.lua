-- Cutlass: cards for initiative, dice that explode, and one chance a round to duck.
--
-- Each round everyone draws from a deck of cards numbered from 1, and the highest acts first. A slash throws the
-- attacker's skill die, and deals what it beats 3 by. Its target may duck: that takes its own die off the slash.

rules.game({
  title = { en = "Cutlass", de = "Entermesser" },
  help = { en = "Cards for initiative, exploding dice and a reaction.", de = "Karten für die Initiative, explodierende Würfel und eine Reaktion." },
  clock = "round", health = "grit",
})

local DECK_SIZE, TO_BEAT = 12, 3

rules.field("combatant", "skill", { de = "können", type = "dice", default = "d6!" })
rules.field("combatant", "grit", { de = "mumm", type = "integer", default = 8 })
rules.field("combatant", "card", { de = "karte", type = "integer", default = 0, readonly = true, reset = "fight" })
rules.field("combatant", "ducked", { de = "geduckt", type = "flag", readonly = true, reset = "round" })
rules.field("fight", "deck", { de = "stapel", type = "integer", list = true, reset = "fight" })
rules.purposes({ card = { de = "karte" }, slash = { de = "hieb" }, duck = { de = "ducken" } })
rules.condition("beaten", { de = "geschlagen", turns = false })

---@param combatants Combatant[]
function rule.begin_fight(combatants)
  for _, combatant in ipairs(combatants) do timeline.schedule(combatant, 1) end
end

---The deck is shuffled only when it cannot go round, so a sharp player can count the cards.
---@param hands integer
---@return integer[]
local function deck_for(hands)
  local deck = fight.deck
  if #deck >= hands then return deck end
  for card = 1, math.max(DECK_SIZE, hands) do deck[card] = card end
  fight.emit("shuffled")
  return deck
end

function rule.begin_time()
  local standing = fight.combatants({ standing = true })
  local deck = deck_for(#standing)
  for _, combatant in ipairs(standing) do
    combatant.card = table.remove(deck, dice.roll(combatant, "card", "d" .. #deck))
    fight.emit("draws", { combatant = combatant, card = combatant.card })
  end
  fight.deck = deck
  table.sort(standing, function(a, b) return a.card > b.card end)
  for _, combatant in ipairs(standing) do timeline.place(combatant, "last") end
end

---@param _ Combatant
---@param actions Action[]
---@param continued boolean
---@return Message?
function rule.turn_allowed(_, actions, continued)
  if continued or #actions > 1 then return refusal("one_action") end
end

rules.question("duck", {
  de = "ducken",
  help = { en = "Whether to duck a slash of so much `harm`.", de = "Ob man sich unter einem Hieb mit so viel `harm` duckt." },
  answers = { yes = { de = "ja" }, no = { de = "nein" } },
})

---The reaction: what a target takes off a slash.
---@param target Combatant
---@param harm integer
---@return integer
function rule.ducks(target, harm)
  if target.ducked or not target:can_act() then return 0 end
  local question = message("duck", { target = target, harm = harm })
  if fight.choose(target, question, { message("yes"), message("no") }, 1) ~= 1 then return 0 end
  target.ducked = true
  local total = dice.roll(target, "duck", target.skill)
  fight.emit("ducks", { target = target, total = total })
  return total
end

rules.action("pass", { de = "passen" })

rules.action("slash", {
  de = "hieb",
  help = { en = "Deals what the skill die beats 3 by.", de = "Verursacht, was der Würfel über 3 liegt." },
  args = { { "target", de = "ziel", type = "combatant" } },
  perform = function(actor, action)
    local target, total = action.target, dice.roll(actor, "slash", actor.skill)
    fight.emit("slashes", { actor = actor, target = target, total = total, against = TO_BEAT })
    local harm = total > TO_BEAT and math.max(0, total - TO_BEAT - rule.ducks(target, total - TO_BEAT)) or 0
    fight.result({ actor = actor, target = target, attack = true, total = total, against = TO_BEAT, success = harm > 0, damage = harm })
    if harm == 0 then return end
    target.grit = target.grit - harm
    fight.count_damage(actor, target, harm)
    fight.emit("bleeds", { target = target, harm = harm, grit = target.grit })
    if target.grit <= 0 then target:apply("beaten") end
  end,
})

---@param actor Combatant
---@return Action[]?
function rule.tactic(actor)
  local foe = fight.find(actor, { side = "enemy", standing = true, order = "weakest", limit = 1 })[1]
  return foe and { { name = "slash", target = foe } }
end

rules.texts({
  shuffled = { en = "The deck is shuffled.", de = "Der Stapel wird gemischt." },
  draws = { en = "{combatant} draws the {card}", de = "{combatant} zieht die {card}" },
  slashes = {
    en = "{actor} slashes at {target}\t{slash:dice} = {total} against {against}",
    de = "{actor} schlägt nach {target}\t{slash:dice} = {total} gegen {against}",
  },
  duck = { en = "Does {target} duck a slash of {harm}?", de = "Duckt sich {target} unter einem Hieb von {harm}?" },
  yes = { en = "yes", de = "ja" },
  no = { en = "no", de = "nein" },
  ducks = { en = "{target} ducks\t{duck:dice} = {total}", de = "{target} duckt sich\t{duck:dice} = {total}" },
  bleeds = { en = "{target} loses {harm} grit\t{grit} left", de = "{target} verliert {harm} Mumm\tnoch {grit}" },
  one_action = { en = "a turn holds one action", de = "ein Zug umfasst eine Handlung" },
})
