-- What a party brings: the spells and items of the library, class features, and their feats.
-- A spell is one entry of d20/magic/harm.lua, help.lua or hinder.lua, and a mod declares one in the same way.
require("d20.armoury")
require("d20.monsters")
local book = require("d20.magic.book")
for _, chapter in ipairs({
  "harm", "heal", "help", "wards", "energy", "hinder", "ground", "conjured", "summoning", "flasks",
}) do
  require("d20.magic." .. chapter)
end
require("d20.magic.patching_up")

for _, feature in ipairs({
  "channel", "rage", "smite_evil", "lay_on_hands", "flurry", "stunning_fist", "inspire_courage", "favored_enemy",
  "evasion", "uncanny_dodge", "spontaneous", "spell_focus",
}) do
  require("d20.classes." .. feature)
end

for _, feat in ipairs({ "combat_casting", "spell_penetration", "deadly_aim", "rapid_shot", "manyshot" }) do
  require("d20.feats." .. feat)
end

return book
