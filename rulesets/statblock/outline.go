package statblock

import "slices"

// outline is the marks of one block.
type outline struct {
	name      string
	start     int
	marks     []mark
	seen      [prose + 1]bool
	inTactics bool
}

// blocks returns at least one block: a text that holds none is read as one, so that what it lacks can be named.
// It stops soon after the limit.
func (p *page) blocks() []*block {
	marks := slices.Collect(p.marks())
	outlines := []*outline{{}}
	for i, m := range marks {
		current := outlines[len(outlines)-1]
		if p.opensBlock(current, marks[i:], len(outlines) == 1) {
			if len(outlines) > maxBlocks+1 {
				break
			}
			current = p.newOutline(m, current.floor())
			outlines = append(outlines, current)
		}
		if !p.isSpellName(current, m) {
			current.add(m)
		}
	}
	if preface := outlines[0]; len(outlines) > 1 && !preface.isWhole() {
		outlines = outlines[1:]
	} else if len(preface.marks) > 0 {
		preface.name, preface.start = p.untitled(0, preface.marks[0].start)
	}
	blocks := make([]*block, len(outlines))
	end := len(p.text)
	for i, o := range slices.Backward(outlines) {
		blocks[i], end = p.cut(o, end), o.start
	}
	return blocks
}

// startsRow finds the head of a line of spells, such as `4th—` or `3/day—`.
var startsRow = pattern(`(?i)^ ?(?:\d(?:st|nd|rd|th)\b|\d{1,2}/\pL|\d\.? ?(?:\([^)]*\) ?)?[—:-] ?\pL)`)

// isSpellName reports whether a mark in a list of spells is only part of a spell's name, as in `spell resistance`
// before the next level's number, or in `Resist Energy` and `Magic Aura`.
func (p *page) isSpellName(o *outline, m mark) bool {
	if len(o.marks) == 0 || o.marks[len(o.marks)-1].topic != spells {
		return false
	}
	if m.guarded {
		return startsRow().MatchString(head(p.text[m.end:], 40))
	}
	defends := slices.Contains([]topic{resistances, immunities, weaknesses, senses, aura}, m.topic)
	return defends && (o.seen[speed] || o.seen[melee])
}

// headerSize is how far a block's first number may stand from its title.
const headerSize = 400

var perceives = pattern(`(?i)Senses|Perception|Sinne|Wahrnehmung`)

// opensBlock reports whether the first of some marks belongs to a new block and not to the current one.
func (p *page) opensBlock(current *outline, marks []mark, isFirst bool) bool {
	switch m := marks[0]; m.topic {
	case challenge:
		return p.isTitle(marks)
	case initiative:
		taken := isFirst && !current.seen[armorClass] || current.seen[initiative] || current.seen[scores]
		return taken && !current.inTactics && perceives().MatchString(head(p.text[m.end:], 80))
	case defenceHeading:
		return current.seen[defenceHeading]
	default:
		return false
	}
}

// isTitle tells the challenge rating of a title from one that flavour text mentions.
func (p *page) isTitle(marks []mark) bool {
	rating := marks[0]
	endsLine := p.lines[p.lineAt(rating.end+1)].end-rating.end <= len(" 1/2/MR 10")
	for _, next := range marks[1:] {
		if next.start-rating.end > headerSize {
			break
		}
		if next.guarded {
			endsField := slices.Contains([]topic{challenge, tacticsHeading, statisticsHeading}, next.topic)
			return next.topic == experience || next.topic == initiative || endsLine && !endsField
		}
	}
	return false
}

func (p *page) newOutline(first mark, floor int) *outline {
	o := &outline{}
	if first.topic == challenge {
		o.name, o.start = p.title(floor, first.start)
	} else {
		o.name, o.start = p.untitled(floor, first.start)
	}
	return o
}

// floor returns the offset before which no later block can begin.
func (o *outline) floor() int {
	for _, m := range slices.Backward(o.marks) {
		if m.guarded && m.topic != experience {
			return m.end
		}
	}
	return o.start
}

func (o *outline) isWhole() bool { return o.seen[armorClass] && o.seen[hitPoints] && o.seen[scores] }

func (o *outline) add(m mark) {
	if !o.accepts(m) {
		return
	}
	o.marks, o.seen[m.topic] = append(o.marks, m), true
	o.inTactics = m.topic == tacticsHeading
}

// accepts tells a label from the same word in a feat's name, in advice on tactics or in a description.
func (o *outline) accepts(m mark) bool {
	switch {
	case o.seen[prose]:
		return false
	case o.inTactics:
		return m.topic == statisticsHeading || m.topic == prose
	case m.topic == perception:
		return !o.seen[armorClass]
	case m.topic >= fortitude && m.topic <= will && !o.seen[armorClass] && !o.seen[hitPoints]:
		return false // an aura's save
	case m.guarded:
		return (m.capital || !o.seen[scores]) && (!o.seen[m.topic] || m.topic == ignored || m.topic == spellResistance || m.topic == spells)
	case !o.seen[initiative] && !o.seen[armorClass]:
		return false
	case o.marks[len(o.marks)-1].topic == feats, o.seen[scores] && o.seen[melee]:
		return slices.Contains([]topic{feats, skills, ignored, abilities, combatGear, gear, prose}, m.topic)
	default:
		return true
	}
}
