package statblock

import (
	"fmt"
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
)

var weaponKind = message.Text{En: "weapon", De: "waffe"}

// declareFor declares something of a monster's, and returns how the script names it. The name starts with the monster's,
// so that files from several imports can be included together.
func (s *script) declareFor(m *monster, kind word, name string, like word, fields entries) message.Text {
	if rest, repeats := strings.CutPrefix(name, strings.ToLower(m.name)+" "); repeats { // a Mummy's mummy rot
		name = rest
	}
	unique := s.unique(strings.TrimSpace(m.name + " " + name))
	s.declare(kind, unique, like, fields)
	return message.Verbatim(lang.QuoteName(unique))
}

// abilities declares a monster's abilities. It returns the names of its own, and of those that ride on each attack.
func (s *script) abilities(m *monster) (own []message.Text, riding map[*attack][]message.Text) {
	riding = map[*attack][]message.Text{}
	for _, p := range m.repertoire.powers {
		name := s.ability(m, p)
		if p.bearers == nil || len(p.occasions) > 1 {
			own = append(own, name)
			continue
		}
		for _, a := range p.bearers {
			riding[a] = append(riding[a], name)
		}
	}
	return own, riding
}

// ability declares one, unless it is the library's entry as that stands.
func (s *script) ability(m *monster, p *power) message.Text {
	var further []message.Text
	for _, next := range p.also {
		further = append(further, s.ability(m, next))
	}
	fields, like := p.entries(), term("ability library", p.like.name)
	fields.addList(term("ability", "also"), further)
	if fields == nil {
		return like
	}
	name := p.name
	if !m.german {
		name = strings.ToLower(name)
	}
	return s.declareFor(m, message.New("ability", "fähigkeit"), name, like, fields)
}

// stocks names spells or items, once for each use. It declares those that differ from the library's.
func (s *script) stocks(m *monster, kind word, all []stock) (names []message.Text) {
	declared := map[string]message.Text{}
	for _, each := range all {
		identity := fmt.Sprint(each.entry, each.fields)
		if _, ok := declared[identity]; !ok && each.fields == nil {
			declared[identity] = quoted(each.entry)
		} else if !ok {
			declared[identity] = s.declareFor(m, kind, strings.TrimSpace(each.manner+" "+each.entry.In(s.language)), each.entry, each.fields)
		}
		names = append(names, slices.Repeat([]message.Text{declared[identity]}, max(0, each.mentions))...)
	}
	return names
}

// weapons declares a monster's attacks, and returns their names, the one in hand first, and those of each routine.
// Routines share an attack that is the same.
func (s *script) weapons(m *monster, riding map[*attack][]message.Text) (weapons, routines []message.Text) {
	declared := map[string]message.Text{}
	for i, r := range slices.Concat(m.arsenal.melee, m.arsenal.ranged) {
		var names []message.Text
		for _, a := range r {
			fields := a.entries(m.creature)
			fields.addList(property("on_hit"), riding[a])
			identity := fmt.Sprint(a.name, fields)
			if name, ok := declared[identity]; !ok || slices.Contains(names, name) {
				declared[identity] = s.declareFor(m, weaponKind, a.name, word{}, fields)
				weapons = append(weapons, declared[identity])
			}
			names = append(names, declared[identity])
		}
		switch {
		case i == len(m.arsenal.melee) && m.arsenal.shootsFirst(m.feats, m.ac):
			weapons, routines = union(names[:1:1], weapons...), slices.Insert(routines, 0, bracketed(names))
		case i < len(m.arsenal.melee) || len(r) > 1 || len(r[0].bonuses) > 1:
			routines = append(routines, bracketed(names))
		}
	}
	return weapons, routines
}
