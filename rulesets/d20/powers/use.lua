-- The action `use`, for abilities and items, and what limits them.
local abilities = require("d20.abilities")
local area = require("d20.powers.area")
local duration = require("d20.powers.duration")
local effect = require("d20.powers.effect")
local entry = require("d20.powers.entry")
local fields = require("d20.powers.fields")
local lists = require("common.lists")
local opportunity = require("d20.opportunity")
local parameters = require("d20.parameters")
local spells = require("d20.spells")
local targeting = require("d20.powers.targeting")

local use = {}

rules.words("occasion", {
  action = { de = "Aktion" }, hit = { de = "Treffer" }, struck = { de = "getroffen" }, hold = { de = "Griff" },
  aura = { de = "Aura" }, gaze = { de = "Blick" }, death = { de = "Tod" },
})

rules.field("ability", "acts_on", {
  de = "wirkt_bei", type = "occasion", list = true, default = { "action" },
  help = {
    en = "`action`; each melee `hit`; being `struck` unarmed; a `hold` as its turn ends; an `aura` or a `gaze` within `range`; its `death`.",
    de = "`Aktion`; jeder `Treffer` im Nahkampf; waffenlos `getroffen`; ein `Griff` am Zugende; `Aura` oder `Blick` in `reichweite`; sein `Tod`.",
  },
})
rules.field("ability", "recharge", {
  de = "Aufladung", type = "dice",
  help = { en = "The rounds until it can be used again.", de = "Die Runden, bis sie wieder nutzbar ist." },
})
rules.field("item", "spell", {
  de = "Zauber", type = "spell",
  help = {
    en = "The spell whose fields it has, but for its own.",
    de = "Der Zauber, dessen Felder es bis auf die eigenen hat.",
  },
})
rules.field("item", "potion", {
  de = "Trank", type = "flag",
  help = {
    en = "Giving it to another takes a full-round action.",
    de = "Ihn einem anderen einzuflößen ist eine volle Aktion.",
  },
})
rules.field("item", "provokes", {
  de = "provoziert", type = "flag", default = true,
  help = {
    en = "Using it provokes, as a wand does not.",
    de = "Seine Benutzung provoziert, anders als die eines Zauberstabs.",
  },
})

-- Each use of a limited ability since the last night's rest.
rules.field("combatant", "used_up", { type = "ability", list = true, internal = true })

rules.condition("recharging", {
  de = "aufladend", quiet = true,
  help = { en = "Cannot use an ability again yet.", de = "Kann eine Fähigkeit noch nicht wieder nutzen." },
})

