-- The arguments, options and flags that several actions share.
local parameters = {}

---@param name string
---@param de string|string[]
---@param type string|string[]
---@param english string
---@param german string
---@return ParamSpec
function parameters.new(name, de, type, english, german)
  return { name, de = de, type = type, help = { en = english, de = german } }
end

local new = parameters.new

parameters.target = new("target", "Ziel", "combatant", "Whom it is aimed at.", "Wem es gilt.")
parameters.friend = new("friend", "Verbündeter", "combatant", "Whom to help.", "Wem geholfen wird.")
parameters.patient = new("target", "Ziel", "combatant", "Whom to tend.", "Wer versorgt wird.")
parameters.friend.friendly, parameters.patient.friendly = true, true
parameters.with = new("with", "mit", "weapon",
  "The weapon. One that is not in hand is drawn first, as a move action.",
  "Die Waffe. Ist sie nicht zur Hand, wird sie zuvor mit einer Bewegungsaktion gezogen.")
parameters.bonus = new("bonus", "Modifikator", "integer",
  "The game master's modifier on the roll.", "Der Modifikator der Spielleitung auf den Wurf.")
parameters.to = new("to", { "nach", "zu" }, "point", "The cell to end on.", "Das Feld, auf dem die Bewegung endet.")
parameters.toward = new("toward", "Richtung", "combatant",
  "Whom to close in on, until the weapon in hand reaches.", "Wem man sich nähert, bis die Waffe in der Hand reicht.")
parameters.toward.aliases = { "towards" }

parameters.nonlethal = new("nonlethal", "nichttödlich", "flag",
  "Deals nonlethal damage, at -4 with a lethal weapon.", "Nichttödlicher Schaden, mit einer tödlichen Waffe zu -4.")
parameters.lethal = new("lethal", "tödlich", "flag",
  "Deals lethal damage, at -4 with a nonlethal weapon.", "Tödlicher Schaden, mit einer nichttödlichen Waffe zu -4.")
parameters.defensively = new("defensively", "defensiv", "flag",
  "-4 on attacks and +2 dodge to AC until the next turn.",
  "-4 auf Angriffe und +2 Ausweichen auf die RK bis zum nächsten Zug.")

parameters.flanking = new("flanking", { "Zange", "in_die_Zange", "flankierend" }, "flag",
  "Without a grid: the target is flanked, +2 in melee.", "Ohne Raster: Das Ziel ist in der Zange, +2 im Nahkampf.")
parameters.into_melee = new("into_melee", { "in_den_Nahkampf", "in_Nahkampf" }, "flag",
  "Without a grid: the target is in melee with a friend, -4 on a shot.",
  "Ohne Raster: Das Ziel steht im Nahkampf mit einem Verbündeten, -4 auf einen Schuss.")
parameters.cover = new("cover", "Deckung", "flag",
  "Without a grid: the target has cover, +4 AC.", "Ohne Raster: Das Ziel hat Deckung, +4 auf die RK.")
parameters.distance = new("distance", { "Entfernung", "Distanz", "Abstand" }, "length",
  "Without a grid: how far away the target is.", "Ohne Raster: wie weit das Ziel entfernt ist.")
parameters.distance.min = 0

for _, name in ipairs({ "bonus", "flanking", "into_melee", "cover", "distance" }) do parameters[name].ruling = true end

---The flags of feats that change how one attacks. In `parameters.list` this stands for them all.
---@type ParamSpec[]
parameters.stances = {}

---@type table<ParamSpec[], boolean>
local holds_stances = {}

---A list of options.
---@param ... ParamSpec|ParamSpec[] single ones, or `parameters.stances`
---@return ParamSpec[]
function parameters.list(...)
  local list = {}
  for _, item in ipairs({ ... }) do
    if item == parameters.stances then
      holds_stances[list] = true
      for _, flag in ipairs(item) do list[#list + 1] = flag end
    else
      list[#list + 1] = item
    end
  end
  return list
end

---Gives a flag to every action that takes stances, whether it is declared already or later.
---@param flag ParamSpec
function parameters.add_stance(flag)
  table.insert(parameters.stances, flag)
  parameters[flag[1]] = parameters[flag[1]] or flag
  for name, action in pairs(rules.actions) do
    if holds_stances[action.options] then rules.action_option(name, flag) end
  end
end

---The options of an action that attacks with a weapon.
---@param ... ParamSpec further ones
---@return ParamSpec[]
function parameters.of_attack(...)
  local p = parameters
  return parameters.list(
    p.with, p.bonus, p.nonlethal, p.lethal, p.defensively, p.stances, p.flanking, p.into_melee, p.cover, p.distance, ...)
end

return parameters
