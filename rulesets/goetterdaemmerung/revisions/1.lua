-- Revision 1: the game as release 1.0.0 played it. This is a mod of revision 2, and undoes each of its corrections.

-- Setting initiative moved nobody.
rules.override("follow_initiative", function() end)

-- A full attack doubled only its own dice, and not those of other attacks in its multiple action.
rules.override("doubles_die", function() return false end)

-- One could hide within a multiple action, and stayed hidden under attack.
rules.actions.hide.alone = false -- luacheck: ignore 122
rules.override("is_found", function() return false end)
