package runtime

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/budget"
	"github.com/holmgang/holmgang/runtime/internal/check"
	"github.com/holmgang/holmgang/runtime/internal/interp/interptest"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// stage is an encounter in which random lines are played.
type stage struct {
	script string
	// lines have the placeholders WHO, WHOM, CELL and N.
	lines []string
}

var anyGameLines = []string{
	"next", "auto", "auto", "auto", "hurt WHO N", "heal WHO N", "WHO attack WHOM", "WHO attack WHOM bonus N", "WHO attack random",
	"WHO pass", "WHO flee", "WHO move to CELL", "WHO move toward WHOM and attack WHOM", "then move to CELL", "then attack WHOM",
	"set WHO.hp = N", "set WHO.at = CELL", "roll Nd6", "let x = d20", "WHO attack WHOM rolls attack N", "end", "start",
	"if d6 > 3 { hurt WHO 1d4 }", "for each in red { hurt each 1 }", "on WHO.hp < 9 { heal WHO 1d6 }", "difficult CELL",
}

var stages = []stage{{
	script: `rules goetterdaemmerung
		weapon Sword { damage 1d8, rate 3 }
		weapon Bow { damage 1d6, skill archery }
		spell Bolt { damage 2d4 }
		template Man { melee 18, archery 15, dodge 9, quickness 9, hp 20, weapons [Sword, Bow], spells Bolt }`,
	lines: slices.Concat(anyGameLines, []string{
		"WHO attack WHOM times N", "WHO full_attack WHOM with Bow", "WHO aim WHOM with Bow ticks N", "WHO hide", "WHO jump and attack WHOM",
		"WHO sprint to CELL", "WHO cast Bolt WHOM", "WHO full_defence", "postpone WHO N ticks", "apply incapacitated to WHO for N ticks",
	}),
}, {
	script: `rules d20
		weapon Sword { damage 1d8, threat 19 }
		weapon Bow { damage 1d6, range 60 ft }
		spell Bolt { damage 2d4, save ref, dc 12, half }
		template Man { str 14, bab 6, hp 20, armor 3, weapons [Sword, Bow], spells Bolt }`,
	lines: slices.Concat(anyGameLines, []string{
		"WHO full_attack WHOM", "WHO attack WHOM with Bow", "WHO charge WHOM", "WHO trip WHOM", "WHO disarm WHOM", "WHO grapple WHOM",
		"WHO bull_rush WHOM", "WHO overrun WHOM", "WHO sunder WHOM", "WHO escape", "WHO stand and attack WHOM", "WHO step to CELL and full_attack WHOM",
		"WHO delay", "WHO ready WHOM on attack", "WHO feint WHOM", "WHO first_aid WHOM", "WHO cast Bolt WHOM", "WHO withdraw to CELL",
		"postpone WHO 1 round", "apply stunned to WHO for N rounds", "apply prone to WHO",
	}),
}}

// opening declares four combatants and starts. pick(n) chooses among n.
func (st stage) opening(pick func(int) int) string {
	script := st.script + "\n"
	grid := pick(2) == 0
	for i, name := range []string{"Anna", "Bert", "Carl", "Dora"} {
		at := ""
		if grid {
			at = fmt.Sprintf(", at (%d, %d)", i%2*3, i/2)
		}
		script += fmt.Sprintf("combatant %s like Man { side %s%s }\n", name, []string{"red", "blue"}[i%2], at)
	}
	return script + fmt.Sprintf("wall (1, 2) to (2, 2)\nseed %d\nstart\n", pick(200))
}

func (st stage) line(pick func(int) int) string {
	names := []string{"Anna", "Bert", "Carl", "Dora"}
	return strings.NewReplacer(
		"WHOM", names[pick(4)], "WHO", names[pick(4)], "CELL", fmt.Sprintf("(%d, %d)", pick(6), pick(4)), "N", fmt.Sprint(pick(6)),
	).Replace(st.lines[pick(len(st.lines))])
}

type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

func played(t failer, options Options, script string) *Session {
	t.Helper()
	session, err := New(options)
	if err == nil {
		err = session.PlayScript(context.Background(), lang.NewSource("test.fight", script))
	}
	if err != nil {
		t.Fatalf("%s\nin:\n%s", Explain(err, message.English), script)
	}
	return session
}

// playLine plays one line, which may be refused or wrong, but must not fail inside Lua.
func playLine(t failer, session *Session, line string) error {
	t.Helper()
	statements, err := lang.Parse(lang.NewSource("line", line))
	if err != nil {
		t.Fatalf("%s: %v", line, err)
	}
	if err = session.Play(context.Background(), statements[0]); err != nil && strings.Contains(err.Error(), ".lua") {
		t.Fatalf("%s\nafter:\n%s", Explain(err, message.English), session.Record("."))
	}
	return err
}

func picture(s *Session) string { return interptest.Picture(s.interp.State) }

func diceCounts(s *Session) string {
	counts := fmt.Sprint(s.interp.State.Thrown)
	for _, id := range s.interp.State.Combatants {
		counts += fmt.Sprint(s.interp.State.Entity(id).Thrown)
	}
	return counts
}

