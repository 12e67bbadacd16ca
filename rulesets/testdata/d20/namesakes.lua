-- Conditions of a mod's own, with names that the library's spells and the class features use too.
for _, name in ipairs({ "blessed", "hasted", "slowed", "webbed", "enfeebled", "raging", "inspired", "performing" }) do
  rules.condition(name, { modifies = { cmd = 10 } })
end
