-- Where feats and abilities can take part in the core rules. An entry's function gets what the core passes here.
local features = require("d20.features")

local event, value = features.event, features.value

local hooks = {}

-- Those of conditions; then what only a shot, a manoeuvre, the defence against one, and a grapple check get.
-- The context of `saves_against` is a Danger.
features.statistics(
  "attack", "damage", "ac", "cmb", "cmd", "initiative", "speed", "checks", "saves", "fort", "ref", "will",
  "str", "dex", "con", "int", "wis", "cha", "saves_against",
  "shot", "maneuver", "maneuver_defence", "grapple")

-- The creature

---It has been declared, and has its gear.
---@type fun(creature: Combatant)
hooks.prepared = event("prepared", "combatant")

---The side of its square, in cells.
---@type fun(creature: Combatant, cells: integer): integer
hooks.space = value("space", "combatant")

---Its size as a number, 0 for medium. Those who are three apart pass through each other.
---@type fun(creature: Combatant, bulk: integer): integer
hooks.bulk = value("bulk", "combatant")

---Whether it is immune to a damage type, a condition, a manoeuvre or a word of the set "immunity".
---@type fun(creature: Combatant, immune: boolean, what: string|Entity): boolean
hooks.immune = value("immune", "combatant")

---Whether it sees another who is invisible.
---@type fun(viewer: Combatant, sees: boolean, other: Combatant): boolean
hooks.sees_invisible = value("sees_invisible", "combatant")

-- Movement

---Its speed in feet, before bonuses and penalties.
---@type fun(mover: Combatant, feet: integer): integer
hooks.base_speed = value("base_speed", "combatant")

---Whether it passes over creatures and difficult ground.
---@type fun(mover: Combatant, flies: boolean): boolean
hooks.flies = value("flies", "combatant")

---Whether it moves at full speed while blinded, with no check.
---@type fun(mover: Combatant, sure: boolean): boolean
hooks.sure_footed = value("sure_footed", "combatant")

---It has entered a cell.
---@type fun(mover: Combatant)
hooks.moved = event("moved", "combatant")

-- Attacks

---The circumstances of an attack are known, and an entry may change them.
---@type fun(attacker: Combatant, attack: Attack)
hooks.aimed = event("aimed", "combatant")

---The key of a refusal that keeps it from striking a target with a weapon or a spell.
---@type fun(attacker: Combatant, refusal: string?, target: Combatant, means: Entity): string?
hooks.obstacle = value("obstacle", "combatant")

---The same, for the target.
---@type fun(target: Combatant, refusal: string?, attacker: Combatant): string?
hooks.shelter = value("shelter", "combatant")

---The sum that its attack must reach.
---@type fun(attacker: Combatant, defence: Sum, attack: Attack): Sum
hooks.defence = value("defence", "combatant")

---Adds the armour that is made of force, which the incorporeal cannot reach through.
---@type fun(target: Combatant, sum: Sum)
hooks.force_armor = event("force_armor", "combatant")

---What the action `escape` costs one whom no grappler holds.
---@type fun(victim: Combatant, cost: string): string
hooks.escape_cost = value("escape_cost", "combatant")

---Whether it keeps its Dex bonus against an attacker whom it cannot see.
---@type fun(target: Combatant, keeps: boolean, attack: Attack): boolean
hooks.braves_unseen = value("braves_unseen", "combatant")

---The same, though that attacker keeps its own bonus.
---@type fun(target: Combatant, keeps: boolean): boolean
hooks.keeps_dex = value("keeps_dex", "combatant")

---The chance in percent that a hit on it goes astray.
---@type fun(target: Combatant, chance: integer, attacker: Combatant): integer
hooks.concealment = value("concealment", "combatant")

---The same, for the attacker.
---@type fun(attacker: Combatant, chance: integer, target: Combatant): integer
hooks.miss_chance = value("miss_chance", "combatant")

---How often it may roll a miss chance.
---@type fun(attacker: Combatant, tries: integer, attack: Attack): integer
hooks.concealment_tries = value("concealment_tries", "combatant")

---Whether an attack on it, which has been rolled, hits.
---@type fun(target: Combatant, hits: boolean, attack: Attack, roll: Check): boolean
hooks.attacked = value("attacked", "combatant")

---It has rolled an attack or a manoeuvre.
---@type fun(attacker: Combatant, attack: Attack, roll: Check)
hooks.attack_made = event("attack_made", "combatant")

