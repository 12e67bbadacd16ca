local abilities = require("d20.abilities")
local effect = require("d20.powers.effect")
local lines = require("d20.tactic.lines")
local parameters = require("d20.parameters")
local pool = require("d20.classes.pool")
local powers = require("d20.powers")
local targeting = require("d20.powers.targeting")

local uses = pool.declare("lay_on_hands_uses", {
  de = "Handauflegungen", of = "lay_on_hands",
  usual = function(paladin) return math.floor(pool.level(paladin) / 2) + rule.ability_modifier(paladin, "cha") end,
  help = {
    en = "How often it can still lay on hands; by default half its level + Cha a day.",
    de = "Wie oft es noch die Hand auflegen kann; ohne Angabe halbe Stufe + CH am Tag.",
  },
})

powers.declare("ability", "healing_hands", {
  innate = true, de = "heilende_Hände", label = { en = "lay on hands", de = "Handauflegen" },
  help = { en = "What `lay_on_hands` releases.", de = "Was `Handauflegen` freisetzt." },
  touch = true, targets = 1, harmless = true, type = { "positive" },
  heals = function(_, paladin) return paladin.lay_on_hands end,
  fits = function(_, target) return target.type ~= "construct" end,
})

---en: Lays on hands.
---de: Legt die Hand auf.
---@param paladin Combatant
---@param target Combatant
function rule.lay_on_hands(paladin, target)
  uses.spend(paladin)
  fight.emit("lays_on_hands", { actor = paladin, target = target ~= paladin and target or nil, uses = uses.left(paladin) })
  effect.release(paladin, fight.item("healing_hands"), { target }, {})
end

abilities.declare("lay_on_hands", {
  de = "Handauflegen", type = "dice",
  help = { en = "The dice of the action `lay_on_hands`.", de = "Die Würfel der Aktion `Handauflegen`." },
  hooks = {
    plan = function(paladin, choice)
      for _, friend in ipairs(uses.left(paladin) > 0
        and fight.find(paladin, { side = "friend", order = "nearest", limit = 3 }) or {}) do
        choice:offer({ { name = "lay_on_hands", target = friend } },
          rule.power_worth(paladin, fight.item("healing_hands"), friend))
      end
    end,
    line_planned = function(paladin, line)
      local action = { name = "lay_on_hands" }
      if 2 * paladin.hp <= paladin.max_hp and lines.first(paladin, { action, unpack(line) }) then
        table.insert(line, 1, action)
      end
    end,
    remedies = function(paladin, remedies)
      remedies[#remedies + 1] = uses.left(paladin) > 0 and {
        mean = dice.mean(paladin.lay_on_hands), price = 9,
        apply = function(patients) fight.step("lay_on_hands", paladin, patients[1]) end,
      } or nil
    end,
  },
})

local patient = parameters.new("target", "Ziel", "combatant", "Whom it touches; by default oneself.",
  "Wen es berührt; sonst sich selbst.")
patient.optional, patient.friendly = true, true

rules.action("lay_on_hands", {
  de = "Handauflegen",
  phrasings = { en = "lays (on hands|hands) [(for|on) {target}]", de = "legt {target} die (Hand|Hände) auf" },
  help = {
    en = "Heals by touch, or harms an undead: a standard action, and on oneself a swift one.",
    de = "Heilt durch Berührung oder schadet einem Untoten: eine Standard-Aktion, bei sich selbst eine schnelle.",
  },
  cost = function(actor, action) return (action.target or actor) == actor and "swift" or "standard" end,
  between_fights = true,
  args = { patient },
  possible = function(actor, action, plan)
    return uses.refuse(actor) or targeting.impossible(actor, fight.item("healing_hands"),
      { name = "lay_on_hands", targets = { action.target } }, plan.from)
  end,
  perform = function(actor, action) fight.step("lay_on_hands", actor, action.target or actor) end,
})

rules.texts({
  lays_on_hands = {
    en = "{actor} lays on hands{target? for {target}|}\t{uses} left",
    de = "{actor} legt {target?{target}|sich} die Hand auf\tnoch {uses}",
  },
})
