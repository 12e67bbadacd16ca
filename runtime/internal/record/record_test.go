package record_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/event"
	"github.com/holmgang/holmgang/runtime/internal/interp"
	"github.com/holmgang/holmgang/runtime/internal/interp/interptest"
	"github.com/holmgang/holmgang/runtime/internal/loader"
)

// The side Orc has two members, so its name does not stand for the combatant alone.
const watch = `rules "brawl.lua"
weapon Sword { damage 1d8 }
combatant Guard { side watch, count 3, hp 20, weapons Sword }
combatant Orc { hp 40, weapons Sword }
combatant Wolf { side Orc, hp 20, weapons Sword }
let n = 0
`

// session is a script that was played with a record, and all that it said and was warned of.
type session struct {
	in           *interp.Interpreter
	files        fstest.MapFS
	said, warned []string
}

func play(t *testing.T, files fstest.MapFS, config interp.Config, name, script string) *session {
	t.Helper()
	s := &session{files: files}
	files["brawl.lua"] = &fstest.MapFile{Data: interptest.Brawl}
	config.Files, config.Record = loader.On(files), true
	config.OnWarning = func(warning error) { s.warned = append(s.warned, warning.Error()) }
	config.OnEvent = func(told event.Event) {
		if told.Type == "say" {
			s.said = append(s.said, told.Fields["text"].(message.Text).En)
		}
	}
	s.in = interptest.Play(t, config, "")
	source := lang.NewSource(name, script)
	statements, err := lang.Parse(source)
	s.in.Begin(t.Context(), source)
	played := s.in.Watch(source)
	for i := 0; i < len(statements) && err == nil; i++ {
		err = s.in.Play(statements[i])
		played(statements[i])
	}
	if err != nil {
		t.Fatalf("%v\nin:\n%s", err, script)
	}
	return s
}

// reopen saves a session into another folder, and wants the record to end the same under another seed.
func (s *session) reopen(t *testing.T) *session {
	t.Helper()
	text := s.in.Recorder.Script("out")
	again := play(t, s.files, interp.Config{Seed: new(uint64(987654))}, "out/record.fight", text)
	got, want := again.in.State, s.in.State
	if interptest.Picture(got) != interptest.Picture(want) || !slices.Equal(again.said, s.said) || got.Record.Trace != want.Record.Trace {
		t.Fatalf("the record said %q, the session %q\n%s\nwant:\n%s\nrecord:\n%s", again.said, s.said, interptest.Picture(got), interptest.Picture(want), text)
	}
	return again
}

func TestARecordSpellsOutEveryTurnAndDie(t *testing.T) {
	const opening = "rules \"../brawl.lua\"\nseed 1\n"
	// Each script has | for a line end.
	for script, want := range map[string]string{
		"roll 2d6 rolls sum 12":                                                       "roll 2d6 rolls roll 6 6|dice used 2",
		"set Bert.hp = 7|fight rolls 5 1 2":                                           "set Bert.hp = 7|start|Anna attack Bert rolls Anna.damage 5|Bert attack Anna rolls Bert.damage 1|Anna attack Bert rolls Anna.damage 2",
		"repeat 2 { if d1 == 1 { say 1 } }":                                           "say 1|say 1|dice used 2",
		"expect true|status|test \"t\" { roll d6 }|whatif { roll d6 }|say 1":          "say 1",
		"on round == 2 { roll d1 }|start|next|next":                                   "on round == 2 { roll d1 }|start|next|next rolls roll 1|dice used 1",
		"combatant \"Old Tom\" { weapons Club }|start|repeat 2 { next }|auto rolls 3": "combatant \"Old Tom\" { weapons Club }|start|next|next|\"Old Tom\" attack Anna rolls \"Old Tom\".damage 3",
	} {
		s := play(t, fstest.MapFS{}, interp.Config{Seed: new(uint64(1))}, "a.fight", interptest.Duel+strings.ReplaceAll(script, "|", "\n"))
		text := s.in.Recorder.Script("out")
		_, declarations, _ := strings.Cut(interptest.Duel, "\n")
		if !strings.Contains(text, opening+declarations+strings.ReplaceAll(want, "|", "\n")+"\n# read ") {
			t.Errorf("%s: want %s in:\n%s", script, want, text)
		}
		s.reopen(t)
	}
}

func TestARefusedAutoLeavesNothingInTheRecord(t *testing.T) {
	in := interptest.Play(t, interp.Config{Record: true}, "rules d20\nseed 1\ncombatant Anna { hp 1 }\nstart\napply stunned to Anna")
	if err := interptest.Run(t, in, "auto"); !errors.Is(err, diag.ErrRefused) {
		t.Fatalf("auto: %v", err)
	}
	if err := interptest.Run(t, in, "fight"); err != nil || strings.Contains(in.Recorder.Script("."), "next") {
		t.Errorf("%v\n%s", err, in.Recorder.Script("."))
	}
}

