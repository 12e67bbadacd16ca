-- Overrides of the small formulas, each alone.
rules.override("iterative_penalty", function() return -1 end)
rules.override("aid_dc", function() return 30 end)
rules.override("aid_bonus", function(_, helpers) return 7 * helpers end)
rules.override("backfires", function(_, margin) return margin < 0 end)
rules.override("massive_damage_threshold", function() return 5 end)
rules.override("drag_speed", function() return 1 end)
