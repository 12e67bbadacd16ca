package repl

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/holmgang/holmgang/lang"
)

// journalled plays lines with a journal, in a state folder of their own.
func journalled(t *testing.T, lines string) table {
	t.Helper()
	t.Setenv("XDG_STATE_HOME", t.TempDir())
	first := newTable(t, "")
	first.journal = newJournal(first.config.Options, first.session.Seed())
	first.play(lines)
	return first
}

// resumed returns the latest session, and all that resuming it said.
func resumed(t *testing.T) (table, string) {
	t.Helper()
	second := newTable(t, "")
	r, err := Resume(t.Context(), second.config, 1)
	if err != nil {
		return second, second.printed() + err.Error()
	}
	second.REPL = r
	return second, second.printed()
}

func put(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func wantAll(t *testing.T, said string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(said, want) {
			t.Errorf("%q is missing from:\n%s", want, said)
		}
	}
}

func TestResumeNamesWhatHasChanged(t *testing.T) {
	const deal = "rules.override('damage', function() return 1 end)\n"
	folder := t.TempDir()
	mod, part := filepath.Join(folder, "house.lua"), filepath.Join(folder, "part.fight")
	put(t, mod, deal)
	put(t, part, "hurt Claudius 1\n")
	first := journalled(t, strings.Replace(yard, "seed 42", "mod "+lang.QuoteText(mod), 1)+
		"Claudius attack Gardist rolls attack 14, defence 6\ninclude "+lang.QuoteText(part))

	for _, each := range []struct {
		mod, part string
		want      []string
	}{
		{"\ufeff" + strings.ReplaceAll(deal, "\n", "\r\n"), "hurt Claudius 1", nil},
		{deal + "-- idle", "hurt Claudius 1", []string{"house.lua has changed", "Every line goes as before"}},
		{strings.Replace(deal, "1", "2", 1), "hurt Claudius 1", []string{"house.lua has changed", "Line 7 is the first that now goes otherwise: Claudius attack"}},
		{deal, "hurt Claudius 2", []string{"part.fight has changed", "Line 8 is the first"}},
		{deal, "hurt Nobody 2", []string{"part.fight has changed", "from line 9 of the journal", "up to line 7"}},
	} {
		put(t, mod, each.mod)
		put(t, part, each.part)
		_, said := resumed(t)
		if wantAll(t, said, each.want...); strings.Count(said, "has changed") != min(len(each.want), 1) {
			t.Errorf("with %q and %q:\n%s", each.mod, each.part, said)
		}
	}

	put(t, part, "hurt Claudius 3")
	first.play("reload")
	if _, said := resumed(t); strings.Contains(said, "Warning") {
		t.Errorf("a change that was reloaded is no news:\n%s", said)
	}
}

func TestResumeSaysWhatIsDamaged(t *testing.T) {
	path := journalled(t, yard+"hurt Gardist 1\nhurt Gardist 2\nundo\nhurt Gardist 3").journal.path
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	whole := string(data)
	lines := slices.Collect(strings.Lines(whole))
	with := func(number int, text string) string {
		return strings.Join(lines[:number-1], "") + text + strings.Join(lines[number:], "")
	}
	for name, each := range map[string]struct {
		text string
		want []string
	}{
		"middle":      {with(8, lines[7][:20]+"\n"), []string{"line 8 of the journal " + path, "last 4 changes", "9: hurt Gardist 2", "10: undo 1", "up to line 6"}},
		"no note":     {with(8, "{}\n"), []string{"line 8 of", "up to line 6"}},
		"no line":     {with(8, strings.ReplaceAll(lines[7], "hurt Gardist 1", "hurt {")), []string{"line 8 of", "is damaged", "up to line 6"}},
		"removed":     {with(8, ""), []string{"line 8 of", "is damaged", "up to line 6"}},
		"altered":     {with(8, strings.ReplaceAll(lines[7], "Gardist 1", "Gardist 7")), []string{"line 8 of", "not as it was written", "up to line 8"}},
		"undo gone":   {with(10, ""), []string{"line 10 of", "or lost"}},
		"put between": {with(8, "\x00\xff\n"+lines[7]), []string{"line 8 of", "Nothing is lost", "up to line 8"}},
		"torn":        {whole[:len(whole)-9], []string{"line 11 of", "cut off", "up to line 7"}},
		"opening":     {with(1, "{\"form\n"), []string{"line 1 of the journal " + path, "2: rules goetterdaemmerung"}},
		"garbage":     {"\x00\x01\x02", []string{"line 1 of the journal " + path}},
		"empty":       {"", []string{path + " is empty", "no session to resume"}},
		"resaved":     {"\ufeff" + strings.ReplaceAll(whole, "\n", "\r\n\r\n"), nil},
	} {
		t.Run(name, func(t *testing.T) {
			put(t, path, each.text)
			second, said := resumed(t)
			if wantAll(t, said, each.want...); each.want == nil && !strings.HasPrefix(said, "Resumed") {
				t.Error(said)
			}
			second.journal = newJournal(second.config.Options, 1)
			_, _ = second.try("seed 3")
			if now, _ := os.ReadFile(path); string(now) != each.text {
				t.Error("the journal has changed")
			}
			if err := os.Remove(second.journal.path); err != nil {
				t.Error(err)
			}
		})
	}
}

func TestALegacyLineStaysOneInTheNextJournal(t *testing.T) {
	path := journalled(t, "rules d20").journal.path
	put(t, path, `{"format":1,"seed":1}
{"cause":"load","lines":[{"text":"rules d20"},{"text":"combatant Guard { count 2, hp 20 }"},{"text":"for G in Guard { on true { hurt G 3 } }"}]}`)
	second := newTable(t, "")
	stored, _ := readJournal(path)
	second.journal = newJournal(second.config.Options, 1)
	if err := second.follow(t.Context(), stored); err != nil {
		t.Fatal(err)
	}
	second.play("for G in Guard { on true { hurt G 1 } }\nstart")
	third, _ := resumed(t)
	third.play("expect Guard1.hp == 19 and Guard2.hp == 13")
}
