package view_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/view"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// play returns what a script's views show on a screen of a width, and the record of the session.
func play(t *testing.T, script string, language message.Language, width int) (shown, record string) {
	t.Helper()
	var (
		text  strings.Builder
		views view.Script
	)
	out := screen.New(&text, language)
	out.Width = width
	session, err := runtime.New(runtime.Options{Record: true, OnEvent: views.Observe, OnTable: views.Show})
	if err != nil {
		t.Fatal(err)
	}
	views.View = view.New(session, out)
	if err := session.PlayScript(t.Context(), lang.NewSource("test", script)); err != nil {
		t.Fatal(runtime.Explain(err, message.English))
	}
	if err := out.Flush(); err != nil {
		t.Fatal(err)
	}
	return text.String(), session.Record(".")
}

// encounters draws a script with awkward names, far-flung figures and large numbers.
func encounters() *rapid.Generator[string] {
	names := rapid.StringOfN(rapid.RuneFrom([]rune("aÄßß侍侍 W")), 0, 60, -1)
	return rapid.Custom(func(t *rapid.T) string {
		script := "rules " + rapid.SampledFrom([]string{"d20", "goetterdaemmerung"}).Draw(t, "rules") + "\nseed 1\n"
		spread := rapid.SampledFrom([]int{0, 2, 40, 3000}).Draw(t, "spread")
		for i := range rapid.IntRange(2, 4).Draw(t, "combatants") {
			name := fmt.Sprintf("X%s%d", names.Draw(t, "name"), i)
			script += fmt.Sprintf("combatant %s { side s%d, hp %d", lang.QuoteText(name), i%2, rapid.IntRange(50, 1e9).Draw(t, "hp"))
			if spread > 0 {
				script += fmt.Sprintf(", at (%d, %d)", (i-2)*spread, -i*spread)
			}
			script += " }\n"
		}
		return script + "wall (5, 5) to (300, 6)\n"
	})
}

func TestViewsKeepWithinTheScreen(t *testing.T) {
	for seed := range 12 {
		script := encounters().Example(seed) + "status\ntimeline\nmap\nstart\nstatus\ntimeline\nmap\nwhy turn\nwhy turn.hp\n"
		language, width := []message.Language{message.English, message.German}[seed%2], []int{80, 80, 60}[seed%3]
		shown, _ := play(t, script, language, width)
		for line := range strings.Lines(shown) {
			if line = strings.TrimSuffix(line, "\n"); screen.Columns(line) > width || strings.HasSuffix(line, " ") {
				t.Errorf("at %d columns: %q from\n%s", width, line, script)
			}
		}
	}
}

func TestViewsChangeNothing(t *testing.T) {
	const script = `rules goetterdaemmerung
seed 7
weapon Sword { damage 1d8, ticks 5 }
combatant A { melee 20, hp 60, weapons Sword, at (0, 0) }
combatant B { melee 20, hp 60, weapons Sword, at (1, 0) }
start
repeat 3 {
  auto
  %s
}
fight
`
	_, plain := play(t, fmt.Sprintf(script, ""), message.English, 80)
	_, watched := play(t, fmt.Sprintf(script, "status\ntimeline\nmap\nactions\nactions A\nwhy B"), message.English, 80)
	if plain != watched {
		t.Errorf("without views:\n%s\nwith them:\n%s", plain, watched)
	}
}

func TestViewsSayWhatIsMissing(t *testing.T) {
	const alone = "rules goetterdaemmerung\ncombatant A { hp 3 }\n"
	for script, want := range map[string]string{
		"status":                          "no game yet",
		"why":                             "Nothing has happened",
		"rules goetterdaemmerung\nstatus": "Nobody is here",
		alone + "timeline":                "No fight is running",
		alone + "map":                     "There is no grid",
		alone + "actions all A":           "No enemy is left",
	} {
		if shown, _ := play(t, script, message.English, 200); !strings.Contains(shown, want) {
			t.Errorf("%s\nshows %q, want %q", script, shown, want)
		}
	}
}
