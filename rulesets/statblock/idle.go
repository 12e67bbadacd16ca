package statblock

import (
	"strings"
	"sync"
)

// isIdle reports whether a spell is known to have no use in a fight: it is for travel, lore, craft or talk, or takes too long.
func isIdle(spell string) bool { return idleSpells()[key(spell)] || idleKind().MatchString(spell) }

var idleKind = pattern(`(?i)^(?:greater |lesser |mass )?(?:detect |speak with |locate |commune|create (?:food|water|(?:greater )?undead)|scrying|` +
	`planar (?:ally|binding)|(?:minor|major) creation|transport via|hide from)|entdecken$`)

var idleSpells = nameSet(`alarm, analyze dweomer, animal messenger, arcane eye, arcane lock, arcane mark, arcane sight, astral projection,
	atonement, augury, awaken, bless water, clairaudience/clairvoyance, clone, comprehend languages, contact other plane, continual flame,
	control weather, curse water, dancing lights, darkvision, deathwatch, discern lies, discern location, disguise self, divination, dream,
	endure elements, erase, fabricate, false vision, feather fall, find the path, find traps, floating disk, geas/quest, gentle repose,
	ghost sound, glibness, hallow, hallucinatory terrain, heroes' feast, hold portal, identify, illusory script, knock, know direction,
	legend lore, light, mage hand, magic aura, magic mouth, make whole, mending, message, mirage arcana, misdirection, mount, move earth,
	nightmare, nondetection, obscure object, open/close, pass without trace, phantom steed, prestidigitation, prying eyes,
	purify food and drink, raise dead, read magic, reincarnate, resurrection, rope trick, secret page, secure shelter, seeming, sending,
	shadow walk, shrink item, status, stone tell, telepathic bond, tiny hut, tongues, tree shape, true resurrection,
	undetectable alignment, unhallow, unseen servant, veil, ventriloquism, vision, water breathing, water walk, whispering wind, wind walk,
	zone of truth, Licht, Magie lesen, Magierhand, Ausbessern, Botschaft, Tanzende Lichter, Zaubertrick, Sprachen verstehen, Zungen`)

// isMinor reports whether a feat or a quality is known to be of no use in a fight on open ground, or to be in the printed numbers.
func isMinor(item string) bool {
	name := key(abilityName().FindString(item))
	return name != "" && (minorNames()[name] || minorKind().MatchString(item))
}

var minorKind = pattern(`(?i)^(?:craft|brew|scribe|forge) |proficiency|empathy|^(?:speak|talk) with|^(?:change|alternate) (?:shape|form)|breath(?:ing|e)$`)

var minorNames = nameSet(`acrobatic, agile maneuvers, animal affinity, armor training, athletic, augment healing, deceitful, deft hands,
	defensive combat training, endurance, eschew materials, extra channel, extra ki, extra lay on hands, extra performance, extra rage,
	fleet, improved channel, intimidating prowess, leadership, magical aptitude, master craftsman, natural spell, persuasive, run,
	self-sufficient, shield focus, greater shield focus, spell mastery, stealthy, ability focus, double slice, multiweapon fighting,
	a thousand faces, amphibious, aura, bardic knowledge, camouflage, code of conduct, compression, elf blood, elven magic, fast movement,
	favored terrain, freeze, gnome magic, hold breath, high jump, icewalking, jack-of-all-trades, light sensitivity, light blindness,
	lore master, maneuver training, nature sense, no breath, orc blood, slow fall, sound mimicry, sound imitation, swift tracker,
	timeless body, tongue of the sun and moon, track, trackless step, trap sense, trapfinding, truespeech, versatile performance,
	water dependency, weapon familiarity, weapon training, woodland stride, rejuvenation, earth glide, tree meld, capsize, drench,
	extend spell, silent spell, still spell, diamond body, diamond soul, purity of body, undersized weapons, shadowless, telepathic link,
	guarded thoughts, detect thoughts, corrupt water, rend ship, dream haunting, devil shaping, tree dependent, resurrection vulnerability,
	Rennen, Ausdauer, amphibisch, Lichtempfindlichkeit, Atem anhalten`)

// nameSet returns the keys of names between commas.
func nameSet(names string) func() map[string]bool {
	return sync.OnceValue(func() map[string]bool {
		set := map[string]bool{}
		for name := range strings.SplitSeq(names, ",") {
			set[key(name)] = true
		}
		return set
	})
}
