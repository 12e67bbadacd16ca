local abilities = require("d20.abilities")
local aim = require("d20.aim")
local attacks = require("d20.attack")
local weapons = require("d20.weapons")

---@param raker Combatant
local function note(raker) weapons.note_baseline(raker, raker.rake) end

---@param raker Combatant
---@param victim Combatant
---@param manner Manner
local function rake(raker, victim, manner)
  for _ = 1, raker.rake.times do attacks.queue(raker, { victim }, raker.rake, aim.manner(manner)) end
end

abilities.declare("rake", {
  de = "Krallen", type = "weapon",
  help = {
    en = "A natural weapon that strikes only at the end of a pounce, and with each grapple check that keeps a hold.",
    de = "Eine natürliche Waffe, die nur am Ende eines Anspringens zuschlägt und bei jedem Ringkampfwurf, der einen Griff hält.",
  },
  changed = note,
  hooks = {
    prepared = note,
    pounced = rake,
    grapple_won = function(holder, dealt, victim, attack)
      if attack.keeping then rake(holder, victim, {}) end
      return dealt
    end,
    keeps_hold = true,
  },
})
