-- Help on conditions.

rules.help("condition", {
  flat_footed = {
    en = "Has not had a turn yet: no Dex or dodge bonus, and no attacks of opportunity.",
    de = "War noch nicht am Zug: kein GE- und Ausweichbonus, keine Gelegenheitsangriffe.",
  },
  disabled = {
    en = "At 0 hit points: one action a turn at half speed; a standard action costs a hit point.",
    de = "Bei 0 Trefferpunkten: eine Aktion je Zug, halbe Bewegungsrate; eine Standard-Aktion kostet einen Trefferpunkt.",
  },
  staggered = { en = "One standard or move action a turn.", de = "Eine Standard- oder Bewegungsaktion je Zug." },
  dying = {
    en = "Below 0 hit points and unconscious. Each turn it becomes stable or loses a hit point.",
    de = "Unter 0 Trefferpunkten und bewusstlos. Wird in jedem Zug stabil oder verliert einen Trefferpunkt.",
  },
  stable = {
    en = "Below 0 hit points and unconscious, but no longer dying.",
    de = "Unter 0 Trefferpunkten und bewusstlos, aber nicht mehr sterbend.",
  },
  dead = {
    en = "At minus Constitution, or slain. Gets no more turns.",
    de = "Beim negativen KO-Wert oder erschlagen. Kommt nicht mehr zum Zug.",
  },
  unconscious = {
    en = "Helpless and out of the fight. Wakes up prone.",
    de = "Hilflos und aus dem Kampf. Erwacht liegend.",
  },
  paralyzed = { en = "Helpless, with Str 0 as well.", de = "Hilflos, zusätzlich mit ST 0." },
  helpless = {
    en = "No actions, Dex 0, and -4 AC in melee. Manoeuvres succeed, and a coup de grace is possible.",
    de = "Keine Aktionen, GE 0 und -4 RK im Nahkampf. Kampfmanöver gelingen, ein Gnadenstoß ist möglich.",
  },
  prone = {
    en = "-4 on melee attacks; AC -4 in melee and +4 against shots. Shoots only a crossbow.",
    de = "-4 auf Nahkampfangriffe; RK -4 im Nahkampf und +4 gegen Schüsse. Schießt nur mit der Armbrust.",
  },
  grappled = {
    en = "No movement, attacks of opportunity or two-handed weapons; Dex -4; -2 on attacks, except to grapple or escape.",
    de = "Keine Bewegung, Gelegenheitsangriffe oder Zweihandwaffen; GE -4; -2 auf Angriffe außer zum Ringen und Befreien.",
  },
  pinned = {
    en = "Can only try to escape; no Dex bonus, and -4 AC. It replaces `grappled`.",
    de = "Kann sich nur zu befreien versuchen; kein GE-Bonus und -4 RK. Ersetzt `ringend`.",
  },
  pinning = {
    en = "Keeps a foe pinned, and has no Dex bonus meanwhile.",
    de = "Hält einen Gegner im Haltegriff und hat dabei keinen GE-Bonus.",
  },
  stunned = {
    en = "Drops its weapon; no actions, no Dex bonus, -2 AC. Manoeuvres against it get +4.",
    de = "Lässt die Waffe fallen; keine Aktionen, kein GE-Bonus, -2 RK. Kampfmanöver gegen Betäubte erhalten +4.",
  },
  dazed = { en = "No actions.", de = "Keine Aktionen." },
  cowering = { en = "No actions, no Dex bonus, -2 AC.", de = "Keine Aktionen, kein GE-Bonus, -2 RK." },
  shaken = { en = "-2 on attacks, saves and checks.", de = "-2 auf Angriffe, Rettungswürfe und Proben." },
  frightened = { en = "As shaken, and the tactic flees.", de = "Wie erschüttert, und die Taktik flieht." },
  panicked = {
    en = "Drops its weapon and flees; no attacks; -2 on saves and checks.",
    de = "Lässt die Waffe fallen und flieht; keine Angriffe; -2 auf Rettungswürfe und Proben.",
  },
  sickened = {
    en = "-2 on attacks, weapon damage, saves and checks.",
    de = "-2 auf Angriffe, Waffenschaden, Rettungswürfe und Proben.",
  },
  nauseated = { en = "One move action a turn.", de = "Eine Bewegungsaktion je Zug." },
  entangled = {
    en = "Half speed, no run or charge; -2 on attacks; Dex -4.",
    de = "Halbe Bewegungsrate, kein Rennen oder Sturmangriff; -2 auf Angriffe; GE -4.",
  },
  fatigued = { en = "Str and Dex -2; no run or charge.", de = "ST und GE -2; kein Rennen oder Sturmangriff." },
  exhausted = {
    en = "Str and Dex -6; half speed, no run or charge.",
    de = "ST und GE -6; halbe Bewegungsrate, kein Rennen oder Sturmangriff.",
  },
  blinded = {
    en = "No Dex bonus, -2 AC; half its hits miss; no run, charge, withdrawal or attack of opportunity.",
    de = "Kein GE-Bonus, -2 RK; die Hälfte der Treffer geht daneben; kein Rennen, Sturmangriff, Rückzug oder Gelegenheitsangriff.",
  },
  dazzled = { en = "-1 on attacks.", de = "-1 auf Angriffe." },
  deafened = { en = "-4 on initiative.", de = "-4 auf die Initiative." },
  invisible = {
    en = "+2 on attacks, which deny the Dex bonus. Half the hits on it miss, and it provokes nothing.",
    de = "+2 auf Angriffe, gegen die kein GE-Bonus gilt. Die Hälfte der gegnerischen Treffer geht daneben; provoziert nicht.",
  },
  concealed = { en = "A fifth of the hits on it miss.", de = "Ein Fünftel der gegnerischen Treffer geht daneben." },
  bleed = {
    en = "Loses `bleed_damage` as each turn begins, until first aid or healing.",
    de = "Verliert zu Beginn jedes Zuges `blutungsschaden`, bis zu Erster Hilfe oder Heilung.",
  },
  broken = {
    en = "All its gear is broken: weapons at -2 to hit and damage with 20/×2, and armour at half.",
    de = "Die ganze Ausrüstung ist beschädigt: Waffen -2 auf Angriff und Schaden mit 20/×2, Rüstung halbiert.",
  },
  regeneration_stopped = {
    en = "Does not regenerate, and can die, through its next turn.",
    de = "Regeneriert bis nach dem nächsten Zug nicht und kann sterben.",
  },
  charging = { en = "-2 AC and CMD until the next turn.", de = "-2 auf RK und KMV bis zum nächsten Zug." },
  running = { en = "No Dex bonus until the next turn.", de = "Kein GE-Bonus bis zum nächsten Zug." },
  power_attacking = {
    en = "Less likely to hit in melee, but deals more damage, until the next turn.",
    de = "Trifft bis zum nächsten Zug im Nahkampf schlechter, aber härter.",
  },
  fighting_defensively = {
    en = "-4 on attacks and +2 dodge until the next turn.",
    de = "-4 auf Angriffe und +2 Ausweichen bis zum nächsten Zug.",
  },
  defending = {
    en = "+4 dodge and no attacks of opportunity until the next turn.",
    de = "+4 Ausweichen und keine Gelegenheitsangriffe bis zum nächsten Zug.",
  },
  feinted = {
    en = "No Dex bonus against the feinter's next melee attack.",
    de = "Kein GE-Bonus gegen den nächsten Nahkampfangriff des Täuschenden.",
  },
  aided = {
    en = "+2 from each helper on the next attack on one foe.",
    de = "+2 je Helfer auf den nächsten Angriff gegen einen Gegner.",
  },
  covered = {
    en = "+2 AC from each helper against one foe's next attack.",
    de = "+2 RK je Helfer gegen den nächsten Angriff eines Gegners.",
  },
  watched = { en = "Somebody has readied an action against it.", de = "Jemand hat eine Aktion gegen ihn vorbereitet." },
})
