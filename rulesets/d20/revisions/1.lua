-- Revision 1: the game as release 1.0.0 played it. This is a mod of revision 2, and undoes each of its corrections.

-- Setting initiative moved nobody.
rules.override("follow_initiative", function() end)
