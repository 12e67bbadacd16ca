package reference

import (
	"cmp"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/holmgang/holmgang/rulesets"
	"github.com/holmgang/holmgang/runtime/internal/schema"
)

var update = flag.Bool("update", false, "rewrite the lists in docs/")

var listInPage = regexp.MustCompile(`(?ms)^<!-- list ([^\n]+) -->\n.*?^<!-- end -->$`)

// TestManualLists compares the lists on a game's pages with its declarations. `make docs` rewrites them.
//
// A list stands between `<!-- list WHAT [in GLOB...] -->` and `<!-- end -->`. WHAT is a key of [lists],
// and the globs keep only what those Lua files of the game declare.
func TestManualLists(t *testing.T) {
	forEachRuleset(t, func(t *testing.T, game string, declared *schema.Schema) {
		pages, err := filepath.Glob(filepath.Join("..", "..", "..", "docs", game+"*.md"))
		if err != nil || len(pages) == 0 {
			t.Fatalf("no pages: %v", err)
		}
		for _, page := range pages {
			text, err := os.ReadFile(page)
			if err != nil {
				t.Fatal(err)
			}
			fresh := listInPage.ReplaceAllStringFunc(string(text), func(old string) string {
				request := listInPage.FindStringSubmatch(old)[1]
				return "<!-- list " + request + " -->\n" + list(t, game, declared, strings.Fields(request)) + "<!-- end -->"
			})
			if fresh == string(text) {
				continue
			}
			if !*update {
				t.Errorf("the lists of %s differ from the declarations; `make docs` rewrites them", filepath.Base(page))
			} else if err := os.WriteFile(page, []byte(fresh), 0o600); err != nil {
				t.Fatal(err)
			}
		}
	})
}

// row is a declaration, and the cells that stand between its names and its help.
type row struct {
	*schema.Word
	cells []string
}

// listSort says what a list holds. One without headings is a paragraph of names.
type listSort struct {
	headings []string
	rows     func(*schema.Schema) []row
}

var lists = map[string]listSort{
	"actions":          {[]string{"Action", "What it does"}, func(s *schema.Schema) []row { return sorted(s.Actions.Words()) }},
	"conditions":       {[]string{"Condition", "Meaning"}, conditions(false)},
	"spell-conditions": {nil, conditions(true)},
	"purposes":         {nil, func(s *schema.Schema) []row { return sorted(s.Purposes.Words()) }},
	"feats":            {[]string{"Feat", "What it does"}, feats},
	"combatant-fields": {[]string{"Field of a combatant", "Meaning"}, fieldsOf("combatant")},
	"weapon-fields":    {[]string{"Field of a weapon", "Meaning"}, fieldsOf("weapon")},
	"ability-fields":   {[]string{"Field", "Meaning"}, fieldsOf("ability")},
	"abilities":        {[]string{"Ability", "What it does"}, func(s *schema.Schema) []row { return sorted(kindOf(s, "ability").Library.Words()) }},
	"spells":           {[]string{"Spell", "Level", "What it does here"}, spells},
	"items":            {[]string{"Item", "What it does"}, itemsWithoutSpell},
	"weapons":          {nil, weapons},
}

func list(t *testing.T, game string, declared *schema.Schema, request []string) string {
	t.Helper()
	sort, known := lists[request[0]]
	if !known {
		t.Fatalf("there is no list of %s", request[0])
	}
	rows := sort.rows(declared)
	if len(request) > 1 && request[1] == "in" {
		names := declaredIn(t, game, request[2:])
		rows = slices.DeleteFunc(rows, func(r row) bool { return !names[r.Name] })
	}
	if len(rows) == 0 {
		t.Fatalf("the list %v is empty", request)
	}
	if sort.headings == nil {
		return paragraph(rows)
	}
	text := tableLine(sort.headings...) + strings.Repeat("|---", len(sort.headings)) + "|\n"
	for _, r := range rows {
		if r.Help.IsZero() {
			t.Errorf("%s has no help", r.Name)
		}
		text += tableLine(slices.Concat([]string{bothNames(r.Word)}, r.cells, []string{r.Help.En})...)
	}
	return text
}

