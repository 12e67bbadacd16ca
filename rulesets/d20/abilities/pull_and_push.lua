local abilities = require("d20.abilities")
local aim = require("d20.aim")
local grapple = require("d20.grapple")
local reach = require("d20.reach")
local size = require("d20.size")

---Moves a manoeuvre's target toward its attacker or away, until a wall or a creature stops it.
---@param attack Attack
---@param cells integer
---@param sign 1|-1 away, or toward
local function shove(attack, cells, sign)
  local target, moved = attack.target, 0
  while grid.active() and moved < cells and (sign > 0 or grid.steps(attack.attacker, target) > 1) do
    local past = grid.beyond(attack.attacker, target)
    local cell = grid.point(target.x + sign * (past.x - target.x), target.y + sign * (past.y - target.y))
    if not grid.free(target, cell) then break end
    target.at, moved = cell, moved + 1
  end
  if sign < 0 then return moved > 0 and fight.emit("pulled", { actor = attack.attacker, target = target, to = target.at }) end
  moved = grid.active() and moved or cells
  fight.emit(moved > 0 and "pushed" or "not_pushed", { target = target, cells = moved, to = target.at })
  if moved > 0 then grapple.break_off(target) end
end

---@param name "pull"|"push"
---@param de string
---@param help Prose
local function declare(name, de, help)
  rules.words("maneuver", { [name] = { de = de } })
  abilities.declare(name, {
    de = de, type = "length", min = 0, of = "weapon", printed_as = name, help = help,
    hooks = {
      weapon_wounds = function(_, attack)
        local is_near = grid.active() and grid.steps(attack.attacker, attack.target) <= 1
        if size.lead(attack.target, attack.attacker) <= 0 and not (name == "pull" and is_near) then aim.follow_up(attack, name) end
      end,
    },
  })
end

declare("pull", "heranziehen", {
  en = "Each hit brings a free manoeuvre that pulls a target no larger so far closer.",
  de = "Jeder Treffer bringt ein freies Kampfmanöver, das ein nicht größeres Ziel so weit heranzieht.",
})
declare("push", "wegstoßen", {
  en = "Each hit brings a free manoeuvre that pushes a target no larger so far away.",
  de = "Jeder Treffer bringt ein freies Kampfmanöver, das ein nicht größeres Ziel so weit wegstößt.",
})

---en: What a pull does, by its margin.
---de: Was Heranziehen bewirkt, je nach Abstand zur KMV.
---@param attack Attack
---@param margin integer
function rule.pull_effect(attack, margin)
  if margin >= 0 then shove(attack, math.floor(attack.weapon.pull / reach.CELL), -1) end
end

---en: What a push does, by its margin.
---de: Was Wegstoßen bewirkt, je nach Abstand zur KMV.
---@param attack Attack
---@param margin integer
function rule.push_effect(attack, margin)
  if margin >= 0 then shove(attack, math.floor(attack.weapon.push / reach.CELL), 1) end
end
