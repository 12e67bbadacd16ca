-- Commands that put what dice.throw, dice.terms and dice.reroll give into the field `seen`.
rules.field("combatant", "seen", { type = "text", default = "" })
rules.field("combatant", "formula", { type = "dice" })
rules.field("combatant", "pair", { type = "flag" })

local function command(name, perform)
  rules.action(name, { cost = "free", perform = function(actor) actor.seen = tostring(perform(actor, actor.formula)) end })
end

command("look", function(actor, formula)
  local thrown = dice.throw(actor, "roll", formula)
  actor.pair = thrown.faces[1] == thrown.faces[2]
  return thrown.total .. ": " .. table.concat(thrown.faces, " ") .. " / " .. table.concat(thrown.dropped, " ")
end)

command("take_apart", function(_, formula)
  local shown = {}
  for index, t in ipairs(dice.terms(formula)) do
    shown[index] = t.sign .. "*" .. (t.constant or t.count .. "/" .. t.sides .. "/" .. t.modifiers .. "/" .. (t.label or ""))
  end
  return table.concat(shown, " ")
end)

for name, change in pairs({
  twofold = function(t) if t.count then t.count = 2 * t.count end end,
  larger = function(t) if t.sides then t.sides = t.sides + 2 end end,
  utmost = function(t) return t.count and t.count * t.sides end,
  volatile = function(t) if t.modifiers == "" then t.modifiers = "!" end end,
}) do
  command(name, function(_, formula) return dice.terms(formula, change) end)
end

command("best", function(actor, formula)
  local function throw() return dice.roll(actor, "roll", formula) end
  return dice.reroll(throw(), throw, math.max)
end)
