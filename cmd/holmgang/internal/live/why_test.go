package live

import (
	"strings"
	"testing"
)

func TestTimingTellsWhatSetACombatantsTime(t *testing.T) {
	inEmptyFolders(t)
	p := open(t, `rules goetterdaemmerung
combatant Ann { side us, hp 40, weapons Sword }
combatant Bob { side them, hp 40, weapons Sword }
start rolls initiative 20 1
Ann full_defence
combatant Cid { side them, hp 9 }
`)
	for name, want := range map[string]string{"Ann": "Ann does nothing but defend.", "Bob": "Bob rolls initiative", "Cid": "Cid joins the fight.", "Nobody": ""} {
		var told []string
		for _, note := range must(p.Timing(t.Context(), name)).Notes {
			told = append(told, note.Sentence)
		}
		got := strings.Join(told, "|")
		if !strings.Contains(got, want) || strings.Contains(got, "Ann rolls") || want == "" && got != "" {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestEachLinkOfAWhyCanBeFollowed(t *testing.T) {
	inEmptyFolders(t)
	p := open(t, `rules d20
combatant "Old Ann" { side us, hp 40, bab 2, str 14, weapons Dagger }
combatant Bob { side them, hp 40, armor 3, dex 8 }
start rolls initiative 20 1
`)
	p.enter(`"Old Ann" attack Bob rolls 15`)
	var links []string
	for _, entry := range p.entries {
		for i := 0; entry.Note != nil && i < len(entry.Terms); i++ {
			for _, term := range entry.Terms[i] {
				if term.Why != "" {
					must(p.Look(t.Context(), term.Why))
					links = append(links, term.Text+": "+term.Why)
				}
			}
		}
	}
	want := `AC 12: why Bob.ac|3 armour: why Bob.armor|1 Dex: why Bob.dex|base attack 2: why "Old Ann".bab|2 Str: why "Old Ann".str|Str 2: why "Old Ann".str`
	if got := strings.Join(links, "|"); got != want {
		t.Errorf("got %s", got)
	}
}

func TestALessonShowsThePlayersNoNumbers(t *testing.T) {
	inEmptyFolders(t)
	p := open(t, "")
	p.enter("learn 2")
	must(p.Complete(t.Context(), ""))
	if sent := string(must(p.Players.Viewer().Next(t.Context())).State); !strings.Contains(sent, `"rough"`) || strings.Contains(sent, `"summary"`) || strings.Contains(sent, `"figures":"`) {
		t.Errorf("the players are sent %s", sent)
	}
}
