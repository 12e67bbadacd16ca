// Package statblock turns Pathfinder stat blocks, in English or German and as people copy them, into a script
// for the d20 ruleset. It reads and writes no file.
//
// Start at [Import]. The text is joined into one line (page.go), so that wrapping does not matter; labels are
// found wherever they stand (label.go), gathered by monster (outline.go) and given their text (block.go); each
// block is read into a monster (monster.go); and the monsters are written as templates (script.go).
// A monster reads the numbers, and has a part for each kind of list: an arsenal (attack.go), a protection, a spellbook,
// a repertoire of powers, and its features.
// A feature is an ability that fields of the ruleset model. If their type does not say how to read it, it has an entry in
// universal.go, class.go, racial.go or unnamed.go. A power is any other ability, and is declared as one (power.go). It is read
// from its bracket (terms.go) and its description (prose.go, affliction.go). Whatever stays unread is noted (notes.go).
// The words for sizes, feats, abilities and the like are those that the ruleset declares (vocabulary.go).
package statblock

import (
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
)

// The limits of one import. That of the whole text is lang.MaxSource.
const (
	maxBlocks  = 2000
	maxFields  = 200  // labels in one block
	maxField   = 4000 // bytes after one label
	maxAttacks = 50   // in one block
	maxName    = 80   // characters
)

// Options adjust an import.
type Options struct {
	// Name replaces the printed name. The text must then hold one monster, in however many forms.
	Name string
	// Language is that of the script's words and comments.
	Language message.Language
}

// Result is what could be imported.
type Result struct {
	// Script holds `rules d20` and a template for each block that was read. It is empty if none was.
	Script string
	// Templates are their names.
	Templates []string
	// Warnings say, for each monster, what its template leaves out or assumes.
	Warnings []message.Text
}

// Import reads all stat blocks of a text. The error is a lang.Errors with an entry for each block that
// could not be read; the result holds the others.
func Import(src *lang.Source, options Options) (Result, error) {
	return ImportAll([]*lang.Source{src}, options)
}

// ImportAll is [Import] for several texts, which become one script.
func ImportAll(sources []*lang.Source, options Options) (Result, error) {
	if _, err := loadVocabulary(); err != nil || len(sources) == 0 {
		return Result{}, err
	}
	var blocks []*block
	for i := 0; i < len(sources) && len(blocks) <= maxBlocks; i++ {
		blocks = append(blocks, newPage(sources[i]).blocks()...)
	}
	if len(blocks) > maxBlocks {
		return Result{}, lang.Errors{blocks[maxBlocks].fault(message.New(
			"the text holds more than the limit of %d stat blocks",
			"der Text enthält mehr als die Grenze von %d Werteblöcken", maxBlocks))}
	}
	if options.Name != "" {
		if err := rename(blocks, options.Name); err != nil {
			return Result{}, lang.Errors{err}
		}
	}
	var (
		result Result
		faults lang.Errors
	)
	out := newScript(options.Language)
	for _, b := range blocks {
		m, problem := readMonster(b)
		if !problem.IsZero() {
			faults = append(faults, b.fault(problem))
			continue
		}
		out.add(m)
		result.Templates = append(result.Templates, m.name)
		if warning := m.notes.warning(m.name, b.place); !warning.IsZero() {
			result.Warnings = append(result.Warnings, warning)
		}
	}
	if len(faults) < len(blocks) {
		result.Script = out.String()
	}
	if faults != nil {
		return result, faults
	}
	return result, nil
}

// rename gives the first block a name. Further forms of the same monster keep their brackets after it.
func rename(blocks []*block, name string) *lang.Error {
	name = strings.Join(strings.Fields(name), " ")
	if length := len([]rune(lang.Fold(name))); length == 0 || length > maxName {
		return &lang.Error{Message: message.New("a name must have 1 to %d characters", "ein Name muss 1 bis %d Zeichen haben", maxName)}
	}
	species, _, _ := strings.Cut(blocks[0].name, " (")
	isOther := func(b *block) bool { return !strings.HasPrefix(b.name, species+" (") }
	if other := slices.IndexFunc(blocks[1:], isOther); other >= 0 {
		return blocks[1+other].fault(message.New(
			"one name was given, but the text holds %d stat blocks; here is another",
			"ein Name wurde angegeben, aber der Text enthält %d Werteblöcke; hier steht ein weiterer", len(blocks)))
	}
	for _, form := range blocks[1:] {
		form.name = name + strings.TrimPrefix(form.name, species)
	}
	blocks[0].name = name
	return nil
}