abilities.declare("abilities", {
  de = "Fähigkeiten", type = "ability", list = true,
  help = { en = "What it can do besides its attacks.", de = "Was es außer seinen Angriffen kann." },
  hooks = {
    rested = function(owner) owner.used_up = {} end,
    supplies = function(owner, supplies)
      for _, ability in ipairs(owner.abilities) do
        supplies[#supplies + 1] = { what = ability, left = use.left(owner, ability) }
      end
    end,
    powers = function(owner, powers)
      for _, ability in ipairs(owner.abilities) do
        if lists.contains(ability.acts_on, "action") then powers[#powers + 1] = ability end
      end
    end,
  },
})

---An item takes on its spell's fields, but for its uses. Each mention of one with a single use is one more of it.
---@param owner Combatant
local function fill_items(owner)
  for _, item in ipairs(owner.items) do
    for _, field in ipairs(item.spell and fields.SHARED or {}) do
      if field ~= "uses" and item:declared(field) == nil then
        item[field] = item.spell[rules.displaced.spell[field] or field]
      end
    end
    item.uses = (item:declared("uses") or 1) * #lists.filter(owner.items, function(other) return other == item end)
  end
end

abilities.declare("items", {
  de = "Gegenstände", type = "item", list = true,
  help = {
    en = "Its potions, wands, scrolls and flasks. Each mention is one of them.",
    de = "Seine Tränke, Zauberstäbe, Schriftrollen und Flaschen. Jede Nennung ist ein Stück.",
  },
  changed = fill_items,
  hooks = {
    prepared = fill_items,
    supplies = function(owner, supplies)
      for _, item in ipairs(owner.items) do supplies[#supplies + 1] = { what = item, left = item.uses } end
    end,
    powers = function(owner, powers)
      for _, item in ipairs(owner.items) do powers[#powers + 1] = item end
    end,
  },
})

---How often an ability or an item can still be used; nil for no limit.
---@param user Combatant
---@param power Entity
---@return integer?
function use.left(user, power)
  if power.kind ~= "ability" or not power.uses then return power.uses end
  return math.max(0, power.uses - #lists.filter(user.used_up, function(used) return used == power end))
end

---Why an ability or an item cannot be used now.
---@param user Combatant
---@param power Entity
---@return string? refusal its key
function use.obstacle(user, power)
  if use.left(user, power) == 0 then return "used_up" end
  if power.kind == "item" then return nil end
  if not lists.contains(user.abilities, power) then return "lacks_ability" end
  if not lists.contains(power.acts_on, "action") and not lists.contains(power.acts_on, "gaze") then
    return "no_action"
  end
  local shared = entry.of(power).shares_recharge and power.entry
  local function blocks(spent) return spent == power or spent.entry == shared and shared end
  if user:has("recharging") and lists.find(user:data("recharging"), blocks) then return "still_recharging" end
end

---@param user Combatant
---@param power Entity
local function pay(user, power)
  if power.kind == "item" then
    power.uses = power.uses - 1
    return
  end
  if power.uses then
    local used = user.used_up
    used[#used + 1] = power
    user.used_up = used
  end
end

---en: Uses an ability or an item.
---de: Nutzt eine Fähigkeit oder einen Gegenstand.
---@param user Combatant
---@param power Entity
---@param targets Combatant[]
---@param manner Manner
function rule.use(user, power, targets, manner)
  if not user:can_act() then return end
  pay(user, power)
  if targeting.is_scroll(power) and not spells.keeps(user, power, manner, opportunity.take_distractions(user)) then
    return
  end
  local left, others = use.left(user, power), #targets > 1 or targets[1] ~= nil and targets[1] ~= user
  fight.emit("use", {
    actor = user, power = power, targets = targets, at = manner.at, others = others, uses = left, limited = left ~= nil,
  })
  if power.kind == "ability" and power.recharge and fight.started() then
    local rounds = duration.roll(user, power.recharge)
    fight.emit("recharges", { actor = user, power = power, rounds = rounds })
    user:apply("recharging", { lasts = rounds, data = power })
  end
  if power.kind == "ability" and lists.contains(power.acts_on, "gaze") then
    targets = lists.filter(targets, function(target) return rule.meets_aimed_gaze(user, power, target) end)
    if #targets == 0 then return end
  end
  effect.release(user, power, targets, manner)
end

local p = parameters

rules.action("use", {
  de = { "benutzen", "einsetzen" },
  help = {
    en = "Uses an ability or an item: on each one named, on oneself, or `at` a cell. Outside a fight anyone may, at any time.",
    de = "Nutzt eine Fähigkeit oder einen Gegenstand: auf alle Genannten, auf sich oder `bei` einem Feld. Außerhalb des Kampfes darf das jeder jederzeit.",
  },
  cost = function(actor, action)
    local fed = action.power.kind == "item" and action.power.potion and action.targets and action.targets[1] or actor
    return fed ~= actor and "full" or targeting.cost(action.power)
  end,
  between_fights = true,
  phrasings = {
    en = { "(uses|drinks|reads|throws) {power} [(on|at|against) {targets}]" },
    de = { "(benutzt|trinkt|liest|wirft) {power} [(auf|gegen) {targets}]", "setzt {power} [gegen {targets}] ein" },
  },
  args = {
    p.new("power", "Mittel", { "item", "ability" }, "One of its items or abilities.",
      "Ein eigener Gegenstand oder eine eigene Fähigkeit."),
    targeting.targets,
  },
  options = { targeting.at, p.bonus, p.into_melee, p.cover, p.distance },
  possible = function(actor, action, plan)
    local power = action.power
    local obstacle = use.obstacle(actor, power)
    if obstacle then return refusal(obstacle, { actor = actor, power = power }) end
    local is_scroll = targeting.is_scroll(power)
    if is_scroll and actor:has("blinded") then return refusal("cannot_read", { actor = actor }) end
    return is_scroll and targeting.cannot_cast(actor) or targeting.impossible(actor, power, action, plan.from)
  end,
  perform = function(actor, action)
    local power = action.power
    if power.kind == "item" and power.provokes then targeting.provoke(actor, power) end
    fight.step("use", actor, power, area.victims(actor, power, action), targeting.manner(actor, power, action))
  end,
})

rules.texts({
  use = {
    en = "{actor} uses {power:own}{others?{targets? on {targets}|}|}{limited?\t{uses} left|}",
    de = "{actor} benutzt {power:own}{others?{targets? auf {targets}|}|}{limited?\tnoch {uses}|}",
    seen = { en = "{actor} uses an item or a power", de = "{actor} setzt einen Gegenstand oder eine Kraft ein" },
  },
  recharges = {
    en = "{power} is ready again in {rounds} {rounds|round|rounds}\t{duration:dice→rounds}",
    de = "{power} ist in {rounds} {rounds|Runde|Runden} wieder bereit\t{duration:dice→rounds}",
  },
  used_up = { en = "{actor} has no use of {power} left.", de = "{actor} hat {power} aufgebraucht." },
  cannot_read = { en = "{actor} is blind, and cannot read.", de = "{actor} ist blind und kann nicht lesen." },
  lacks_ability = { en = "{actor} does not have {power}.", de = "{actor} hat {power} nicht." },
  no_action = {
    en = "{power} works by itself, and is no action.",
    de = "{power} wirkt von selbst und ist keine Aktion.",
  },
  still_recharging = {
    en = "{actor} cannot use {power} again yet.",
    de = "{actor} kann {power} noch nicht wieder nutzen.",
  },
})

return use
