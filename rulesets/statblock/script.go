package statblock

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/rulesets"
)

// lineWidth is where comments and entries are wrapped.
const lineWidth = 120

// script writes monsters in the layout of lang.Format.
type script struct {
	strings.Builder
	language message.Language
	uses     map[string]int // of each folded name
}

func newScript(language message.Language) *script {
	s := &script{language: language, uses: map[string]int{}}
	// Only a comment names the revision, so that a script of any later one can include this.
	s.line(language.Say("rules d20 # imported for revision %d", "regeln d20 # für Fassung %d importiert", rulesets.Revision("d20")))
	return s
}

func (s *script) line(text string) { s.WriteString(text + "\n") }

// unique numbers a name that the script holds already.
func (s *script) unique(name string) string {
	wanted, free := lang.Fold(name), name
	for s.uses[lang.Fold(free)] > 0 {
		s.uses[wanted]++
		free = fmt.Sprintf("%s %d", name, s.uses[wanted])
	}
	s.uses[lang.Fold(free)]++
	return free
}

func (s *script) add(m *monster) {
	m.name = s.unique(m.name)
	s.line("")
	s.comment(m)
	own, riding := s.abilities(m)
	weapons, routines := s.weapons(m, riding)
	if rake := m.arsenal.rake; rake != nil {
		m.features.fields.add(stat("rake"), s.declareFor(m, weaponKind, rake.name, word{}, rake.entries(m.creature)))
	}
	m.features.fields.addList(stat("innate"), m.features.innate)
	m.features.fields.addList(stat("abilities"), own)
	var slots []message.Text
	for _, n := range m.spellbook.slots {
		slots = append(slots, count(n))
	}
	m.magic.addIf(slots != nil && m.spellbook.spells != nil, stat("slots"), bracketed(slots))
	m.magic.addList(stat("spells"), s.stocks(m, message.New("spell", "zauber"), m.spellbook.spells))
	m.magic.addList(stat("items"), s.stocks(m, message.New("item", "gegenstand"), m.spellbook.items))
	m.saves.addList(stat("save_bonuses"), m.protection.saveBonuses)
	var talents, carried, plays entries
	talents.addList(stat("feats"), m.feats)
	carried.addList(stat("weapons"), weapons)
	plays.addIf(m.arsenal.needsRoutines(), stat("routines"), bracketed(routines))
	s.declare(message.New("template", "vorlage"), m.name, word{},
		m.body, m.nature, m.scores, m.defence, m.armor, m.saves, m.protection.entries(), m.offence, carried, plays,
		m.features.fields, m.magic, talents, m.skills, m.leftOut)
}

func (s *script) comment(m *monster) {
	title := message.Verbatim(m.name)
	if m.rating != "" {
		title = message.New("%s, CR %s", "%s, HG %s", m.name, m.rating)
	}
	s.line("# " + plain(title.In(s.language)))
	lines := m.notes.report()
	if lines != nil {
		s.line(message.New("# Not modelled:", "# Nicht abgebildet:").In(s.language))
	}
	for _, note := range lines {
		indent := "#   "
		for _, text := range fill(strings.Fields(note.In(s.language)), " ") {
			s.line(indent + text)
			indent = "#     "
		}
	}
}

// declare writes a declaration, on one line if it is one short group of entries.
func (s *script) declare(kind word, name string, like word, groups ...entries) {
	heading := kind.In(s.language) + " " + lang.QuoteName(name)
	if !like.IsZero() {
		heading += s.language.Say(" like ", " wie ") + lang.QuoteName(like.In(s.language))
	}
	heading += " {"
	var lines []string
	for _, group := range groups {
		lines = append(lines, fill(group.in(s.language), ", ")...)
	}
	if short := heading + " " + lines[0] + " }"; len(lines) == 1 && utf8.RuneCountInString(short) <= lineWidth {
		s.line(short)
		return
	}
	s.line(heading + "\n  " + strings.Join(lines, "\n  ") + "\n}")
}

// fill joins pieces into as few lines as the width allows.
func fill(pieces []string, separator string) []string {
	const indent = 6
	var lines []string
	for _, piece := range pieces {
		if last := len(lines) - 1; last >= 0 && utf8.RuneCountInString(lines[last]+separator+piece) <= lineWidth-indent {
			lines[last] += separator + piece
		} else {
			lines = append(lines, piece)
		}
	}
	return lines
}
