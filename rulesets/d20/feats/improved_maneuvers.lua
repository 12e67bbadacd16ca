-- Each combat manoeuvre, a mod's too, is improved by the feat "improved_" and its name.
local feats = require("d20.feats")
local features = require("d20.features")

---@param combatant Combatant
---@param maneuver string?
---@return boolean
local function improves(combatant, maneuver)
  return maneuver ~= nil and feats.has(combatant, "improved_" .. maneuver)
end

---@param bearer Combatant
---@param attack Attack
---@return integer?
local function bonus(bearer, attack) return improves(bearer, attack.maneuver) and 2 or nil end

features.enter("feat", "combatant", {
  modifies = { maneuver = bonus, maneuver_defence = bonus },
  hooks = {
    maneuver_provokes = function(actor, provokes, maneuver) return provokes and not improves(actor, maneuver) end,
  },
}, function(owner) return #owner.feats > 0 end)

rules.texts({ feat = { en = "feat", de = "Talent" } })

---@param maneuver string
---@param de string
---@param printed_as? string
local function improve(maneuver, de, printed_as)
  feats.declare("improved_" .. maneuver, {
    de = de,
    printed_as = printed_as,
    help = {
      en = "This manoeuvre provokes no attack of opportunity, and gets +2 on CMB and CMD.",
      de = "Dieses Manöver provoziert keinen Gelegenheitsangriff und erhält +2 auf KMB und KMV.",
    },
  })
end

improve("bull_rush", "verbesserter_Ansturm")
improve("disarm", "verbessertes_Entwaffnen")
improve("grapple", "verbesserter_Ringkampf")
improve("overrun", "verbessertes_Überrennen")
improve("sunder", "verbessertes_Zerschmettern", "verbessertes Gegenstand zerschmettern")
improve("trip", "verbessertes_Zu_Fall_bringen")
