-- The help for the named rules.

rules.help("rule", {
  threshold = {
    en = "What an attack must reach before anyone has to defend: 15.",
    de = "Was ein Angriff erreichen muss, damit sich jemand verteidigen muss: 15.",
  },
  attack_die = { en = "Throws the d20 of an attack.", de = "Wirft den W20 eines Angriffs." },
  defence_die = { en = "Throws the d20 of a defence.", de = "Wirft den W20 einer Verteidigung." },
  defence_penalty = {
    en = "What earlier defence rolls take off the next: 3 each.",
    de = "Was frühere Verteidigungswürfe vom nächsten abziehen: je 3.",
  },
  fumbles = {
    en = "Whether a defence die is a fumble: a natural 1.",
    de = "Ob ein Verteidigungswürfel ein Patzer ist: eine natürliche 1.",
  },
  hits = {
    en = "The hits for an attack's margin over the defence: one for every full 5, at least one, and none for a tie.",
    de = "Die Treffer für den Vorsprung des Angriffs: einer je volle 5, mindestens einer, bei Gleichstand keiner.",
  },
  damage = {
    en = "An attack's whole damage: the weapon's dice, rolled once, times the hits.",
    de = "Der ganze Schaden eines Angriffs: die Würfel der Waffe, einmal geworfen, mal die Treffer.",
  },
  initiative_roll = {
    en = "A combatant's initiative: d20 + initiative, without the die if surprised.",
    de = "Die Initiative eines Kämpfers: W20 + Initiativewert, bei Überraschung ohne Würfel.",
  },
  first_tick = {
    en = "The tick on which a rank of initiative first acts: 0, 1, 2 and so on, 6 at the latest.",
    de = "Der Tick, in dem ein Initiativerang zuerst handelt: 0, 1, 2 und so weiter, spätestens 6.",
  },
  idle_ticks = {
    en = "The ticks that one who cannot act lets go by: 5.",
    de = "Die Ticks, die Handlungsunfähige verstreichen lassen: 5.",
  },
  spend_ticks = {
    en = "Makes a combatant due so many ticks from now.",
    de = "Setzt den nächsten Zug eines Kämpfers so viele Ticks später an.",
  },
  begin_fight = {
    en = "Rolls initiative and gives everyone a first tick.",
    de = "Würfelt die Initiative und gibt allen ihren ersten Tick.",
  },
  join_fight = {
    en = "Lets a latecomer act on the next tick, ordered within it by initiative.",
    de = "Lässt Nachzügler im nächsten Tick handeln, darin nach Initiative geordnet.",
  },
  idle_turn = { en = "Plays the turn of one who cannot act.", de = "Spielt den Zug eines Handlungsunfähigen." },
  reach = {
    en = "How far a weapon reaches or carries, in metres; nil for any distance.",
    de = "Wie weit eine Waffe reicht oder trägt, in Metern; nil für beliebig weit.",
  },
  rate = {
    en = "How often a weapon may attack in one action: its rate, and once more in a full attack.",
    de = "Wie oft eine Waffe in einer Handlung angreifen darf: ihre Rate, im Vollangriff einmal mehr.",
  },
  out_of_reach = {
    en = "Refuses a target on the grid that is too far away or wholly behind a wall.",
    de = "Lehnt auf dem Raster ein Ziel ab, das zu weit entfernt oder ganz hinter einer Mauer ist.",
  },
  attack_bonus = {
    en = "All that is added to the attack die: skill, AM, aim, the multiple action and the game master's bonus.",
    de = "Alles, was zum Angriffswürfel kommt: Fähigkeit, AM, Zielen, Mehrfachhandlung und der Bonus der Spielleitung.",
  },
  attack_total = {
    en = "The die plus the bonus. In a full attack the die counts double.",
    de = "Würfel plus Bonus. Im Vollangriff zählt der Würfel doppelt.",
  },
  strike = {
    en = "Plays one attack, from the ambush to the wound.",
    de = "Spielt einen Angriff, vom Hinterhalt bis zur Wunde.",
  },
  make_attacks = {
    en = "Queues the attacks that an action declares, each with its penalty.",
    de = "Reiht die angesagten Angriffe einer Handlung ein, jeden mit seinem Abzug.",
  },
  forbids_defence = {
    en = "Why a combatant cannot defend at all: unable to act, after a full attack, or sprinting without a stunt.",
    de = "Warum sich jemand gar nicht verteidigen kann: handlungsunfähig, nach einem Vollangriff oder im Sprint ohne Stunt.",
  },
  forbids_parry = {
    en = "Why a weapon cannot parry a threat: who may parry what, as a mortal or a hero.",
    de = "Warum eine Waffe eine Bedrohung nicht parieren kann: wer was parieren darf, als Sterblicher oder als Held.",
  },
  arrow_penalty = {
    en = "What a dodge takes against arrows: the option `arrow_dodge` for a mortal, nothing for a hero.",
    de = "Der Abzug beim Ausweichen gegen Pfeile: für Sterbliche die Option `pfeil_ausweichen`, für Helden keiner.",
  },
  defence_value = {
    en = "All that is added to the defence die: skill, VM, the arrow penalty, KWM and the defence penalty.",
    de = "Alles, was zum Verteidigungswürfel kommt: Fähigkeit, VM, Pfeilabzug, KWM und der Abzug für frühere Würfe.",
  },
  can_defend_at = {
    en = "Whether a defence value is enough to roll: 0 or more.",
    de = "Ob ein Verteidigungswert zum Würfeln reicht: mindestens 0.",
  },
  defend = {
    en = "Picks the defence, rolls it and returns its total; 0 for a fumble or for none.",
    de = "Wählt die Verteidigung, würfelt sie und liefert das Ergebnis; 0 bei einem Patzer oder ohne Verteidigung.",
  },
  ambush_roll = {
    en = "Either roll of an ambush: d20 + stealth, or d20 + awareness.",
    de = "Einer der Würfe eines Hinterhalts: W20 + Heimlichkeit oder W20 + Aufmerksamkeit.",
  },
  notices = {
    en = "Whether a target notices a hidden attacker: its awareness roll is at least the stealth roll.",
    de = "Ob ein Ziel den verborgenen Angreifer bemerkt: Sein Aufmerksamkeitswurf erreicht den Heimlichkeitswurf.",
  },
  may_ambush = {
    en = "Whether a combatant may hide or take someone unaware: a mortal only until its first ambush.",
    de = "Ob sich jemand verstecken oder überraschen darf: Sterbliche nur bis zum ersten Hinterhalt.",
  },
  check_hiding = {
    en = "Makes the condition `hidden` follow the flag.",
    de = "Gleicht den Zustand `verborgen` dem Merkmal an.",
  },
  aim_bonus = {
    en = "The bonus for ticks of aiming: 3 each, 9 at most.",
    de = "Der Bonus für gezielte Ticks: je 3, höchstens 9.",
  },
  action_ticks = {
    en = "The ticks of one action, from its declaration.",
    de = "Die Ticks einer Handlung, laut ihrer Deklaration.",
  },
  action_kwm = {
    en = "The KWM of one action, from its declaration, once for each attack.",
    de = "Der KWM einer Handlung, laut ihrer Deklaration, einmal je Angriff.",
  },
  line_ticks = {
    en = "The ticks of a whole line: the highest among its actions.",
    de = "Die Ticks einer ganzen Zeile: die höchsten ihrer Handlungen.",
  },
  line_kwm = {
    en = "The KWM of a whole line: the sum over its actions.",
    de = "Der KWM einer ganzen Zeile: die Summe ihrer Handlungen.",
  },
  multiple_penalty = {
    en = "What an attack takes in a multiple action: the line's KWM, and 3 more for each earlier attack.",
    de = "Der Abzug eines Angriffs in einer Mehrfachhandlung: der KWM der Zeile und 3 weitere je früherem Angriff.",
  },
  can_attack_at = {
    en = "Whether the last attack of a multiple action has bonus enough: 0 or more.",
    de = "Ob der letzte Angriff einer Mehrfachhandlung genug Bonus hat: mindestens 0.",
  },
  turn_allowed = {
    en = "Judges a whole line: what stands alone, rate, skill, surprise and reach.",
    de = "Prüft eine ganze Zeile: was allein stehen muss, Rate, Fähigkeit, Überraschung und Reichweite.",
  },
  action_allowed = {
    en = "Checks, just before an action, that its target is still in reach.",
    de = "Prüft unmittelbar vor einer Handlung, ob ihr Ziel noch in Reichweite ist.",
  },
  begin_line = { en = "Charges a line's ticks and KWM.", de = "Berechnet einer Zeile ihre Ticks und ihren KWM." },
  is_down = {
    en = "Whether wounds incapacitate a combatant: at 0 hp or 0 stamina.",
    de = "Ob Wunden einen Kämpfer handlungsunfähig machen: bei 0 Leben oder 0 Ausdauer.",
  },
  check_health = {
    en = "Makes the condition `incapacitated` follow hp and stamina.",
    de = "Gleicht den Zustand `handlungsunfähig` an Leben und Ausdauer an.",
  },
  wound = {
    en = "Takes damage off hp or stamina, and returns whether the target dropped.",
    de = "Zieht Schaden von Leben oder Ausdauer ab und liefert, ob das Ziel dadurch ausfällt.",
  },
  mend = {
    en = "Restores hp or stamina, up to the declared value.",
    de = "Stellt Leben oder Ausdauer wieder her, bis zum angegebenen Wert.",
  },
  walk_speed = {
    en = "Metres walked a tick: quickness / 4 less encumbrance, at least 1.",
    de = "Meter je Tick im Gehen: Snl / 4 abzüglich Behinderung, mindestens 1.",
  },
  sprint_speed = {
    en = "Metres sprinted a tick: quickness / 2 + 6 less encumbrance, at least 1.",
    de = "Meter je Tick im Sprint: Snl / 2 + 6 abzüglich Behinderung, mindestens 1.",
  },
  can_catch = {
    en = "Whether an enemy's shortest sprint would bring it into reach of one who flees.",
    de = "Ob der kürzeste Sprint einen Gegner in Reichweite des Fliehenden brächte.",
  },
  jump_length = {
    en = "Feet jumped far: agility / 2 less encumbrance, at least 1.",
    de = "Sprungweite in Fuß: Gew / 2 abzüglich Behinderung, mindestens 1.",
  },
  jump_height = {
    en = "Feet jumped high: agility / 4 less encumbrance, at least 1.",
    de = "Sprunghöhe in Fuß: Gew / 4 abzüglich Behinderung, mindestens 1.",
  },
  spell_damage = {
    en = "A spell's damage: its dice, rolled once.",
    de = "Der Schaden eines Zaubers: seine Würfel, einmal geworfen.",
  },
  spell_healing = {
    en = "A spell's healing: its dice, rolled once.",
    de = "Die Heilung eines Zaubers: seine Würfel, einmal geworfen.",
  },
  prepare = {
    en = "Gives a new combatant its stamina and its maximum values.",
    de = "Gibt einem neuen Kämpfer seine Ausdauer und seine Höchstwerte.",
  },
  changed = {
    en = "Updates the conditions after `set` has changed hp, stamina or hidden.",
    de = "Gleicht die Zustände an, nachdem Leben, Ausdauer oder Verborgenheit gesetzt wurden.",
  },
  tactic = {
    en = "The turn of one without a tactic: whatever hurts the nearest enemy most, closing in if need be.",
    de = "Der Zug ohne eigene Taktik: was dem nächsten Gegner am meisten schadet, notfalls nach dem Herangehen.",
  },
  recap = {
    en = "What a line has cost, for the narration: the next tick and the KWM.",
    de = "Was eine Zeile gekostet hat, für die Erzählung: der nächste Tick und der KWM.",
  },
  summary = {
    en = "A combatant's usual defence, for `status`.",
    de = "Die übliche Verteidigung eines Kämpfers, für `status`.",
  },
  describe = {
    en = "A combatant's next turn, defences, aim and speeds, for `why`.",
    de = "Nächster Zug, Verteidigungen, Zielen und Tempo eines Kämpfers, für `warum`.",
  },
  action_cost = {
    en = "An action's ticks, its KWM and the defence that it leaves, for `actions`.",
    de = "Ticks und KWM einer Handlung und die Verteidigung danach, für die Liste der Handlungen.",
  },
})
