//go:build unix

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/creack/pty"
)

const (
	ctrlC, ctrlD, upArrow = "\x03", "\x04", "\x1b[A"

	gate = `rules goetterdaemmerung
weapon Schwert { damage 1d8, ticks 5, rate 3 }
combatant Claudius { side heroes, melee 24, initiative 12, hp 40, weapons Schwert }
combatant Gardist { side watch, melee 14, initiative 8, hp 30, weapons Schwert }
start rolls Claudius.initiative 15, Gardist.initiative 3
`
	firstPrompt = "Tick 0, Claudius> "

	// stuck is when a test gives up on a program that hangs. No test that passes waits for it.
	stuck = 2 * time.Minute
)

// typist sits at a pseudo-terminal in which holmgang runs.
type typist struct {
	t        *testing.T
	process  *exec.Cmd
	terminal *os.File
	output   chan string
	// unread is the output after what was last awaited.
	unread string
	// all is the output as it came. It may be read once output is closed.
	all strings.Builder
}

// gateFolder returns a folder that holds gate.fight.
func gateFolder(t *testing.T) string {
	t.Helper()
	t.Parallel()
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "gate.fight"), []byte(gate), 0o600); err != nil {
		t.Fatal(err)
	}
	return folder
}

// sitDown starts holmgang in a folder, below which it keeps its state.
func sitDown(t *testing.T, folder string, args ...string) *typist {
	t.Helper()
	return sitDownWith(t, "NO_COLOR=1", folder, args...)
}

// sitDownWith is sitDown with a variable of the environment.
func sitDownWith(t *testing.T, variable, folder string, args ...string) *typist {
	t.Helper()
	return sitDownAt(t, 80, variable, folder, args...)
}

// sitDownAt is sitDownWith at a terminal of some width. The dice are seeded, unless a journal brings its own seed.
func sitDownAt(t *testing.T, columns uint16, variable, folder string, args ...string) *typist {
	t.Helper()
	if !slices.ContainsFunc(args, func(arg string) bool { return strings.HasPrefix(arg, "--resume") }) {
		args = append(args, "--seed=42")
	}
	process := exec.CommandContext(t.Context(), "holmgang", args...)
	process.Dir = folder
	process.Env = append(os.Environ(), "LC_ALL=C", "TERM=xterm", "NO_COLOR=", variable, "XDG_STATE_HOME="+filepath.Join(folder, "state"))
	terminal, err := pty.StartWithSize(process, &pty.Winsize{Rows: 40, Cols: columns})
	if err != nil {
		t.Fatal(err)
	}
	p := &typist{t: t, process: process, terminal: terminal, output: make(chan string, 1024)}
	t.Cleanup(func() {
		_ = process.Wait() // the test's context has ended it
		_ = terminal.Close()
	})
	go func() {
		defer close(p.output)
		for buffer := make([]byte, 4096); ; {
			n, err := terminal.Read(buffer)
			if err != nil {
				return
			}
			p.all.Write(buffer[:n])
			p.output <- string(buffer[:n])
		}
	}()
	return p
}

var escapeSequence = regexp.MustCompile(`\x1b\[[0-9;?]*[A-Za-z]|\r`)

// await reads until each text has appeared, and returns what came before the last.
func (p *typist) await(texts ...string) (before string) {
	p.t.Helper()
	for _, text := range texts {
		for !strings.Contains(p.unread, text) {
			select {
			case more, open := <-p.output:
				if !open {
					p.t.Fatalf("the program ended before %q, with:\n%s", text, p.unread)
				}
				p.unread = escapeSequence.ReplaceAllString(p.unread+more, "")
			case <-time.After(stuck):
				p.t.Fatalf("no %q in:\n%s", text, p.unread)
			}
		}
		before, p.unread, _ = strings.Cut(p.unread, text)
	}
	return before
}

// press types keys, and awaits texts.
func (p *typist) press(keys string, texts ...string) string {
	p.t.Helper()
	if _, err := p.terminal.WriteString(keys); err != nil {
		p.t.Fatal(err)
	}
	return p.await(texts...)
}

func (p *typist) leave() {
	p.t.Helper()
	p.press(ctrlD)
	if err := p.process.Wait(); err != nil {
		p.t.Fatal(err)
	}
}

