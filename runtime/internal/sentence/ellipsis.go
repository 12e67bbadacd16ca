package sentence

import (
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/schema"
)

// Joined actions may share their verb: "greift den Wolf mit der Axt und den Ork mit dem Dolch an".

// readElliptic reads a line that has no meaning with a verb for each action. It takes nothing doubtful.
func (g *Grammar) readElliptic(phrases []lang.Phrase, names Names) []Reading {
	m := g.newMatcher(phrases, names)
	if !slices.ContainsFunc(m.words, word.joins) {
		return nil
	}
	m.elliptic = true
	if readings := m.read(); readings != nil && readings[0].Doubt == 0 && m.steps <= mostSteps {
		return readings
	}
	return nil
}

// gapAt calls found with each way to read the last action of a reading once more, without its verb. It must name a
// combatant, and keeps the gear of that action unless it names its own.
func (m *matcher) gapAt(start int, earlier Reading, found func(progress)) {
	said := earlier.last.pattern
	if !m.elliptic || said == nil || said.verbLast || !said.elements[0].verb {
		return
	}
	a, from := attempt{verb: earlier.last.verb, pattern: said, start: start, gapped: true}, progress{at: start}
	if m.isOneOf(start, sequels) {
		from.at++
	}
	m.sentence(a, said.elements[1:], from, func(p progress) {
		if !slices.ContainsFunc(p.args, func(arg argument) bool { return arg.Param.TakesCombatant() && !arg.OnlyFoe }) {
			return
		}
		for _, arg := range earlier.Actions[len(earlier.Actions)-1].Args {
			if arg.Expr != nil && takesOwnGear(arg.Param) && !p.gives(arg.Param) {
				p = p.with(argument{Arg: arg})
			}
		}
		found(p)
	})
}

// sharesParticle reports whether an element is the prefix of a split verb that another of the joined actions has.
func (m *matcher) sharesParticle(a attempt, e element, at int) bool {
	if !m.elliptic || a.pattern.language != message.German || len(e.keys) != 1 || !slices.Contains(particles, e.keys[0]) {
		return false
	}
	ends := at == len(m.words) || m.words[at].joins()
	return ends && (a.gapped || m.holds(at, e))
}

func takesOwnGear(param *schema.Param) bool {
	return param.Owner == "" && slices.ContainsFunc(param.Type.Forms, func(form schema.Form) bool { return form.Base == schema.OfKind && form.Kind.Gear })
}
