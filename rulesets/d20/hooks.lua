-- Where feats and abilities can take part in the core rules. An entry's function gets what the core passes here.
local features = require("d20.features")

local event, value = features.event, features.value

local hooks = {}

-- Those of conditions; then what only a shot, a manoeuvre, the defence against one, and a grapple check get.
features.statistics(
  "attack", "damage", "ac", "cmb", "cmd", "initiative", "speed", "checks", "saves", "fort", "ref", "will",
  "str", "dex", "con", "int", "wis", "cha",
  "shot", "maneuver", "maneuver_defence", "grapple")

-- Attacks

---The ability of a melee attack: Strength.
---@type fun(wielder: Combatant, ability: string, weapon: Entity): string
hooks.attack_ability = value("attack_ability", "combatant")

---What a secondary natural attack takes.
---@type fun(attacker: Combatant, penalty: integer): integer
hooks.secondary_penalty = value("secondary_penalty", "combatant")

---What an attack with one of two weapons takes, before a light off hand eases it.
---@type fun(attacker: Combatant, penalty: integer, attack: Attack): integer
hooks.two_weapon_penalty = value("two_weapon_penalty", "combatant")

---What it costs to use a weapon against its nature.
---@type fun(attacker: Combatant, penalty: integer, attack: Attack): integer
hooks.lethality_penalty = value("lethality_penalty", "combatant")

---How many attacks the off hand makes in a full attack.
---@type fun(wielder: Combatant, count: integer): integer
hooks.offhand_attacks = value("offhand_attacks", "combatant")

---Whether a shot into a melee takes a penalty.
---@type fun(shooter: Combatant, minds: boolean): boolean
hooks.minds_melee = value("minds_melee", "combatant")

---What ends a charge: "attack" or "full_attack".
---@type fun(charger: Combatant, action: string): string
hooks.charge_attack = value("charge_attack", "combatant")

-- Hits

---The weapon's dice are in `attack.tally`, to which an entry may add.
---@type fun(attacker: Combatant, attack: Attack)
hooks.damage_rolled = event("damage_rolled", "combatant")

---The event "damage" is about to be emitted with these fields.
---@type fun(attacker: Combatant, fields: table, attack: Attack)
hooks.damage_told = event("damage_told", "combatant")

---An attack has hit, and dealt so much damage.
---@type fun(attacker: Combatant, attack: Attack, dealt: integer)
hooks.hit = event("hit", "combatant")

---The same, for the weapon.
---@type fun(weapon: Entity, attack: Attack, dealt: integer)
hooks.weapon_hit = event("weapon_hit", "weapon")

---A hit was not wholly absorbed, so what rides on it takes effect.
---@type fun(weapon: Entity, attack: Attack)
hooks.weapon_wounds = event("weapon_wounds", "weapon")

-- Opportunities

---How many attacks of opportunity one has between two turns.
---@type fun(combatant: Combatant, count: integer): integer
hooks.opportunities = value("opportunities", "combatant")

---Whether one takes them while flat-footed.
---@type fun(combatant: Combatant, reacts: boolean): boolean
hooks.reacts_flat_footed = value("reacts_flat_footed", "combatant")

---Whether something provokes. The cause is a key such as "shooting".
---@type fun(actor: Combatant, provokes: boolean, cause: string): boolean
hooks.provokes = value("provokes", "combatant")

---Whether bare hands threaten, and are worth more than a weapon that was just won.
---@type fun(combatant: Combatant, armed: boolean): boolean
hooks.hands_are_weapons = value("hands_are_weapons", "combatant")

-- Manoeuvres

---Whether a manoeuvre provokes its target.
---@type fun(actor: Combatant, provokes: boolean, maneuver: string): boolean
hooks.maneuver_provokes = value("maneuver_provokes", "combatant")

---What a feint takes of a turn.
---@type fun(actor: Combatant, cost: string): string
hooks.feint_cost = value("feint_cost", "combatant")

---The damage that a won grapple check has dealt, to which an entry may add its own.
---@type fun(holder: Combatant, dealt: integer, victim: Combatant): integer
hooks.grapple_won = value("grapple_won", "combatant")

---Whether a natural weapon is the first choice for hurting in a hold.
---@type fun(weapon: Entity, holds: boolean): boolean
hooks.holds_on = value("holds_on", "weapon")

---Whether a weapon is dropped, in place of a fall, when a trip backfires.
---@type fun(weapon: Entity, saves: boolean): boolean
hooks.saves_footing = value("saves_footing", "weapon")

-- Health

---The hit points that come back as a turn begins.
---@type fun(creature: Combatant, amount: integer): integer
hooks.healing_per_turn = value("healing_per_turn", "combatant")

---The turn of one who is not dying begins, after healing and bleeding.
---@type fun(creature: Combatant)
hooks.turn_start = event("turn_start", "combatant")

---Damage has passed a creature's defences, and is about to be dealt.
---@type fun(creature: Combatant, parts: Harm[])
hooks.harmed = event("harmed", "combatant")

---How much of an amount of nonlethal damage does not turn lethal.
---@type fun(creature: Combatant, part: integer, amount: integer): integer
hooks.stays_nonlethal = value("stays_nonlethal", "combatant")

---Whether wounds leave it fighting at 0 hit points and below.
---@type fun(creature: Combatant, fights: boolean): boolean
hooks.fights_on = value("fights_on", "combatant")

---Whether it lives at hit points that would kill it.
---@type fun(creature: Combatant, survives: boolean): boolean
hooks.survives_wounds = value("survives_wounds", "combatant")

---Whether it lives through what kills outright.
---@type fun(creature: Combatant, survives: boolean): boolean
hooks.survives_slaying = value("survives_slaying", "combatant")

-- The tactic

---The tactic means to attack, and an entry may set flags of the action.
---@type fun(actor: Combatant, action: Action, weapon: Entity)
hooks.attack_planned = event("attack_planned", "combatant")

---Whether a holder would rather squeeze than let go for a full attack.
---@type fun(holder: Combatant, keeps: boolean): boolean
hooks.keeps_hold = value("keeps_hold", "combatant")

return hooks
