local powers = require("d20.powers")

powers.declare("ability", "gaze", {
  de = "Blick",
  help = {
    en = "Whoever starts a turn within 30 ft saves, unless it looks away; `use` forces a save more. Give it an effect.",
    de = "Wer seinen Zug binnen 9 m beginnt und nicht wegsieht, muss einen Rettungswurf ablegen; `benutzen` erzwingt einen weiteren. Ergänze eine Wirkung.",
  },
  acts_on = { "gaze" }, range = 30, targets = 1, save = "will", based_on = "cha", descriptors = { "sight" },
})