var declaration = regexp.MustCompile(`(?:declare|action|field)\((?:"(?:combatant|weapon)", )?"(\w+)", `)

// declaredIn returns the names that some Lua files declare, which the schema does not remember.
func declaredIn(t *testing.T, game string, globs []string) map[string]bool {
	t.Helper()
	names := map[string]bool{}
	for _, glob := range globs {
		files, err := fs.Glob(rulesets.Files(), game+"/"+glob+".lua")
		if err != nil || len(files) == 0 {
			t.Fatalf("no files match %s: %v", glob, err)
		}
		for _, file := range files {
			code, err := fs.ReadFile(rulesets.Files(), file)
			if err != nil {
				t.Fatal(err)
			}
			for _, match := range declaration.FindAllSubmatch(code, -1) {
				names[string(match[1])] = true
			}
		}
	}
	return names
}

func bothNames(word *schema.Word) string {
	if typed := word.Typed(); !strings.EqualFold(typed.De, typed.En) {
		return "`" + typed.En + "` (" + typed.De + ")"
	}
	return "`" + word.Name + "`"
}

func tableLine(cells ...string) string {
	line := "|"
	for _, cell := range cells {
		line += " " + strings.ReplaceAll(cell, "|", `\|`) + " |"
	}
	return line + "\n"
}

func paragraph(rows []row) string {
	var lines []string
	for few := range slices.Chunk(rows, 4) {
		var names []string
		for _, r := range few {
			names = append(names, strings.Join(append([]string{bothNames(r.Word)}, r.cells...), " "))
		}
		lines = append(lines, strings.Join(names, ", "))
	}
	return strings.Join(lines, ",\n") + ".\n"
}

func byName(a, b row) int { return strings.Compare(a.Name, b.Name) }

func unsorted(words []*schema.Word) []row {
	rows := make([]row, len(words))
	for i, word := range words {
		rows[i].Word = word
	}
	return rows
}

func sorted(words []*schema.Word) []row {
	return slices.SortedFunc(slices.Values(unsorted(words)), byName)
}

func kindOf(s *schema.Schema, name string) *schema.Kind {
	kind, _ := s.Kinds.Named(name)
	return kind
}

// fieldsOf keeps the order of declaration, in which related fields stand together.
func fieldsOf(kind string) func(*schema.Schema) []row {
	return func(s *schema.Schema) []row { return unsorted(kindOf(s, kind).Fields.Words()) }
}

func feats(s *schema.Schema) []row {
	set, _ := s.Sets.Named("feat")
	return sorted(set.Words.Words())
}

// conditions lists those that share a spell's help, or the others. The quiet ones are left out: they are the rules' own notes.
func conditions(ofSpells bool) func(*schema.Schema) []row {
	return func(s *schema.Schema) []row {
		spells := kindOf(s, "spell").Library.Words()
		return sorted(slices.DeleteFunc(s.Conditions.Words(), func(word *schema.Word) bool {
			shares := slices.ContainsFunc(spells, func(spell *schema.Word) bool { return spell.Help == word.Help })
			return s.Conditions.All[word.Index].Quiet || shares != ofSpells
		}))
	}
}

func spells(s *schema.Schema) []row {
	var rows []row
	for _, spell := range kindOf(s, "spell").Library.All {
		rows = append(rows, row{&spell.Word, []string{fmt.Sprint(spell.Fields.Get("level").N)}})
	}
	slices.SortFunc(rows, func(a, b row) int { return cmp.Or(slices.Compare(a.cells, b.cells), byName(a, b)) })
	return rows
}

func itemsWithoutSpell(s *schema.Schema) []row {
	library := &kindOf(s, "item").Library
	return sorted(slices.DeleteFunc(library.Words(), func(word *schema.Word) bool {
		return !library.All[word.Index].Fields.Get("spell").IsNone()
	}))
}

// weapons leaves out the natural ones of the library's creatures.
func weapons(s *schema.Schema) []row {
	var rows []row
	for _, weapon := range kindOf(s, "weapon").Library.All {
		if weapon.Fields.Get("natural").IsNone() {
			rows = append(rows, row{&weapon.Word, []string{weapon.Fields.Get("damage").Text()}})
		}
	}
	slices.SortFunc(rows, byName)
	return rows
}