// playRandomly checks three promises on one run of lines: a line that fails changes nothing, `fight` ends,
// and the record replays to the same state under another seed.
func playRandomly(t failer, lines int, pick func(int) int) {
	t.Helper()
	st := stages[pick(len(stages))]
	heard := 0
	session := played(t, Options{Record: true, OnEvent: func(Event) { heard++ }}, st.opening(pick))
	for range lines {
		before, counts, events, line := picture(session), diceCounts(session), heard, st.line(pick)
		err := playLine(t, session, line)
		if err != nil && (picture(session) != before || diceCounts(session) != counts || heard != events && errors.Is(err, ErrRefused) && line != "auto") {
			t.Fatalf("%q failed, but left a trace: %v\nafter:\n%s", line, err, session.Record("."))
		}
	}
	if err := playLine(t, session, "fight"); err == nil {
		if over, _ := session.interp.Engine.Outcome(); !over && !session.interp.Engine.Stalled() {
			t.Fatalf("the fight did not end:\n%s", session.Record("."))
		}
	} else if slices.ContainsFunc(session.interp.State.Combatants, func(id value.ID) bool { return !session.interp.State.Entity(id).Is(schema.GetsNoTurns) }) {
		t.Fatalf("%v\nafter:\n%s", err, session.Record("."))
	}
	other := uint64(987654)
	if replay := played(t, Options{Seed: &other}, session.Record(".")); picture(replay) != picture(session) {
		t.Fatalf("replayed:\n%s\nplayed:\n%s\nrecord:\n%s", picture(replay), picture(session), session.Record("."))
	}
}

func TestRandomLines(t *testing.T) {
	for seed := range 40 {
		playRandomly(t, 40, rand.New(rand.NewPCG(uint64(seed), 0)).IntN)
	}
}

func FuzzLines(f *testing.F) {
	f.Add([]byte("\x00\x00\x01a short fight on the grid"))
	f.Add([]byte("\x01\x01\x07and one by the other rules, without it"))
	f.Fuzz(func(t *testing.T, choices []byte) {
		playRandomly(t, min(len(choices)/6, 60), func(n int) int {
			if len(choices) == 0 {
				return 0
			}
			choice := int(choices[0]) % n
			choices = choices[1:]
			return choice
		})
	})
}

// No text makes a session, or the checker, panic.
func FuzzScripts(f *testing.F) {
	for _, st := range stages {
		for _, line := range st.lines {
			f.Add(strings.NewReplacer("WHOM", "Bert", "WHO", "Anna", "CELL", "(2, 0)", "N", "2").Replace(line))
		}
	}
	f.Add("tactic t { when foe.hp > 3: attack foe where it is not prone }\nset Anna.tactic = t\nauto\nsay \"{last.total} {turn.weapons}\"")
	f.Add("combatant E like Man { count 2, at (5, 5) }\nrefuse E1 pass\nodds 2d6\nmeasure m = standing(E)\nexpect distance(E1, Anna) > 0")
	var sessions []*Session
	var openings []Checkpoint
	for _, st := range stages {
		sessions = append(sessions, played(f, Options{}, st.opening(func(int) int { return 0 })))
		openings = append(openings, sessions[len(sessions)-1].Checkpoint())
	}
	f.Fuzz(func(t *testing.T, script string) {
		source := lang.NewSource("fuzz.fight", script)
		statements, _ := lang.Parse(source)
		for i, session := range sessions {
			session.Rewind(openings[i])
			for _, statement := range statements {
				if !selfContained(statement) {
					return
				}
				session.interp.Begin(t.Context(), source)
				session.interp.Budget.Steps = budget.MaxSteps - 2000
				if err := session.interp.Play(statement); err != nil && strings.Contains(err.Error(), ".lua:") {
					t.Fatal(Explain(err, message.English))
				}
			}
			session.Rewind(openings[i])
			session.interp.Begin(t.Context(), source)
			_, _ = check.Script(session.interp, source)
		}
	})
}

// selfContained keeps the fuzzer from reading files, and from odds that take seconds.
func selfContained(statement *lang.Statement) bool {
	text := lang.Fold(statement.Excerpt())
	return !slices.ContainsFunc([]string{"rules", "regel", "mod", "include", "einbinden", "einfuegen", "odds a", "chancen a"}, func(word string) bool {
		return strings.Contains(text, word)
	})
}

func TestTheSameSeedGivesTheSameEvents(t *testing.T) {
	for _, st := range stages {
		var runs [2]bytes.Buffer
		for i := range runs {
			encoder := json.NewEncoder(&runs[i])
			played(t, Options{OnEvent: func(told Event) {
				if err := encoder.Encode(told); err != nil {
					t.Error(err)
				}
			}}, st.opening(func(int) int { return 0 })+"fight")
		}
		if runs[0].Len() == 0 || runs[0].String() != runs[1].String() {
			t.Errorf("first:\n%s\nsecond:\n%s", &runs[0], &runs[1])
		}
	}
}

func TestAnotherCombatantLeavesOnesDiceAlone(t *testing.T) {
	initiative := func(extra string) (shown string) {
		played(t, Options{OnEvent: func(told Event) {
			for _, roll := range told.Rolls {
				if roll.Roller == "Hero" {
					shown += roll.Shown
				}
			}
		}}, "rules goetterdaemmerung\nseed 5\n"+extra+"combatant Hero { hp 1, initiative 50 }\nstart")
		return shown
	}
	if alone, joined := initiative(""), initiative("combatant Goblin { hp 1 }\n"); alone == "" || alone != joined {
		t.Errorf("alone %q, with a goblin %q", alone, joined)
	}
}

func TestAScriptMayBeCancelledBeforeItsRules(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	session, _ := New(Options{})
	if err := session.PlayScript(ctx, lang.NewSource("", strings.Repeat("seed 1\n", 5000))); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
