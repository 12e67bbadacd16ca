package statblock

import (
	"fmt"
	"slices"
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
	weapons, routines := s.weapons(m)
	var talents, carried, plays entries
	talents.addList(stat("feats"), m.feats)
	carried.addList(stat("weapons"), weapons)
	plays.addIf(m.needsRoutines(), stat("routines"), bracketed(routines))
	m.protection.addList(stat("resist"), m.resist)
	m.protection.addList(stat("immune"), m.immune)
	m.protection.addList(stat("vulnerable"), m.vulnerable)
	s.declare(message.New("template", "vorlage"), m.name,
		m.body, m.scores, m.defence, m.armor, m.saves, m.protection, m.offence, carried, plays, m.powers, talents, m.skills)
}

func (s *script) comment(m *monster) {
	title := message.Verbatim(m.name)
	if m.rating != "" {
		title = message.New("%s, CR %s", "%s, HG %s", m.name, m.rating)
	}
	s.line("# " + plain(title.In(s.language)))
	lines := m.report()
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
func (s *script) declare(kind word, name string, groups ...entries) {
	heading := kind.In(s.language) + " " + lang.QuoteName(name) + " {"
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

// weapons declares a monster's attacks, and returns their names and those of each routine. A name starts with the
// monster's, so that files from several imports can be included together. Routines share an attack that is the same.
func (s *script) weapons(m *monster) (weapons, routines []message.Text) {
	declared := map[string]message.Text{}
	for i, r := range slices.Concat(m.melee, m.ranged) {
		var names []message.Text
		for _, a := range r {
			fields := m.weapon(a)
			identity := fmt.Sprint(a.name, fields)
			if name, ok := declared[identity]; !ok || slices.Contains(names, name) {
				unique := s.unique(strings.TrimSpace(m.name + " " + a.name))
				s.declare(message.New("weapon", "waffe"), unique, fields)
				declared[identity] = message.Verbatim(lang.QuoteName(unique))
				weapons = append(weapons, declared[identity])
			}
			names = append(names, declared[identity])
		}
		if i < len(m.melee) || len(r) > 1 {
			routines = append(routines, bracketed(names))
		}
	}
	return weapons, routines
}