---Whether a weapon has struck in a way of its own, in place of an attack roll.
---@type fun(weapon: Entity, done: boolean, attack: Attack): boolean
hooks.strikes = value("strikes", "weapon")

---How many cells a weapon reaches.
---@type fun(weapon: Entity, cells: integer): integer
hooks.weapon_reach = value("weapon_reach", "weapon")

---The magic bonus of a weapon that it wields.
---@type fun(wielder: Combatant, bonus: integer, weapon: Entity): integer
hooks.enhancement = value("enhancement", "combatant")

---The attacks of a full attack are known, and an entry may add to them.
---@type fun(attacker: Combatant, blows: Blow[], action: Action)
hooks.full_attack = event("full_attack", "combatant")

---Whether a lone attack was made in a way that cannot go on as a full attack.
---@type fun(attacker: Combatant, alone: boolean, action: Action): boolean
hooks.strikes_alone = value("strikes_alone", "combatant")

---The full attack that ends a charge has been queued.
---@type fun(charger: Combatant, target: Combatant, manner: Manner)
hooks.pounced = event("pounced", "combatant")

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

---The dice of a hit.
---@type fun(weapon: Entity, formula: Dice|string, attack: Attack): Dice|string
hooks.weapon_dice = value("weapon_dice", "weapon")

---The same, for the attacker.
---@type fun(attacker: Combatant, formula: Dice|string, attack: Attack): Dice|string
hooks.wielder_dice = value("wielder_dice", "combatant")

---It has been hit, and has taken so much damage.
---@type fun(target: Combatant, attack: Attack, dealt: integer)
hooks.was_hit = event("was_hit", "combatant")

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

---Whether a weapon is there to deliver something else than damage.
---@type fun(weapon: Entity, delivers: boolean): boolean
hooks.delivers = value("delivers", "weapon")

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

---Whether its body is fit for a manoeuvre.
---@type fun(actor: Combatant, can: boolean, maneuver: string): boolean
hooks.can_maneuver = value("can_maneuver", "combatant")

---Whether a manoeuvre provokes its target.
---@type fun(actor: Combatant, provokes: boolean, maneuver: string): boolean
hooks.maneuver_provokes = value("maneuver_provokes", "combatant")

---What a feint takes of a turn.
---@type fun(actor: Combatant, cost: string): string
hooks.feint_cost = value("feint_cost", "combatant")

---The damage that a won grapple check has dealt, to which an entry may add its own.
---@type fun(holder: Combatant, dealt: integer, victim: Combatant, attack: Attack): integer
hooks.grapple_won = value("grapple_won", "combatant")

---By how many sizes the target of a free grapple may be the larger.
---@type fun(attacker: Combatant, sizes: integer): integer
hooks.grab_limit = value("grab_limit", "combatant")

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

---The same in the turns to come, when nothing holds it up any more.
---@type fun(creature: Combatant, amount: integer): integer
hooks.healing_to_come = value("healing_to_come", "combatant")

---What bleeding costs it in a turn.
---@type fun(creature: Combatant, amount: integer): integer
hooks.bleeding = value("bleeding", "combatant")

---What is added to its hit points and their maximum for now.
---@type fun(creature: Combatant, amount: integer): integer
hooks.hit_point_shift = value("hit_point_shift", "combatant")

---The hit points at which it dies.
---@type fun(creature: Combatant, hp: integer): integer
hooks.death_threshold = value("death_threshold", "combatant")

---What its damage reduction takes off a weapon of some types and some magic bonus.
---@type fun(creature: Combatant, amount: integer, types: string[], enhancement: integer): integer
hooks.damage_reduction = value("damage_reduction", "combatant")

---Its damage reduction, which stood at `reduction`, has stopped so much of some damage.
---@type fun(creature: Combatant, stopped: integer, reduction: integer, types: string[], enhancement: integer)
hooks.reduced = event("reduced", "combatant")

---Damage has met its immunities and resistances. An entry may `change` it further, by an amount and under a label.
---@type fun(creature: Combatant, harm: Harm, change: fun(by: integer, label: string))
hooks.withstands = event("withstands", "combatant")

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

-- Powers: spells, abilities and items

---Its powers are in the list, and an entry may add to them.
---@type fun(user: Combatant, powers: Entity[])
hooks.powers = event("powers", "combatant")

