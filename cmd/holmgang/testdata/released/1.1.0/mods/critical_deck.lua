-- A critical deck for d20: each critical hit draws a card, and no card comes again until all have been drawn.
rules.mod({ name = "Critical deck", version = "1.0", game = "d20" })

rules.words("card", {
  floored = { de = "umgerissen" },
  winded = { de = "atemlos" },
  rattled = { de = "verunsichert" },
  gashed = { de = "aufgeschlitzt" },
})

---@type table<string, fun(target: Combatant, attacker: Combatant)>
local EFFECTS = {
  floored = function(target) target:apply("prone") end,
  winded = function(target) target:apply("staggered", { until_end = target }) end,
  rattled = function(target) target:apply("shaken", { lasts = 3 }) end,
  gashed = function(target, attacker) rule.wound(target, dice.roll(attacker, "damage", "1d6"), false) end,
}
local FULL_DECK = { "floored", "winded", "rattled", "gashed" }

rules.field("fight", "deck", {
  de = "stapel", type = "card", list = true, default = FULL_DECK, reset = "fight",
  help = { en = "The critical cards that are left.", de = "Die übrigen Karten für kritische Treffer." },
})
rules.field("result", "card", {
  de = "karte", type = "text", default = "",
  help = { en = "The card that a critical hit drew.", de = "Die Karte, die ein kritischer Treffer zog." },
})
rules.purposes({ card = { de = "karte", help = { en = "Which of the cards left is drawn.", de = "Welche der übrigen Karten gezogen wird." } } })

---A die picks the card, so that `rolls` can fix it and `odds` can count it.
---@param drawer Combatant
---@return string
function rule.draw_card(drawer)
  local deck = fight.deck
  local card = table.remove(deck, dice.roll(drawer, "card", "d" .. #deck))
  fight.deck = #deck > 0 and deck or FULL_DECK
  fight.emit("card_drawn", { drawer = drawer, card = card, left = #deck, last = #deck == 0 })
  return card
end

rules.override("after_hit", function(base, attack, dealt)
  base(attack, dealt)
  if not attack.critical or not attack.target:standing() then return end
  local card = rule.draw_card(attack.attacker)
  fight.annotate({ card = card })
  EFFECTS[card](attack.target, attack.attacker)
end)

rules.texts({
  card_drawn = {
    en = "{drawer} draws a card: {card:word}\t{last?the deck is shuffled|{left} left}",
    de = "{drawer} zieht eine Karte: {card:word}\t{last?der Stapel wird gemischt|noch {left}}",
  },
})
