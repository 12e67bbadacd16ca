package statblock_test

import (
	"errors"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/rulesets/statblock"
	"github.com/holmgang/holmgang/runtime"
)

// sample is some stat blocks, and a script that tests their templates.
type sample struct{ name, blocks, checks string }

func samples(t testing.TB) []sample {
	t.Helper()
	paths, _ := filepath.Glob("testdata/*.txtar")
	var all []sample
	for _, path := range paths {
		archive, err := txtar.ParseFile(path)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, sample{filepath.Base(path), string(archive.Files[0].Data), string(archive.Files[1].Data)})
	}
	return all
}

func importText(text string, options statblock.Options) (statblock.Result, error) {
	return statblock.Import(lang.NewSource("blocks.txt", text), options)
}

func mustImport(t *testing.T, text string, options statblock.Options) string {
	t.Helper()
	result, err := importText(text, options)
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	return result.Script
}

func checkLayout(t *testing.T, script string) {
	t.Helper()
	if formatted, err := lang.Format(lang.NewSource("import.fight", script)); err != nil || formatted != script {
		t.Fatalf("the script is not canonical: %v\n%s", err, cmp.Diff(script, formatted))
	}
}

// play plays a script with more lines after it.
func play(t *testing.T, script, more string) {
	t.Helper()
	checkLayout(t, script)
	seed := uint64(1)
	session, err := runtime.New(runtime.Options{Seed: &seed})
	if err == nil {
		err = session.PlayScript(t.Context(), lang.NewSource("import.fight", script+more))
	}
	if err != nil {
		t.Fatalf("%s\n%s", runtime.Explain(err, message.English), script)
	}
}

func TestSamplesPlayInBothLanguages(t *testing.T) {
	for _, s := range samples(t) {
		for _, language := range []message.Language{message.English, message.German} {
			t.Run(s.name+"/"+string(language), func(t *testing.T) {
				play(t, mustImport(t, s.blocks, statblock.Options{Language: language}), s.checks)
			})
		}
	}
}

func wrap(text string, width int) string {
	var wrapped strings.Builder
	for line := range strings.Lines(text) {
		column := 0
		for word := range strings.FieldsSeq(line) {
			size := utf8.RuneCountInString(word)
			if column > 0 && column+size > width {
				wrapped.WriteString("\n")
				column = 0
			}
			wrapped.WriteString(word + " ")
			column += size + 1
		}
		wrapped.WriteString("\n")
	}
	return wrapped.String()
}

func TestLayoutDoesNotChangeTheScript(t *testing.T) {
	for _, s := range samples(t) {
		copies := []string{
			strings.ReplaceAll(s.blocks, "\n", "\n\n"),
			strings.NewReplacer("flat-", "flat-\n", "19–", "19–\n", "regeneration", "regen\u00ad\neration").Replace(s.blocks),
			strings.NewReplacer("–", "−", "×", "x", " ", "\u00a0", "fl", "ﬂ").Replace(s.blocks),
			strings.NewReplacer("\nAC ", "\n**AC** ", "\nMelee ", "\n**Melee** ", "\nElder", "\n## Elder").Replace(s.blocks),
			strings.NewReplacer("DEFENSE\n", "DEFENSE", "\nFort", " Fort", " CR 7\n", "CR 7 ").Replace(s.blocks),
		}
		for width := 16; width <= 120; width += 1 + width/20 {
			copies = append(copies, wrap(s.blocks, width))
		}
		want := mustImport(t, s.blocks, statblock.Options{})
		for _, text := range copies {
			if diff := cmp.Diff(want, mustImport(t, text, statblock.Options{})); diff != "" {
				t.Fatalf("%s\n%s", diff, text)
			}
		}
	}
}

func TestABadBlockDoesNotCostTheOthers(t *testing.T) {
	text := newt() + newt("Newt CR", "Eft CR", "hp 9 (2d8)", "") + newt("Newt CR", "Olm CR")
	result, err := importText(text, statblock.Options{})
	var faults lang.Errors
	if !errors.As(err, &faults) || faults.Error() != "blocks.txt:15:1: the stat block of Eft lacks the hit points (`hp 30`)" {
		t.Errorf("got the error %v", err)
	}
	play(t, result.Script, "combatant A like Newt\ncombatant B like Olm\n")
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct{ text, name, want string }{
		{"", "", "no stat block; it lacks a title (`Ogre CR 3`), the armour class (`AC 17`), the hit points (`hp 30`)"},
		{"A newt has AC 12 and is shy.", "Newt", "lacks the hit points"},
		{newt("Newt CR 1\n", ""), "", "lacks a title"},
		{newt() + newt(), "Eft", "holds 2 stat blocks"},
		{newt(), " ", "1 to 80 characters"},
		{strings.Repeat("Newt CR 1\nXP 400\nInit +0\n", 2001), "", "limit of 2000 stat blocks"},
		{newt(bite, strings.Repeat("bite +1 (1), ", 51)), "", "limit of 50 attacks"},
		{newt(bite, strings.Repeat("bite ", 900)), "", "limit of 4000 bytes"},
		{newt(bite, strings.Repeat("Aura x ", 200)), "", "limit of 200 labels"},
	} {
		result, err := importText(c.text, statblock.Options{Name: c.name})
		if err == nil || !strings.Contains(err.Error(), c.want) || result.Script != "" {
			t.Errorf("want %q, got %v and the script %q", c.want, err, result.Script)
		}
	}
}

func TestNames(t *testing.T) {
	text, uses := newt()+newt(), `combatant A like "Newt 2"`
	for _, name := range []string{"Fight", "D20", "W1", "Unarmed", `The "Eft" {1}`, "None", "Großer Molch", "Giant, Hill"} {
		text += newt("Newt CR", name+" CR")
		uses += "\ncombatant " + lang.QuoteText("A "+name) + " like " + lang.QuoteText(name)
	}
	play(t, mustImport(t, text, statblock.Options{}), uses)
}

func TestFormsOfOneMonsterShareItsName(t *testing.T) {
	text := newt("Newt CR", "Werenewt (Human Form) CR") + newt("Newt CR 1\nXP 400", "Werenewt (Hybrid Form)\nHuman rogue 2", "hp 9", "hp 13")
	play(t, mustImport(t, text, statblock.Options{Name: "Ned"}),
		"combatant A like Ned\ncombatant B like \"Ned (Hybrid Form)\"\nexpect A.hp == 9 and B.hp == 13\n")
}

func FuzzImport(f *testing.F) {
	for _, s := range samples(f) {
		f.Add([]byte(s.blocks), true)
	}
	for _, form := range forms() {
		f.Add([]byte(form.text()), false)
	}
	f.Fuzz(func(t *testing.T, data []byte, german bool) {
		source, err := lang.Decode("blocks.txt", data)
		if err != nil {
			return
		}
		options := statblock.Options{Language: message.English}
		if german {
			options.Language = message.German
		}
		result, err := statblock.Import(source, options)
		if result.Script == "" && err == nil {
			t.Fatal("neither a script nor an error")
		}
		checkLayout(t, result.Script)
	})
}

func BenchmarkImport(b *testing.B) {
	text := strings.Repeat(samples(b)[0].blocks+"\n", 100)
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		if _, err := importText(text, statblock.Options{}); err != nil {
			b.Fatal(err)
		}
	}
}
