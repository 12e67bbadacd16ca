package statblock

import (
	"slices"
	"strings"
)

var fullStop = pattern(`[.!?]\)? \(?\p{Lu}`)

func sentences(text string) []string {
	var all []string
	start := 0
	for _, at := range fullStop().FindAllStringIndex(text, -1) {
		if !strings.HasSuffix(text[:at[0]], "Fort") {
			end := at[0] + strings.IndexByte(text[at[0]:], ' ')
			all, start = append(all, text[start:end]), end+1
		}
	}
	return append(all, text[start:])
}

// firstSentences returns the beginning of a description, where it says what delivers the ability.
func firstSentences(text string) string {
	all := sentences(text)
	return strings.Join(all[:min(2, len(all))], " ")
}

const qualifiers = `\d|\b(?:if|unless|instead|until|only|critical|slain|killed|slays?|dies|destroyed|reduced|twice|both|(?:under)?water|form|` +
	`grappl\pL+|pin(?:ned)?|held|armor|weapons? that|bonus|penalty|aligned|good|evil|nonevil|humanoids?|animals?|check|charges?|spell|nonlethal|` +
	`each round|per round|every round|continues|as long as|while|bleed\pL*|curse[ds]?|contracts?|wenn|falls)\b`

var (
	// misdirected finds signs that an effect is a boon, falls on its user, or takes only some kind of creature.
	misdirected = pattern(`(?i)\b(?:heal(?:s|ed|ing)?|regains?|removes?|restores?|cures?|all(?:y|ies)|teleports?|is then|` +
		`(?:all|any|only|each) (?:undead|constructs?|plants?|outsiders?|fey|dragons?|vermin|oozes?))\b`)
	// qualified finds what may change when an ability acts or what it does, and ruling any rule at all.
	qualified = pattern(`(?i)` + qualifiers)
	ruling    = pattern(`(?i)` + qualifiers + `|\b(?:must|cannot|can't|can|automatically|immun\pL+|gains?|heals?|damage|concealment|attacks?|` +
		`saves?|treated|counts?|takes?|ignores?|functions?|acts?|kann|muss|erleidet|erhält)\b`)
	// asides are sentences that change nothing in a fight.
	asides = pattern(`(?i)^\(?Unlike\b|^(?:the|this|these) (?:save )?(?:DCs?|saves?) (?:is|are|includes?)\b|\b(?:rises?|rise) as\b|becomes a \pL+ in this way|` +
		`suppress (?:or|and) resume|^Der SG\b|\b(?:restored to flesh|remove (?:curse|disease)|neutralize poison|delay poison)\b`)
	anyWord = pattern(`\pL+`)
)

// namesCondition reports whether a text speaks of a condition.
func namesCondition(text string) bool {
	return slices.ContainsFunc(anyWord().FindAllString(text, -1), func(w string) bool {
		_, ok := d20().conditions.find(w)
		return ok && strings.HasSuffix(w, "ed")
	})
}

// readProse reads a description in the books' usual phrasings. Its core is the sentences up to the one that completes
// the save and the effect; it fails if they hold a rule that it cannot read. Such a rule further on makes the ability partial.
func (p *power) readProse(text string) bool {
	all := sentences(text)
	needsSave := savingThrow().MatchString(text)
	for n := 1; n <= min(len(all), 4); n++ {
		core := strings.Join(all[:n], " ")
		trial := &power{}
		t := &passage{core}
		trial.readConditions(t)
		trial.readHarm(t, false)
		if trial.hasEffect() && (!needsSave || savingThrow().MatchString(core)) {
			// A save in a sentence of its own may be against something else.
			if stray := all[n-1]; needsSave && savingThrow().MatchString(stray) && !decides().MatchString(stray) {
				return false
			}
			understood := p.readCore(core)
			p.readRest(all[n:])
			return understood
		}
	}
	return false
}

var (
	strikesIt = pattern(`(?i)(?:strik\pL+|attack\pL+|contacts|hits?|touch\pL+) [^.]{0,50}with (?:an? )?(?:natural|unarmed)[^.]{0,30}(?:strikes?|attacks?|weapons?)`)
	itHits    = pattern(`(?i)\b(?:hit|struck|damaged|bitten|stung|wounded) by\b|\bit (?:hits|damages)\b|\bhits (?:with|a foe|an opponent)|with its touch|on a hit`)
	itHolds   = pattern(`(?i)(?:(?:if|while) )?(?:it is attached|it grapples)`)
	itActs    = pattern(`(?i)\bas an? [\pL-]+ action|\bcan (?:\pL+ )?(?:emit|release|spit|spray|breathe|exhale|unleash|fire|shriek|deliver|create|let out)\b|` +
		`\bonce per|\b(?:per|a) day|once every|\bwhen an? [\pL -]{1,30} (?:howls|barks|roars|screams|shrieks|sings)`)
	itDies        = pattern(`(?i)^(?:when|if|upon) (?:(?:an?|the|it) [\pL' -]{0,40}?)?(?:is |being )?(?:killed|slain|destroyed|dies|death|reduced to 0 (?:or fewer )?hit points),`)
	itRadiates    = pattern(`(?i)(?:begins?|starts?) (?:its|their) turns? within|\baura\b|\bradiates\b`)
	inItsSpace    = pattern(`(?i)\bswarm in its space`)
	onlyHumanoids = pattern(`(?i)\ball humanoids\b`)
	decides       = pattern(`(?i)\b(?:or|unless|fails?|half|halves|negates?|resists?)\b`)
	ownKind       = pattern(`(?i)\(?\b(?:except|other than|aside from)(?: for)?(?: other| another)? (?:evil )?\pL+\)?|\bnon-\pL+ creatures?`)
	onlyFoes      = pattern(`(?i)\b(?:all|any|each|every) (?:living )?(?:enem(?:y|ies)|foes?|opponents?|hostile)\b|\b(?:enemies|foes|opponents) within\b`)
	theLiving     = pattern(`(?i)\bliving\b`)
	eachRound     = pattern(`(?i)\b(?:each|every) round\b`)
)