---What it has only so often is in the list, for `status`, and an entry may add to that.
---One whose `left` is a text has the number in `total`, and `status` leaves out one that is `hidden`.
---@type fun(creature: Combatant, supplies: {what: Entity|string, left: any, total: integer?, hidden: boolean?}[])
hooks.supplies = event("supplies", "combatant")

---Whether the one whom it holds cannot speak.
---@type fun(holder: Combatant, silences: boolean): boolean
hooks.silences = value("silences", "combatant")

---Whether negative energy heals it, and positive energy harms it.
---@type fun(creature: Combatant, does: boolean): boolean
hooks.lives_on_negative = value("lives_on_negative", "combatant")

---Whether a spell is paid for with a slot that others share.
---@type fun(caster: Combatant, takes: boolean, spell: Entity): boolean
hooks.takes_slot = value("takes_slot", "combatant")

---Its ways to heal between fights are in the list, and an entry may add to them.
---@type fun(healer: Combatant, remedies: Remedy[])
hooks.remedies = event("remedies", "combatant")

---Whether it can pay for a spell that has no use left.
---@type fun(caster: Combatant, can: boolean, spell: Entity): boolean
hooks.can_pay = value("can_pay", "combatant")

---Whether an entry has paid for a spell, in place of one of its uses.
---@type fun(caster: Combatant, paid: boolean, spell: Entity): boolean
hooks.pays = value("pays", "combatant")

---The DC of a power that gives none itself.
---@type fun(user: Combatant, dc: integer, power: Entity): integer
hooks.power_dc = value("power_dc", "combatant")

---What it adds to a concentration check on the defensive or in a grapple.
---@type fun(caster: Combatant, bonus: integer): integer
hooks.combat_concentration = value("combat_concentration", "combatant")

---The word for why a power can do nothing to it.
---@type fun(target: Combatant, immunity: string?, power: Entity, source: Combatant): string?
hooks.repels = value("repels", "combatant")

---Whether it shrugs a power off before any save. This may throw dice.
---@type fun(target: Combatant, resists: boolean, power: Entity, source: Combatant): boolean
hooks.resists = value("resists", "combatant")

---The chance in percent that a power gets past that, for the tactic.
---@type fun(target: Combatant, chance: number, power: Entity, source: Combatant): number
hooks.yields = value("yields", "combatant")

---What a successful save leaves of damage that it halves.
---@type fun(target: Combatant, amount: integer, save: string): integer
hooks.saved_damage = value("saved_damage", "combatant")

---What a failed save leaves of damage that a successful one halves.
---@type fun(target: Combatant, amount: integer, save: string): integer
hooks.unsaved_damage = value("unsaved_damage", "combatant")

---It is about to use a power on some targets.
---@type fun(user: Combatant, power: Entity, targets: Combatant[])
hooks.power_used = event("power_used", "combatant")

-- Time

---Its turn ends.
---@type fun(creature: Combatant)
hooks.turn_end = event("turn_end", "combatant")

---The fight ends.
---@type fun(creature: Combatant)
hooks.fight_end = event("fight_end", "combatant")

---So many rounds go by outside a fight.
---@type fun(creature: Combatant, rounds: integer)
hooks.time_passes = event("time_passes", "combatant")

---It has rested for a night or more.
---@type fun(creature: Combatant)
hooks.rested = event("rested", "combatant")

-- The tactic

---The tactic has a line in mind, and an entry may offer better ones.
---@type fun(actor: Combatant, choice: Choice)
hooks.plan = event("plan", "combatant")

---What the tactic expects of one hit with a weapon, in hit points.
---@type fun(weapon: Entity, worth: number, attacker: Combatant, target: Combatant): number
hooks.hit_worth = value("hit_worth", "weapon")

---The tactic has settled on a line, and an entry may add an action that costs nothing.
---@type fun(actor: Combatant, line: Action[])
hooks.line_planned = event("line_planned", "combatant")

---The tactic means to attack, and an entry may set flags of the action.
---@type fun(actor: Combatant, action: Action, weapon: Entity)
hooks.attack_planned = event("attack_planned", "combatant")

---Whether a holder would rather squeeze than let go for a full attack.
---@type fun(holder: Combatant, keeps: boolean): boolean
hooks.keeps_hold = value("keeps_hold", "combatant")

return hooks