func TestARecordNoticesAChangedFile(t *testing.T) {
	const changed = "Warning: part.fight has changed since this session was played."
	files := fstest.MapFS{"part.fight": {Data: []byte("say 1\n")}}
	text := play(t, files, interp.Config{}, "a.fight", interptest.Duel+"on true { include \"part.fight\" }\nstart\nsay 3").in.Recorder.Script(".")
	for part, want := range map[string][]string{
		"\ufeffsay 1\r\n\r\n": nil,
		"say 1 # idle":        {changed, "Every line goes as before."},
		"say 2":               {changed, "r:9:1: warning: this is the first line that now goes otherwise"},
	} {
		files["part.fight"].Data = []byte(part)
		if got := play(t, files, interp.Config{}, "r", text).warned; !slices.Equal(got, want) {
			t.Errorf("%q: warned of %q", part, got)
		}
	}
}

func TestWhatALoopMakesKeepsItsValues(t *testing.T) {
	for _, each := range []struct{ name, script, said string }{
		{"twins", `repeat 2 { on n < 5 { let n = n + 5 } }
			start
			let n = 0
			next
			say n`, "5"},
		{"for", `for G in Guard { on G.hp < 10 { say G } }
			start
			set Guard1.hp = 5
			next
			set Guard3.hp = 5
			next
			say G`, "Guard1 Guard3 Guard3"},
		{"nested", `for G in Guard { for O in Orc { on G == Guard2 { say "{G}{O}" } } }
			start`, "Guard2Orc Guard2Wolf"},
		{"named like its group", "for guard in Guard { on true { say guard } }\nstart", "Guard1 Guard2 Guard3"},
		{"block in a block", "for G in Guard { on true { on round == 2 { say G } } }\nstart\nrepeat 5 { next }", "Guard1 Guard2 Guard3"},
		{"loop in a block", "on true { for G in Guard { on true { say G } } }\nstart", "Guard1 Guard2 Guard3"},
		{"let of the round", `repeat 2 {
				let n = n + 1
				on round == n { say "{n}:{round}" }
			}
			start
			repeat 5 { next }`, "1:1 2:2"},
		{"let after the loop", "repeat 2 {\nlet n = n + d1\non n > 5 { say n }\n}\nlet n = 7\nstart", "7 7"},
		{"let in a later block", "repeat 1 {\nlet n = 1\non n > 5 { say n }\n}\non true { let n = 7 }\nstart\nnext", "7"},
		{"let outside the loop", "for G in Guard { on n > 0 { say n } }\nlet n = 7\nstart", "7 7 7"},
		{"let that the block sets", `for G in Guard {
				let n = n + 1
				on true {
					let n = n - 1
					say n
				}
			}
			start`, "2 1 0"},
		{"let that is set after the block", `repeat 1 {
				let n = 1
				on true { say n }
				let n = 2
			}
			start`, "2"},
		{"let without a loop", "let G = Guard1\non true { say G }\nlet G = Guard2\nstart", "Guard2"},
		{"tactic", `for G in Guard { if G == Guard2 { tactic grudge { otherwise: attack G } } }
			combatant Troll { side Orc, hp 9, weapons Sword, tactic grudge }
			start
			repeat 5 { next }
			auto rolls damage 3
			say Guard2.hp`, "17"},
	} {
		t.Run(each.name, func(t *testing.T) {
			first := play(t, fstest.MapFS{}, interp.Config{}, "a.fight", watch+"seed 1\n"+each.script)
			if said := strings.Join(first.said, " "); said != each.said {
				t.Fatalf("said %q, want %q", said, each.said)
			}
			first.reopen(t).reopen(t)
		})
	}
}

func TestSettingsReachBlocksInARecord(t *testing.T) {
	files := fstest.MapFS{"late.fight": {Data: []byte("combatant Imp { side Orc, count 2, hp 3 }\nparam extra = 1\n")}}
	script := watch + `template Pair { side Orc, count 2, hp 3 }
		on true {
			param toll = 1
			combatant Rat like Pair
			combatant Bat { side Orc, hp 3 }
			combatant Chief { side Orc, hp d6 } rolls 2
			include "late.fight"
			say "{toll} {extra} {Chief.hp} {Chief.speed} {Imp1.hp} {Imp2.hp}"
		}
		start`
	end := play(t, files, interp.Config{Settings: []string{"toll=2", "extra=3", "Chief.hp=d6+10", "Chief.speed=4", "Imp2.hp=1", "Rat1.hp=9", "Bat.count=2", "Bat2.hp=8"}}, "a.fight", script)
	if !slices.Equal(end.said, []string{"2 3 12 4 3 1"}) {
		t.Fatalf("said %q", end.said)
	}
	end.reopen(t)
}