func (p *power) readCore(core string) bool {
	t := &passage{core}
	if (p.occasions == nil || p.actsOn(inDeath)) && t.take(itDies) != nil {
		p.occasions = []occasion{inDeath}
	}
	if p.occasions == nil {
		p.occasions = occasionsIn(core)
	}
	if p.like.name == "" && !p.actsOn(whenStruck) && strikesIt().MatchString(core) {
		p.occasions = append(p.occasions, whenStruck)
	}
	if p.actsOn(inHold) && t.take(itHolds) == nil {
		if !inItsSpace().MatchString(core) {
			return false
		}
		p.occasions = []occasion{onHit}
	}
	if p.actsOn(byAction) && strings.Contains(core, "free action") || p.actsOn(asAura) {
		t.take(eachRound)
	}
	p.readSave(t)
	p.readLimits(t)
	if !p.actsOn(onHit) && !p.actsOn(whenStruck) {
		p.readArea(t)
	}
	if t.take(ownKind) != nil && p.actsOn(byAction) || onlyFoes().MatchString(core) && (p.hasArea() || p.actsOn(asAura)) {
		p.set("affects", term("audience", "foes"))
	}
	if t.take(onlyHumanoids) != nil {
		p.set("only", term("creature_type", "humanoid"))
	}
	if theLiving().MatchString(core) {
		p.flag("living")
	}
	p.readConditions(t)
	p.readHarm(t, false)
	if p.has("damage") && p.has("applies") && !p.has("half") && damageFirst().MatchString(core) {
		p.flag("partial")
	}
	// Dice of no stated type are those of a touch of frost or flame, which only the name tells.
	if energy, ok := d20().energies.find(p.name); ok && p.has("damage") {
		p.set("type", energy)
	}
	// An action that nobody can avoid is more likely misread than meant, unless it is a blast of some energy.
	avoidable := p.like.name != "" || !p.actsOn(byAction) || p.has("save", "touch") || p.has("type") && !p.has("applies")
	return avoidable && !qualified().MatchString(t.text) && !misdirected().MatchString(t.text) && !namesCondition(t.text)
}

var damageFirst = pattern(`(?i)\bdamage\b.*\bDC\b`)

// occasionsIn tells from a description when its ability acts.
func occasionsIn(core string) []occasion {
	switch hits := itHits().MatchString(core); {
	case strikesIt().MatchString(core) && !hits:
		return []occasion{whenStruck}
	case itActs().MatchString(core):
		return []occasion{byAction}
	case hits:
		return []occasion{onHit}
	case itRadiates().MatchString(core):
		return []occasion{asAura}
	default:
		return nil
	}
}

var (
	countsAs   = pattern(`(?i)^(?:this|it)(?: ability)? is an? ([\pL, -]+) (?:[ae]ffect|attack|ability)\.?$`)
	inures     = pattern(`(?i)(?:cannot be affected|not subject|immune|can't be affected)[^.]*(?:24 hours|(?:1|one) day)`)
	savesAgain = pattern(`(?i)^[\pL ]{0,40}\b(?:new|another) sav[\pL ]{1,20} (?:at the end of each|each round)[\pL ]{0,40}\.?$`)
	kills      = pattern(`(?i)dies if this \pL+ damage equals or exceeds`)
)

// readRest reads the sentences after the core of a description.
func (p *power) readRest(rest []string) {
	for i, sentence := range rest {
		t := &passage{sentence}
		switch kinds := countsAs().FindStringSubmatch(sentence); {
		case kinds != nil:
			p.readDescriptors(kinds[1])
		case inures().MatchString(sentence) && p.actsOn(byAction):
			// An action cannot remember who has met it, so it is taken once. That is exact if it inures even those who fail.
			p.set("uses", count(1))
			p.partial = p.partial || !strings.HasPrefix(sentence, "Whether or not")
		case inures().MatchString(sentence):
			p.flag("once")
		case savesAgain().MatchString(sentence) && p.has("save") && p.has("applies"):
			p.flag("shake_off")
		case kills().MatchString(sentence):
			p.flag("deadly")
		case asides().MatchString(sentence), i > 0 && asides().MatchString(rest[i-1]) && strings.Contains(sentence, "in this manner"):
		default:
			if p.actsOn(byAction) {
				p.readLimits(t)
			}
			p.readSpared(t)
			p.partial = p.partial || ruling().MatchString(t.text) || namesCondition(t.text)
		}
	}
}

// readDescriptors reads the `mind-affecting fear` of an effect.
func (p *power) readDescriptors(printed string) {
	var words []word
	if p.like.name == "gaze" {
		words = append(words, term("immunity", "sight"))
	}
	for _, name := range strings.Fields(strings.ReplaceAll(printed, "mind affecting", "mind-affecting")) {
		if found, ok := d20().descriptors.find(name); ok {
			words = union(words, found)
		}
	}
	if words != nil && (p.like.name == "" || p.like.name == "gaze" || p.like.name == "breath_weapon") {
		p.set("descriptors", list(words))
	}
}