func TestGreetingOffersAnExample(t *testing.T) {
	p := sitDown(t, gateFolder(t))
	if greeting := p.await("\n> "); strings.Count(greeting, "\n") != 3 || !strings.Contains(greeting, "`load bridge`") {
		t.Errorf("not four lines with an example:\n%s", greeting)
	}
	p.press("load duel\r", "Livia", "decided> ")
	p.leave()
}

func TestTabCompletes(t *testing.T) {
	p := sitDown(t, gateFolder(t))
	p.await("\n> ")
	p.press("loa\t", "load ")
	p.press("gat\t", "gate.fight")
	p.press("\r", firstPrompt)
	for _, word := range []string{"Claudius", "attack", "Gardist", "with", "Schwert"} {
		p.press(word[:3]+"\t", word+" ")
	}
	p.press("rolls attack 14, defence 6\r", "Claudius attacks Gardist with Schwert", "Tick 1, Gardist> ")
	p.press("tactic calm {\r\totherwise: pass\r}\rhistory\r", "7  tactic calm {\n       otherwise: pass\n")
	p.leave()
}

func TestCtrlCCancelsOneLine(t *testing.T) {
	p := sitDown(t, gateFolder(t), "gate.fight")
	p.await(firstPrompt)
	p.press("repeat 2 {\r", "... ")
	p.press(ctrlC, firstPrompt)
	for range 2 {
		// The loop cannot end before Ctrl-C is pressed, since nobody reads its output until then.
		p.press("if true {\rset Gardist.hp = 1\rrepeat 9000000 { say \"on and on\" }\r}\r", "sets hp of Gardist")
		p.press(ctrlC, "Cancelled", firstPrompt)
	}
	p.press("say \"left: {Gardist.hp}\"\r", "left: 30")
	p.leave()
}

func TestDiceAreAsked(t *testing.T) {
	p := sitDown(t, gateFolder(t), "gate.fight")
	p.await(firstPrompt)
	p.press("dice ask\rClaudius attack Gardist\r", "Claudius, attack: throw 1d20")
	p.press("14\r", "[14] + 24 = 38", "Gardist, defence: throw 1d20")
	p.press(ctrlC, "Cancelled", firstPrompt)
	p.press("Claudius attack Gardist\r38\r", "A d20 has no 38. If that is the total with your +24, the die shows 14.")
	p.press("99\r", "A d20 has no 99. Give the face alone")
	p.press("fourteen\r14\r6\r", "Type what the dice show", "Claudius, damage: throw 1d8")
	p.press("\r", "3 hits", "Tick 1, Gardist> ")
	p.leave()
}

func TestResumeAfterKill(t *testing.T) {
	folder := gateFolder(t)
	const lookAhead = "dice auto\rcontrol none\rfight\r"
	p := sitDown(t, folder, "gate.fight")
	p.await(firstPrompt)
	p.press("dice ask heroes\rcontrol heroes\rClaudius attack Gardist\r2\r1\r", "Tick 1, Gardist> ")
	p.press("set Claudius.hp = 1\rundo\r", "Undone", "Gardist> ")
	want := p.press(lookAhead, "Gardist> fight", "is decided")
	p.press("undo 3\r", "Undone", "Gardist> ")
	if err := p.process.Process.Kill(); err != nil {
		t.Fatal(err)
	}
	_ = p.process.Wait() // it was killed
	tearJournal(t, folder)

	fresh := sitDown(t, folder, "gate.fight")
	fresh.await(firstPrompt)
	fresh.leave()

	p = sitDown(t, folder, "--resume")
	p.await("up to line 8", "Tick 1, Gardist> ")
	p.press(upArrow, "undo 3")
	p.press(ctrlC, "Gardist> ")
	p.press("why 8\r", "[2] + 24")
	p.press("auto rolls attack 19\r", "How does Claudius defend?", "which one")
	p.press(ctrlC, "Cancelled")
	if got := p.press(lookAhead, "Gardist> fight", "is decided"); got != want {
		t.Errorf("the fight went on with\n%s\nwant\n%s", got, want)
	}
	p.leave()
}

