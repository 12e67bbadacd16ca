-- Powers: spells, abilities and items, which all say in the same fields who is affected, what saves, and what happens.
-- Start with d20/powers/fields.lua; d20/powers/effect.lua resolves one.
require("d20.powers.fields")
require("d20.powers.negative_levels")
require("d20.powers.effect")
require("d20.spells")
require("d20.powers.use")
require("d20.powers.triggers")
require("d20.tactic.powers")

local entry = require("d20.powers.entry")

return { declare = entry.declare }
