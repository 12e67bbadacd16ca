local abilities = require("d20.abilities")
local area = require("d20.powers.area")
local defences = require("d20.powers.defences")
local effect = require("d20.powers.effect")
local feats = require("d20.feats")
local lines = require("d20.tactic.lines")
local lists = require("common.lists")
local parameters = require("d20.parameters")
local placing = require("d20.tactic.placing")
local pool = require("d20.classes.pool")
local powers = require("d20.powers")
local standing = require("d20.tactic.standing")

local uses = pool.declare("channel_uses", {
  de = "Fokussierungen", of = "channel", usual = function(cleric) return 3 + rule.ability_modifier(cleric, "cha") end,
  help = {
    en = "How often it can still channel; by default 3 + Cha a day.",
    de = "Wie oft es noch fokussieren kann; ohne Angabe 3 + CH am Tag.",
  },
})
rules.field("combatant", "channel_dc", {
  de = "Fokussieren_sg", type = "integer",
  help = {
    en = "The DC of its channelled harm; by default 10 + half its level + Cha.",
    de = "Der SG seines fokussierten Schadens; sonst 10 + halbe Stufe + CH.",
  },
})
rules.field("combatant", "channel_negative", {
  de = "fokussiert_negativ", type = "flag",
  help = { en = "It harms the living and heals the undead.", de = "Es schadet den Lebenden und heilt die Untoten." },
})
rules.words("channelling", { heal = { de = { "heilen", "Heilung" } }, harm = { de = { "schaden" } } })

---@param source Combatant
---@return Dice
local function channelled(_, source) return source.channel end

---@param heals boolean
---@return fun(source: Combatant, target: Combatant): boolean
local function suits(heals)
  return function(source, target)
    return target.type ~= "construct" and defences.is_unliving(target) == (source.channel_negative == heals)
  end
end

powers.declare("ability", "channelled_healing", {
  innate = true, de = "fokussierte_Heilung", label = { en = "channelled energy", de = "fokussierte Energie" },
  help = { en = "What `channel heal` releases.", de = "Was `fokussieren heilen` freisetzt." },
  burst = 30, harmless = true, heals = channelled, fits = suits(true),
})
powers.declare("ability", "channelled_harm", {
  innate = true, de = "fokussierter_Schaden", label = { en = "channelled energy", de = "fokussierte Energie" },
  help = { en = "What `channel harm` releases.", de = "Was `fokussieren schaden` freisetzt." },
  burst = 30, damage = channelled, save = "will", half = true, descriptors = { "channel" }, fits = suits(false),
  alters = function(harm) harm.unhalved = true end,
})

feats.declare("selective_channeling", {
  de = "Gezieltes_Fokussieren",
  help = {
    en = "Channelled energy spares as many as the Cha bonus: foes from healing, and friends from harm.",
    de = "Fokussierte Energie spart so viele aus, wie der CH-Bonus beträgt: Feinde beim Heilen, Freunde beim Schaden.",
  },
})

---@param mode string?
---@return Entity
local function power_of(mode) return fight.item(mode == "harm" and "channelled_harm" or "channelled_healing") end

---Selective Channeling spares first the foes with the most hit points, or the friends with the fewest.
---@param cleric Combatant
---@param action Action
---@param from? Place
---@return Combatant[]
local function reached(cleric, action, from)
  local power = power_of(action.mode)
  local spare = feats.has(cleric, "selective_channeling") and rule.ability_modifier(cleric, "cha") or 0
  local all = lists.filter(area.victims(cleric, power, action, from), function(other)
    return defences.fits(cleric, power, other)
  end)
  for _ = 1, spare do
    local spared = lists.best(all, function(other)
      if (other.side == cleric.side) == power.harmless then return nil end
      if not power.harmless then return -other.hp end
      return other.hp < other.max_hp and other.hp or nil
    end)
    all = lists.filter(all, function(other) return other ~= spared end)
  end
  return all
end

---en: Channels energy into some creatures.
---de: Fokussiert Energie auf einige Kreaturen.
---@param cleric Combatant
---@param mode "heal"|"harm"
---@param targets Combatant[]
function rule.channel(cleric, mode, targets)
  uses.spend(cleric)
  fight.emit("channels", {
    actor = cleric, negative = cleric.channel_negative, heals = mode == "heal", uses = uses.left(cleric),
  })
  effect.release(cleric, power_of(mode), targets, {})
