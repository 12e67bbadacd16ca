package report

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/narrate"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

const duel = `rules goetterdaemmerung
seed 1
weapon Sword { damage 1d8, ticks 5 }
combatant Ada { side red, melee 20, initiative 15, hp 30, weapons Sword }
combatant Bo { side blue, melee 14, initiative 1, hp 30, weapons Sword }
`

func originOf(source *lang.Source) Origin {
	return Origin{Version: "1.0.0", Command: "holmgang", Sources: []*lang.Source{source}}
}

func replayPage(t testing.TB, script string, language message.Language, reviews ...func(*Replay)) []byte {
	t.Helper()
	var replay *Replay
	session, err := runtime.New(runtime.Options{OnEvent: func(told runtime.Event) { replay.Observe(told) }, OnPlayed: func() { replay.EndStep() }})
	if err != nil {
		t.Fatal(err)
	}
	replay = NewReplay(session, language)
	source := lang.NewSource("test.fight", script)
	if err := session.PlayScript(t.Context(), source); err != nil {
		t.Fatal(runtime.Explain(err, language))
	}
	for _, review := range reviews {
		review(replay)
	}
	page, err := replay.Page(originOf(source), nil)
	if err != nil {
		t.Fatal(err)
	}
	return page
}

func replaySteps(t *testing.T, script string) []step {
	t.Helper()
	island := regexp.MustCompile(`(?s)type="application/json">(.*?)</script>`).FindSubmatch(replayPage(t, script, message.English))
	var data struct{ Steps []step }
	if err := json.Unmarshal(island[1], &data); err != nil {
		t.Fatal(err)
	}
	return data.Steps
}

func TestAStepShowsWhatCameOfItsLine(t *testing.T) {
	steps := replaySteps(t, duel+"start rolls Ada.initiative 10, Bo.initiative 10\nAda attack Bo rolls attack 10, defence 10, damage 7\n")
	if len(steps) != 2 {
		t.Fatalf("%d steps, want the start and the attack", len(steps))
	}
	if before, after := steps[0].Figures[1].Bars[0], steps[1].Figures[1].Bars[0]; before.Value != 30 || after.Value != 23 {
		t.Errorf("Bo goes from %v to %v, want from 30 to 23", before, after)
	}
	if attack := steps[1].Notes[0]; steps[1].Turn != "Ada" || !slices.Contains(attack.Why, "Attack 30 = die 10 + melee 20") {
		t.Errorf("turn of %s begins with %+v", steps[1].Turn, attack)
	}
}

func TestOddsAreAStepWithAHistogram(t *testing.T) {
	said := replaySteps(t, duel+"odds 2d2\n")[0].Notes[0]
	want := []narrate.Bar{{Label: "2", Chance: "25.00%", Length: 0.5}, {Label: "3", Chance: "50.00%", Length: 1}, {Label: "4", Chance: "25.00%", Length: 0.5}}
	if said.Sentence != "Odds of 2d2 (exact)" || said.Odds == nil || !slices.Equal(said.Odds.Bars, want) {
		t.Errorf("%q with %+v, want the bars %v", said.Sentence, said.Odds, want)
	}
}

func TestTestBlocksLeaveNoSteps(t *testing.T) {
	block := "test \"aside\" {\nfight\n}\n"
	got, _ := json.Marshal(replaySteps(t, duel+block+"start\n"+block+"fight\n"+block))
	want, _ := json.Marshal(replaySteps(t, duel+"start\nfight\n"))
	if string(got) != string(want) {
		t.Errorf("with test blocks:\n%s\nwithout:\n%s", got, want)
	}
}

func TestEachFightOfAScriptHasItsOutcome(t *testing.T) {
	var winners []string
	for _, step := range replaySteps(t, duel+"fight\nend\ncombatant Cy { side green, melee 90, hp 300, weapons Sword }\nfight\n") {
		if slices.ContainsFunc(step.Notes, func(n note) bool { return n.Tone == "outcome" }) {
			winners = append(winners, step.Winner)
		}
	}
	if !slices.Equal(winners, []string{"red", "green"}) {
		t.Errorf("winners %q, want red and then green", winners)
	}
}

func TestBystandersAndTerrainAreStoredOnce(t *testing.T) {
	var script strings.Builder
	script.WriteString("rules goetterdaemmerung\nseed 1\n")
	const crowd = 80
	for i := range crowd {
		fmt.Fprintf(&script, "wall (%d, 0)\ncombatant C%d { side s%d, at (%d, 2), hp 10 }\n", i/2*2, i, i%2, i)
	}
	script.WriteString("start\nrepeat 20 {\nset C0.hp = C0.hp + 1\n}\n")
	steps := replaySteps(t, script.String())
	if len(steps) != 21 || len(steps[0].Figures) != crowd || len(steps[0].Terrain) != crowd/2 {
		t.Fatalf("%d steps, the first with %d figures and %d patches", len(steps), len(steps[0].Figures), len(steps[0].Terrain))
	}
	for i, step := range steps[1:] {
		if len(step.Figures) != 1 || len(step.Terrain) != 0 {
			t.Errorf("step %d stores %d figures and %d patches, want 1 and 0", i+2, len(step.Figures), len(step.Terrain))
		}
	}
}

func TestALongRunSkipsToItsEnd(t *testing.T) {
	steps := replaySteps(t, duel+fmt.Sprintf("start\nrepeat %d {\nsay \"again\"\n}\nset Bo.hp = 3\n", maxSteps+9))
	last := steps[len(steps)-1]
	if len(steps) != maxSteps+1 || !strings.HasSuffix(last.Notes[0].Sentence, "left out: 11.") || last.Figures[1].Bars[0].Value != 3 {
		t.Errorf("%d steps, the last being %+v", len(steps), last)
	}
}

func TestAReplayHoldsTheRuleInASentence(t *testing.T) {
	if page := replayPage(t, duel+"start\n", message.German); !strings.Contains(string(page), "Die Initiative ist W20") {
		t.Error("the page does not say how initiative is rolled")
	}
}