// tearJournal ends the only journal in the middle of a line.
func tearJournal(t *testing.T, folder string) {
	t.Helper()
	journals, _ := filepath.Glob(filepath.Join(folder, "state", "holmgang", "journals", "*"))
	if len(journals) != 1 {
		t.Fatalf("journals: %v", journals)
	}
	data, err := os.ReadFile(journals[0])
	if err == nil {
		err = os.WriteFile(journals[0], append(data, `{"keep":8,"cause":"au`...), 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
}

func TestTwoSessionsKeepTwoJournals(t *testing.T) {
	folder := gateFolder(t)
	first, second := sitDown(t, folder, "gate.fight"), sitDown(t, folder, "gate.fight")
	first.await(firstPrompt)
	second.await(firstPrompt)
	first.press("set Gardist.hp = 11\r", "to 11", firstPrompt)
	// Two writes in one tick of the file system's clock would be equally old.
	journals, _ := filepath.Glob(filepath.Join(folder, "state", "holmgang", "journals", "*"))
	if earlier := time.Now().Add(-time.Minute); len(journals) != 1 || os.Chtimes(journals[0], earlier, earlier) != nil {
		t.Fatalf("journals: %v", journals)
	}
	second.press("set Gardist.hp = 22\r", "to 22", firstPrompt)
	for flag, want := range map[string]string{"--resume": "22", "--resume=2": "11"} {
		resumed := sitDown(t, folder, flag)
		resumed.await(firstPrompt)
		resumed.press("why Gardist.hp\r", want)
	}
}

func TestUnwritableStateOnlyWarns(t *testing.T) {
	folder := gateFolder(t)
	if err := os.WriteFile(filepath.Join(folder, "state"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	p := sitDown(t, folder, "gate.fight")
	p.await(firstPrompt)
	p.press("auto\r", "Warning: `--resume`", "Gardist> ")
	if output := p.press("undo\r", "Undone"); strings.Contains(output, "Warning") {
		t.Errorf("warned again:\n%s", output)
	}
	p.leave()
}

func TestReplacingAFileIsAsked(t *testing.T) {
	folder := gateFolder(t)
	untouched := func() bool {
		data, _ := os.ReadFile(filepath.Join(folder, "gate.fight"))
		return string(data) == gate
	}
	run := sitDown(t, folder, "run", "duel", "--record", "gate.fight")
	run.await("Replace it?")
	run.press("\r", "--force")
	p := sitDown(t, folder, "gate.fight")
	p.await(firstPrompt)
	if p.press("save gate.fight\rn\r", "Replace it?", "Not saved"); !untouched() {
		t.Fatal("replaced after a no")
	}
	if p.press("save gate.fight\ry\r", "Replace it?", "Saved as"); untouched() {
		t.Fatal("not replaced after a yes")
	}
	p.leave()
}

func TestColourIsForTerminalsThatWantIt(t *testing.T) {
	folder := gateFolder(t)
	for variable, want := range map[string]bool{"NO_COLOR=": true, "NO_COLOR=1": false, "TERM=dumb": false} {
		var output strings.Builder
		for more := range sitDownWith(t, variable, folder, "run", "duel").output {
			output.WriteString(more)
		}
		if text := output.String(); !strings.Contains(text, "Livia") || strings.Contains(text, "\x1b[") != want {
			t.Errorf("with %s, colour should be %t:\n%q", variable, want, text)
		}
	}
	if output, err := holmgang(t, folder, "status\nwhy\n", "gate.fight"); err != nil || strings.Contains(output, "\x1b") {
		t.Errorf("a pipe got %q, %v", output, err)
	}
}

func TestComplaintsAndHistoryFitTheScreen(t *testing.T) {
	p := sitDown(t, gateFolder(t), "gate.fight")
	p.await(firstPrompt)
	if refusal := p.press("Gardist attack Claudius\r", "Nothing has changed."); strings.Contains(refusal, "<stdin>") {
		t.Errorf("a refusal looks like a miswritten line:\n%s", refusal)
	}
	p.press("why Sturmtruppenunteroffiziersanwaerter_der_dritten_Torwache_Nord\r", "is called\n  `Sturm", "\n    |     ^")
	p.press("history\r", "hp 40,\n         weapons Schwert }")
	p.leave()
}
