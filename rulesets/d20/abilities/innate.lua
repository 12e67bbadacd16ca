local abilities = require("d20.abilities")

abilities.declare("innate", {
  de = "angeboren", type = "condition", list = true,
  help = {
    en = "The conditions that it always has, as a zombie is `staggered`.",
    de = "Die Zustände, die es immer hat, so wie ein Zombie `wankend` ist.",
  },
  hooks = {
    prepared = function(creature)
      for _, condition in ipairs(creature.innate) do creature:apply(condition) end
    end,
  },
})
