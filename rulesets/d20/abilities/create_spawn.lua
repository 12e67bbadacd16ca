local abilities = require("d20.abilities")
local conditions = require("d20.conditions")
local duration = require("d20.powers.duration")
local lists = require("common.lists")

local PENALTY = 2

-- The humanoids whom it has hit, and who have not stood up to that since.
rules.field("combatant", "spawn_prey", { type = "combatant", list = true, internal = true, reset = "fight" })
rules.field("combatant", "spawn_maker", { type = "combatant", internal = true, reset = "fight" })

rules.field("combatant", "lesser_spawn", {
  de = "schwächere_Brut", type = "flag",
  help = {
    en = "Its spawn have 2 hit points fewer a level, and -2 on attacks, saves and checks.",
    de = "Seine Brut hat je Stufe 2 Trefferpunkte weniger und -2 auf Angriffe, Rettungswürfe und Proben.",
  },
})

rules.condition("newly_spawned", {
  de = "frisch_erstanden", quiet = true, modifies = { attack = -PENALTY, saves = -PENALTY, checks = -PENALTY },
  help = { en = "-2 on attacks, saves and checks.", de = "-2 auf Angriffe, Rettungswürfe und Proben." },
})

conditions.declare("rising_as_spawn", {
  de = "als_Brut_erstehend", quiet = true,
  help = { en = "Is dead, and about to rise as the like of its slayer.", de = "Ist tot und ersteht bald als Ebenbild seines Mörders." },
  removed = function(corpse)
    local maker = corpse.spawn_maker
    if not maker or not fight.started() or not corpse:has("dead") then return end
    local hp = math.max(1, maker.max_hp - (maker.lesser_spawn and PENALTY * maker.level or 0))
    fight.emit("rises_as_spawn", { combatant = corpse, actor = maker })
    local spawn = fight.spawn(maker, { side = maker.side, hp = hp, at = grid.active() and corpse.at or nil })
    if maker.lesser_spawn then spawn:apply("newly_spawned") end
  end,
  hooks = {
    fight_end = function(corpse)
      corpse.spawn_maker = nil
      corpse:remove("rising_as_spawn")
    end,
  },
})

abilities.declare("create_spawn", {
  de = "Brut_erschaffen", type = "dice", spawns = true,
  help = {
    en = "A humanoid whom its hits kill rises as its like after so many rounds, if the fight lasts that long.",
    de = "Ein Humanoider, den seine Treffer töten, ersteht nach so vielen Runden als seinesgleichen, wenn der Kampf so lange dauert.",
  },
  hooks = {
    hit = function(maker, attack)
      if attack.target.type == "humanoid" then maker.spawn_prey = lists.unique({ attack.target, unpack(maker.spawn_prey) }) end
    end,
    turn_end = function(maker)
      for _, prey in ipairs(maker.spawn_prey) do
        if prey:has("dead") and not prey.spawn_maker then
          prey.spawn_maker = maker
          prey:apply("rising_as_spawn", { lasts = duration.roll(maker, maker.create_spawn) })
        end
      end
      maker.spawn_prey = lists.filter(maker.spawn_prey, function(prey) return prey:has("dying") end)
    end,
  },
})

rules.texts({
  rises_as_spawn = { en = "{combatant} rises as a spawn of {actor}", de = "{combatant} ersteht als Brut von {actor}" },
})
