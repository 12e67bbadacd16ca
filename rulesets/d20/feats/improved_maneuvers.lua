-- The six feats that each improve one combat manoeuvre.
local feats = require("d20.feats")

rules.texts({ feat = { en = "feat", de = "Talent" } })

---@param maneuver string
---@param de string
---@param printed_as? string
local function improve(maneuver, de, printed_as)
  local function bonus(_, attack) return attack.maneuver == maneuver and 2 or nil end
  feats.declare("improved_" .. maneuver, {
    de = de,
    printed_as = printed_as,
    help = {
      en = "This manoeuvre provokes no attack of opportunity, and gets +2 on CMB and CMD.",
      de = "Dieses Manöver provoziert keinen Gelegenheitsangriff und erhält +2 auf KMB und KMV.",
    },
    modifies = { maneuver = bonus, maneuver_defence = bonus },
    shown_as = "feat",
    hooks = { provokes = function(_, provokes, cause) return provokes and cause ~= maneuver end },
  })
end

improve("bull_rush", "verbesserter_Ansturm")
improve("disarm", "verbessertes_Entwaffnen")
improve("grapple", "verbesserter_Ringkampf")
improve("overrun", "verbessertes_Überrennen")
improve("sunder", "verbessertes_Zerschmettern", "verbessertes Gegenstand zerschmettern")
improve("trip", "verbessertes_Zu_Fall_bringen")
