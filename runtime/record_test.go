package runtime

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
)

const watch = `rules d20
weapon Sword { damage 1d8 }
combatant Guard { side watch, count 3, hp 20, bab 2, weapons Sword }
combatant Orc { hp 40, bab 4, weapons Sword }
combatant Wolf { side Orc, hp 20, weapons Sword }
let n = 0
`

func writeFile(t *testing.T, path, text string) string {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// ending is a played file's session, with all that it said and was warned of.
type ending struct {
	*Session
	said, warned []string
	measured     []int64
}

func playPath(t *testing.T, options Options, path string) (*ending, error) {
	t.Helper()
	end := &ending{}
	options.Record = true
	options.OnWarning = func(warning error) { end.warned = append(end.warned, Explain(warning, message.English)) }
	options.OnEvent = func(told Event) {
		if told.Type == "say" {
			end.said = append(end.said, told.Fields["text"].(message.Text).En)
		} else if whole, ok := told.Fields["value"].(int64); ok && told.Type == "measure" {
			end.measured = append(end.measured, whole)
		}
	}
	var err error
	if end.Session, err = New(options); err != nil {
		t.Fatal(err)
	}
	return end, end.PlayFile(t.Context(), path)
}

// reopen saves a session into a folder, and wants the record to end the same under another seed.
func reopen(t *testing.T, first *ending, folder string) *ending {
	t.Helper()
	text, other := first.Record(folder), uint64(987654)
	again, err := playPath(t, Options{Seed: &other}, writeFile(t, filepath.Join(folder, "record.fight"), text))
	if err != nil {
		t.Fatalf("%s\nin:\n%s", Explain(err, message.English), text)
	}
	if picture(again.Session) != picture(first.Session) || !slices.Equal(again.said, first.said) || again.interp.State.Record.Trace != first.interp.State.Record.Trace {
		t.Fatalf("the record said %q, the session %q\n%s\nwant:\n%s\nrecord:\n%s", again.said, first.said, picture(again.Session), picture(first.Session), text)
	}
	return again
}

func TestMeasuresReadWhatTheyShould(t *testing.T) {
	for script, want := range map[string]float64{
		"set Guard1.bab = 9\nfor G in Guard { if G == Guard1 { measure m = G.bab } }":          9,
		"odds 2d6\nmeasure m = odds.mean":                                                      7,
		"let n = 3\nodds d4 + n\nlet n = 50\nmeasure m = odds.max":                             7,
		"odds 2d6\nrepeat 3 { odds d1 + odds.mean }\nmeasure m = odds.mean":                    10,
		"on round == 1 { odds 2d6 rolls 6 }\nmeasure m = odds.min":                             7,
		"odds Orc attack Nobody\nmeasure m = 1":                                                1,
		"odds Orc attack Guard1 for last.success\nset Orc.bab = 0\nmeasure m = odds.mean * 20": 15,
	} {
		if got, _ := simulated(t, watch+"seed 1\n"+script, Options{}, SimOptions{Runs: 12, Workers: 3}, SimCases{})[0].Measures.Find("m"); got.Mean != want {
			t.Errorf("%s: got %v, want %v", script, got.Mean, want)
		}
	}
}

func TestARecordOpensThroughALinkedFolder(t *testing.T) {
	folder, far := t.TempDir(), filepath.Join(t.TempDir(), "deep", "down")
	writeFile(t, filepath.Join(far, "keep"), "")
	if err := os.Symlink(far, filepath.Join(folder, "out")); err != nil {
		t.Skip(err)
	}
	writeFile(t, filepath.Join(folder, "part.fight"), "hurt Orc d4")
	end, err := playPath(t, Options{}, writeFile(t, filepath.Join(folder, "a.fight"), watch+"seed 1\non true { include \"part.fight\" }\nstart"))
	if err != nil {
		t.Fatal(err)
	}
	reopen(t, end, filepath.Join(folder, "out"))
}

// scriptWriter makes up scripts of loops, blocks, odds and includes.
type scriptWriter struct {
	t      *testing.T
	random *rand.Rand
	files  int
}

func (w *scriptWriter) pick(choices ...string) string { return choices[w.random.IntN(len(choices))] }

// block returns statements for a file in a folder. Those in an `on` block play no turns.
func (w *scriptWriter) block(folder string, depth int, staged bool) string {
	var text string
	for range 1 + w.random.IntN(3) {
		text += w.statement(folder, depth, staged) + "\n"
	}
	return text
}

func (w *scriptWriter) statement(folder string, depth int, staged bool) string {
	switch kind := w.random.IntN(8); {
	case depth == 0 || kind < 2:
		if !staged && w.random.IntN(5) == 0 {
			return "fight until round > 1 or d4 == 1"
		}
		return w.pick("hurt G d4", "heal H 2", "let n = n + 1", "let k = d3", "let k = G.hp // 8", `say "{G} {H} {n} {k} {odds.mean}"`,
			"odds d4 + k", "odds 2d4 rolls 3", "odds d2 + odds.min // 2", "hurt H odds.min // 4", "let G = H", "expect true",
			"odds G.hp > 5", "dice used 3", `test "t" { let k = 9 }`, "whatif { odds d20 }")
	case kind < 4:
		head := w.pick("for G in Guard", "for H in Orc", "for G in Orc", "repeat 2", "if d6 > 2")
		return head + " {\n" + w.block(folder, depth-1, staged) + "}"
	case kind < 7:
		condition := w.pick("G.hp < 15", "round == k", "round >= 2", "d6 > 3", "n > 1", "odds.mean > 3", "turn != H")
		return "on " + condition + " {\n" + w.block(folder, depth-1, true) + "}"
	default:
		w.files++
		name := fmt.Sprintf("%spart %d.fight", w.pick("", "sub/", "../near/"), w.files)
		path := filepath.Join(folder, name)
		writeFile(w.t, path, w.block(filepath.Dir(path), depth-1, staged))
		return "include " + lang.QuoteText(name)
	}
}

// TestGeneratedScriptsEndTheSame checks a script's record, the record of that, and a simulation's run against the same run narrated.
func TestGeneratedScriptsEndTheSame(t *testing.T) {
	for seed := range 16 {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			root, w := t.TempDir(), &scriptWriter{t: t, random: rand.New(rand.NewPCG(uint64(seed), 1))}
			folder := filepath.Join(root, "scripts")
			script := fmt.Sprintf("%sseed %d\nlet k = 1\nlet G = Guard1\nlet H = Orc\nodds Orc attack Guard1 rolls attack 15\n%s%sfight until round > 2\nsay odds.max\n",
				watch, seed, w.block(folder, 3, false), w.block(folder, 3, false))
			path := writeFile(t, filepath.Join(folder, "a.fight"), script)
			end, err := playPath(t, Options{}, path)
			if err != nil {
				t.Fatalf("%s\nin:\n%s", Explain(err, message.English), script)
			}
			reopen(t, reopen(t, end, filepath.Join(root, "out", "deep")), root)

			for i, reading := range []string{"Guard1.hp", "Guard2.hp", "Guard3.hp", "Orc.hp", "Wolf.hp", "n", "k", "round", "odds.max"} {
				script += fmt.Sprintf("measure m%d = %s\n", i, reading)
			}
			path = writeFile(t, filepath.Join(folder, "measured.fight"), script)
			reports, err := Simulate(t.Context(), lang.NewSource(path, script), Options{}, SimOptions{Runs: 2, Workers: 1}, SimCases{})
			first, firstErr := playPath(t, Options{Run: 1}, path)
			narrated, secondErr := playPath(t, Options{Run: 2}, path)
			if err := errors.Join(err, firstErr, secondErr); err != nil {
				t.Fatalf("%v\nin:\n%s", err, script)
			}
			for i, measure := range reports[0].Measures {
				if want := float64(first.measured[i]+narrated.measured[i]) / 2; measure.Mean != want {
					t.Fatalf("%s is %v, but narrated %v, in:\n%s", measure.Name, measure.Mean, want, script)
				}
			}
			reopen(t, narrated, root)
		})
	}
}

// A change that bears on nothing must not make any line seem to go otherwise, whichever way the record spells it.
func TestAnIdleChangeMovesNoLine(t *testing.T) {
	for seed := range 4 {
		folder, pick := t.TempDir(), rand.New(rand.NewPCG(uint64(seed), 2)).IntN
		mod, st := writeFile(t, filepath.Join(folder, "idle.lua"), "-- one"), stages[seed%len(stages)]
		session := played(t, Options{Record: true, Mods: []string{mod}}, st.opening(pick))
		for range 40 {
			_ = playLine(t, session, st.line(pick)) // some are refused
		}
		_ = playLine(t, session, "fight")
		path := writeFile(t, filepath.Join(folder, "record.fight"), session.Record(folder))
		writeFile(t, mod, "-- two")
		end, err := playPath(t, Options{}, path)
		if err != nil || len(end.warned) != 2 || !strings.Contains(end.warned[0], "idle.lua has changed") || end.warned[1] != "Every line goes as before." {
			t.Fatalf("%q (%v) for:\n%s", end.warned, err, session.Record(folder))
		}
	}
}