end

---Offers a move to within so many cells of someone, and the energy from there.
---@param cleric Combatant
---@param choice Choice
---@param mode "heal"|"harm"
---@param other Combatant
---@param cells integer
local function offer_move(cleric, choice, mode, other, cells)
  local cell = rule.way_within(cleric, other, cells)
  if not cell then return end
  local action = { name = "channel", mode = mode }
  local gain = placing.total(cleric, power_of(mode), reached(cleric, action, grid.placed(cleric, cell)))
  choice:offer({ { name = "move", to = cell }, action }, 0.9 * gain)
end

---Offers to bring a dying friend within the burst; or a foe, at its edge or with those behind.
---@param cleric Combatant
---@param choice Choice
local function offer_moves(cleric, choice)
  if not grid.active() or not standing.can_move(cleric) or rule.is_threatened(cleric, cleric) then return end
  local patient = fight.find(cleric, { side = "friend", has = "dying", order = "nearest", limit = 1 })[1]
  if patient then offer_move(cleric, choice, "heal", patient, 4) end
  local foes = fight.find(cleric, { side = "enemy", standing = true, order = "nearest", limit = lines.CANDIDATES })
  local foe = lists.find(foes, function(other) return defences.fits(cleric, power_of("harm"), other) end)
  for _, cells in ipairs(foe and { 4, 2 } or {}) do offer_move(cleric, choice, "harm", foe --[[@as Combatant]], cells) end
end

abilities.declare("channel", {
  de = "Fokussieren", type = "dice",
  help = { en = "The dice of the action `channel`.", de = "Die Würfel der Aktion `fokussieren`." },
  hooks = {
    power_dc = function(cleric, dc, power)
      if power ~= power_of("harm") then return dc end
      return cleric.channel_dc or 10 + math.floor(pool.level(cleric) / 2) + rule.ability_modifier(cleric, "cha")
    end,
    plan = function(cleric, choice)
      if uses.left(cleric) == 0 then return end
      for _, mode in ipairs({ "heal", "harm" }) do
        local action = { name = "channel", mode = mode }
        choice:offer({ action }, placing.total(cleric, power_of(mode), reached(cleric, action)))
      end
      offer_moves(cleric, choice)
    end,
    remedies = function(cleric, remedies)
      if uses.left(cleric) == 0 or cleric.channel_negative then return end
      remedies[#remedies + 1] = {
        mean = dice.mean(cleric.channel), price = 9, group = true,
        apply = function(patients) fight.step("channel", cleric, "heal", patients) end,
      }
    end,
  },
})

local named = parameters.new("targets", "Ziele", "combatant", "Without a grid, who is within 30 ft; by default all.",
  "Ohne Raster: wer bis 9 m entfernt ist; sonst alle.")
named.list, named.optional, named.friendly = true, true, true

local purpose = parameters.new("mode", "Wirkung", "channelling", "`heal`, which is the default, or `harm`.",
  "`heilen`, wie ohne Angabe, oder `schaden`.")
purpose.optional = true

rules.action("channel", {
  de = "fokussieren",
  phrasings = {
    en = "channels [positive|negative] [energy] to {mode} [{targets}]",
    de = "fokussiert [positive|negative] Energie (um [{targets}] zu|zum|zur) {mode}",
  },
  help = {
    en = "Heals all the living within 30 ft, or harms the undead there; Will halves that. Negative energy does the reverse.",
    de = "Heilt alle Lebenden bis 9 m oder schadet den Untoten dort; Willen halbiert das. Negative Energie wirkt umgekehrt.",
  },
  between_fights = true,
  args = { purpose, named },
  possible = function(actor) return uses.refuse(actor) end,
  perform = function(actor, action) fight.step("channel", actor, action.mode or "heal", reached(actor, action)) end,
})

rules.texts({
  channels = {
    en = "{actor} channels {negative?negative|positive} energy to {heals?heal|harm}\t{uses} left",
    de = "{actor} fokussiert {negative?negative|positive} Energie, um zu {heals?heilen|schaden}\tnoch {uses}",
  },
})
