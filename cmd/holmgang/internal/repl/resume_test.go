package repl

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/holmgang/holmgang/lang"
)

func journalled(t *testing.T, lines string) (table, *memoryJournals) {
	t.Helper()
	first := newTable(t)
	first.play(lines)
	return first, first.config.Journals.(*memoryJournals)
}

// resumed returns the latest session of a table's journals, and all that resuming it said.
func (t table) resumed() (table, string) {
	second := newTableWith(t.tb, Config{Journals: t.config.Journals})
	r, err := Resume(t.tb.Context(), second.config, 1)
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
	first, _ := journalled(t, strings.Replace(yard, "seed 42", "mod "+lang.QuoteText(mod), 1)+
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
		_, said := first.resumed()
		if wantAll(t, said, each.want...); strings.Count(said, "has changed") != min(len(each.want), 1) {
			t.Errorf("with %q and %q:\n%s", each.mod, each.part, said)
		}
	}

	put(t, part, "hurt Claudius 3")
	first.play("reload")
	if _, said := first.resumed(); strings.Contains(said, "Warning") {
		t.Errorf("a change that was reloaded is no news:\n%s", said)
	}
}

func TestResumeSaysWhatIsDamaged(t *testing.T) {
	first, journals := journalled(t, yard+"hurt Gardist 1\nhurt Gardist 2\nundo\nhurt Gardist 3")
	path, whole := journals.List()[0].Path, (*journals)[0]
	lines := slices.Collect(strings.Lines(whole))
	with := func(number int, text string) string {
		return strings.Join(lines[:number-1], "") + text + strings.Join(lines[number:], "")
	}
	for name, each := range map[string]struct {
		text string
		want []string
	}{
		"middle":  {with(8, lines[7][:20]+"\n"), []string{"line 8 of the journal " + path, "last 4 changes", "9: hurt Gardist 2", "10: undo 1", "up to line 6"}},
		"opening": {with(1, "{\"form\n"), []string{"line 1 of the journal " + path, "2: rules goetterdaemmerung"}},
		"empty":   {"", []string{path + " is empty", "no session to resume"}},
		"resaved": {"\ufeff" + strings.ReplaceAll(whole, "\n", "\r\n\r\n"), nil},
	} {
		t.Run(name, func(t *testing.T) {
			*journals = memoryJournals{each.text}
			second, said := first.resumed()
			if wantAll(t, said, each.want...); each.want == nil && !strings.HasPrefix(said, "Resumed") {
				t.Error(said)
			}
			_, _ = second.try("seed 3")
			if len(*journals) != 2 || (*journals)[0] != each.text {
				t.Error("the session must go on in a journal of its own")
			}
		})
	}
}

func TestALegacyLineStaysOneInTheNextJournal(t *testing.T) {
	first, journals := journalled(t, "rules d20")
	(*journals)[0] = `{"format":1,"seed":1}
{"cause":"load","lines":[{"text":"rules d20"},{"text":"combatant Guard { count 2, hp 20 }"},{"text":"for G in Guard { on true { hurt G 3 } }"}]}`
	second, _ := first.resumed()
	second.play("for G in Guard { on true { hurt G 1 } }\nstart")
	third, _ := first.resumed()
	third.play("expect Guard1.hp == 19 and Guard2.hp == 13")
}
