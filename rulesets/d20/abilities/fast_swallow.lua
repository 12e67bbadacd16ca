local abilities = require("d20.abilities")
local defences = require("d20.powers.defences")
local entry = require("d20.powers.entry")
local lists = require("common.lists")

---en: Tries to swallow the one whom a creature holds, without an action.
---de: Versucht ohne Aktion, den Gehaltenen zu verschlingen.
---@param holder Combatant
---@param prey Combatant
function rule.swallow_at_once(holder, prey)
  local gullet = lists.find(holder.abilities, function(ability) return entry.of(ability).name == "swallow_whole" end)
  if gullet and holder.holding == prey and not holder.cut_open and defences.fits(holder, gullet, prey) then
    rule.use(holder, gullet, { prey }, {})
  end
end

abilities.declare("fast_swallow", {
  de = "schnelles_Verschlingen", type = "flag",
  printed_as = "fast swallow",
  help = {
    en = "Each grapple check that it wins in its own turn brings a free try of its `swallow_whole`.",
    de = "Jeder im eigenen Zug gewonnene Ringkampfwurf bringt einen freien Versuch mit seinem `Verschlingen`.",
  },
  hooks = {
    grapple_won = function(holder, _, prey, attack)
      if not attack.reaction then fight.step("swallow_at_once", holder, prey) end
    end,
  },
})
