package statblock

import (
	"context"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// word is a word of the d20 ruleset, as a script spells it in each language.
type word = message.Text

// key is the form in which printed words are compared: letters alone, since copies split and hyphenate at will.
func key(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) {
			return r
		}
		return -1
	}, lang.Fold(text))
}

// glossary finds the ruleset's words by what a stat block prints.
type glossary map[string]word

func (g glossary) add(declared runtime.Word) {
	for _, spelling := range slices.Concat(declared.Spellings, declared.Printed) {
		g[key(spelling)] = declared.Name
	}
}

// find also knows a word by its plural, or by the ending of a German adjective.
func (g glossary) find(printed string) (word, bool) {
	printed = key(printed)
	for _, ending := range []string{"", "s", "e", "n", "er", "es", "en", "em"} {
		if found, ok := g[strings.TrimSuffix(printed, ending)]; ok {
			return found, true
		}
	}
	return word{}, false
}

// all returns the words for English names, which the glossary must hold.
func (g glossary) all(names string) []word {
	var words []word
	for name := range strings.FieldsSeq(names) {
		words = append(words, g[key(name)])
	}
	return words
}

// union adds the words that a list lacks.
func union(list []word, more ...word) []word {
	for _, w := range more {
		if !slices.Contains(list, w) {
			list = append(list, w)
		}
	}
	return list
}

func holds(list []word, english string) bool {
	return slices.ContainsFunc(list, func(w word) bool { return w.En == english })
}

// vocabulary is what the d20 ruleset declares, sorted by where a stat block prints it.
type vocabulary struct {
	// words has everything by its category and its English name.
	words map[[2]string]runtime.Word

	sizes, creatureTypes, damageTypes, energies, maneuvers, feats, skills, armorBonuses glossary
	// afflictions are what else a creature can be immune to. Abilities are a creature's, and riders a weapon's.
	afflictions, abilities, riders         glossary
	saves, scores, conditions, descriptors glossary
	// library has what needs no declaration, by its kind.
	library map[string]glossary
}

var loadVocabulary = sync.OnceValues(func() (*vocabulary, error) {
	session, err := runtime.New(runtime.Options{})
	if err == nil {
		err = session.PlayScript(context.Background(), lang.NewSource("import", "rules d20"))
	}
	if err != nil {
		return nil, err
	}
	return newVocabulary(session), nil
})

// d20 is the vocabulary, which Import has loaded.
func d20() *vocabulary {
	v, _ := loadVocabulary()
	return v
}

func newVocabulary(session *runtime.Session) *vocabulary {
	v := &vocabulary{words: map[[2]string]runtime.Word{}}
	gather := func(keep func(runtime.Word) bool, categories ...string) glossary {
		g := glossary{}
		for _, category := range categories {
			for _, declared := range session.Words(category) {
				v.words[[2]string{category, declared.Name.En}] = declared
				if keep(declared) {
					g.add(declared)
				}
			}
		}
		return g
	}
	every := func(runtime.Word) bool { return true }
	printed := func(w runtime.Word) bool { return len(w.Printed) > 0 }
	among := func(names ...string) func(runtime.Word) bool {
		return func(w runtime.Word) bool { return slices.Contains(names, w.Name.En) }
	}
	energy := among("acid", "cold", "electricity", "fire", "sonic", "force", "negative", "positive")

	v.sizes, v.creatureTypes = gather(every, "size"), gather(every, "creature_type")
	v.maneuvers, v.feats = gather(every, "maneuver"), gather(every, "feat")
	v.energies = gather(energy, "damage_type")
	v.damageTypes = gather(func(w runtime.Word) bool { return !energy(w) }, "damage_type")
	v.skills = gather(among("bluff", "escape_artist", "heal", "sense_motive"), "combatant")
	v.armorBonuses = gather(among("armor", "shield", "natural", "deflection", "dodge"), "bonus_type")
	v.afflictions = gather(printed, "immunity", "condition")
	v.abilities, v.riders = gather(printed, "combatant"), gather(printed, "weapon")
	v.saves, v.scores = gather(every, "saving_throw"), gather(every, "score")
	v.descriptors = gather(among("mind_affecting", "fear", "poison", "disease", "sleep", "death", "curse", "compulsion", "sight"), "immunity")
	v.conditions = gather(among(strings.Fields(`asleep blinded confused cowering dazed dazzled deafened entangled exhausted fascinated fatigued
		frightened helpless nauseated panicked paralyzed petrified prone shaken sickened slowed staggered stunned unconscious`)...), "condition")
	v.library = map[string]glossary{}
	for _, kind := range []string{"ability", "spell", "item"} {
		v.library[kind] = gather(every, kind+" library")
	}
	gather(every, "grip", "natural_rank", "lethality", "ability", "spell", "occasion", "interval", "effort", "audience")
	return v
}

// term returns a declared word by its English name. The category is a set of words, or a kind for its fields.
func term(category, name string) word { return d20().words[[2]string{category, name}].Name }

// typeOf returns the type of a kind's field, or nothing if there is no such field.
func typeOf(kind string, field word) string { return d20().words[[2]string{kind, field.En}].Type }

// stat returns a field of a combatant, and property one of a weapon.
func stat(name string) word     { return term("combatant", name) }
func property(name string) word { return term("weapon", name) }

// countedFeats do nothing but raise a printed number, so the ruleset does not know them.
var countedFeats = sync.OnceValue(func() glossary {
	g := glossary{}
	g.add(runtime.Word{Spellings: strings.Fields(`toughness Abhärtung dodge Ausweichen great_fortitude große_Zähigkeit
		iron_will eiserner_Wille lightning_reflexes Blitzschnelle_Reflexe alertness Wachsamkeit skill_focus Fertigkeitsfokus
		weapon_focus Waffenfokus greater_weapon_focus weapon_specialization Waffenspezialisierung greater_weapon_specialization
		spell_focus greater_spell_focus Zauberfokus improved_critical verbesserter_kritischer_Treffer improved_natural_attack verbesserter_natürlicher_Angriff
		improved_natural_armor verbesserte_natürliche_Rüstung martial_weapon_proficiency Umgang_mit_Kriegswaffen`)})
	return g
})
