//go:build unix

package main

import (
	"fmt"
	"os/signal"
	"strings"
	"syscall"
	"testing"

	"github.com/creack/pty"
	"golang.org/x/term"
)

const (
	ctrlZ, ctrlBackslash = "\x1a", "\x1c"

	endless  = "sim 100000000\r"
	question = "throw 1d20 (Enter throws for you)"
)

func bracketed(text string) string { return "\x1b[200~" + text + "\x1b[201~" }

func atTheGate(t *testing.T) *typist {
	t.Helper()
	p := sitDown(t, gateFolder(t), "gate.fight")
	p.await(firstPrompt)
	return p
}

func (p *typist) signal(signal syscall.Signal) {
	p.t.Helper()
	if err := p.process.Process.Signal(signal); err != nil {
		p.t.Fatal(err)
	}
}

func TestCtrlCAroundAQuestion(t *testing.T) {
	p := atTheGate(t)
	p.press("dice ask\r", "You throw", firstPrompt)
	for range 20 {
		p.press("Claudius attack Gardist\r", question)
		p.press(ctrlC, "Cancelled", firstPrompt)
		p.press("Claudius attack Gardist\r"+ctrlC, "Cancelled", firstPrompt)
		p.press("Claudius attack Gardist\r", question)
		p.press("14\r"+ctrlC+"say \"{6 * 7}\"\r", "Cancelled", "42", firstPrompt)
		p.press("Claudius attack Gardist\r"+ctrlD, "Cancelled", firstPrompt)
		p.press("Claudius attack Gardist\r", question)
		p.signal(syscall.SIGINT)
		p.await("Cancelled", firstPrompt)
	}
	if extra := p.press("say \"hp {Gardist.hp}\"\r", "hp 30"); strings.Contains(extra, "^C") {
		t.Errorf("a Ctrl-C counted twice:\n%s", extra)
	}
	p.leave()
}

func TestKeysBeforeTheFirstPrompt(t *testing.T) {
	p := sitDown(t, gateFolder(t), "gate.fight")
	p.press("say \"{6 * 7}\"\r", "\n42")
	p.leave()
	p = sitDown(t, t.TempDir())
	p.leave()
}

func TestKeysDuringLongWork(t *testing.T) {
	p := atTheGate(t)
	p.press(endless, "%")
	p.press("say \"{6 * 7}\"\r"+ctrlC+"say \"{7 * 7}\"\r", "Cancelled", "\n42\n", "\n49\n", firstPrompt)
	p.press(endless+ctrlC, "Cancelled", firstPrompt)
	p.press("repeat 2 {\r"+ctrlD+endless, "%")
	p.press(ctrlC, "Cancelled", firstPrompt)
	p.press(endless, "%")
	p.press(ctrlD+ctrlC, "Cancelled", firstPrompt)
	if err := p.process.Wait(); err != nil {
		t.Fatal(err)
	}
}

func TestPastes(t *testing.T) {
	const block = "combatant Mira {\r\n\tside\theroes\r\n\thp\t14\r\n}\r\ndice ask\r\nClaudius attack Gardist\r\n2\r\n19\r\nhistory\r\n"
	for name, paste := range map[string]string{"plain": block, "bracketed": bracketed(block)} {
		t.Run(name, func(t *testing.T) {
			p := atTheGate(t)
			p.press(paste, "[2] + 24", "[19] + 14", "combatant Mira {\n       side heroes\n       hp 14\n")
			p.leave()
		})
	}
}

func TestLongPasteArrivesWhole(t *testing.T) {
	const lines = 400
	p := atTheGate(t)
	go func() { // the terminal takes more only while its output is read
		_, _ = p.terminal.WriteString(bracketed("let n = 0\r" + strings.Repeat("let\tn = n + 1\r", lines) + "say \"sum {n}\"\r"))
	}()
	p.await(fmt.Sprint("sum ", lines))
	p.leave()
}

func TestKeysAtPoorTerminals(t *testing.T) {
	for name, at := range map[string]struct {
		columns  uint16
		variable string
	}{"dumb": {80, "TERM=dumb"}, "no width": {0, "NO_COLOR=1"}, "narrow": {20, "NO_COLOR=1"}} {
		t.Run(name, func(t *testing.T) {
			p := sitDownAt(t, at.columns, at.variable, gateFolder(t), "gate.fight")
			p.await("Tick 0, Claudius", "> ")
			p.press("dice\task\rClaudius attack Gardist\r", "1d20", "> ")
			p.press(ctrlC, "Cancelled", "> ")
			p.press("Claudius attack Gardist\r", "1d20", "> ")
			p.press(ctrlD, "Cancelled", "> ")
			p.press(endless, "%")
			p.press(ctrlC, "Cancelled", "> ")
			p.leave()
		})
	}
}

func TestCtrlCInALessonCancelsOneAnswer(t *testing.T) {
	p := atTheGate(t)
	p.press("learn ticks\r", "Your answer > ")
	for range 20 {
		p.press("hint\r"+ctrlC, "^C", "Your answer > ")
	}
	p.press("2\r", "Right.")
}

func TestTerminalIsLeftAsItWas(t *testing.T) {
	for name, end := range map[string]func(*typist){
		"Ctrl-D":  func(p *typist) { p.press(ctrlC+ctrlD, "Cancelled") },
		"quit":    func(p *typist) { p.press(ctrlC+"quit\r", "Cancelled") },
		"Ctrl-Z":  func(p *typist) { p.press(ctrlZ+ctrlC+ctrlD, "Cancelled") },
		`Ctrl-\`:  func(p *typist) { p.press(ctrlBackslash) },
		"SIGHUP":  func(p *typist) { p.signal(syscall.SIGHUP) },
		"SIGTERM": func(p *typist) { p.signal(syscall.SIGTERM) },
		"SIGTERM at a prompt": func(p *typist) {
			p.press(ctrlC, firstPrompt)
			p.press("?", "?")
			p.signal(syscall.SIGTERM)
		},
	} {
		t.Run(name, func(t *testing.T) {
			if name == "SIGHUP" && signal.Ignored(syscall.SIGHUP) {
				t.Skip("under nohup, the program inherits that")
			}
			controller, fresh, err := pty.Open()
			if err != nil {
				t.Fatal(err)
			}
			defer controller.Close()
			defer fresh.Close()
			p := atTheGate(t)
			p.press(endless, "%")
			end(p)
			for range p.output { // to its end
			}
			_ = p.process.Wait() // some of these are no success
			want, _ := term.GetState(int(fresh.Fd()))
			if got, err := term.GetState(int(p.terminal.Fd())); err != nil || *got != *want {
				t.Errorf("the terminal's mode is %v, want %v (%v)", got, want, err)
			}
			if on, off := strings.LastIndex(p.all.String(), "\x1b[?2004h"), strings.LastIndex(p.all.String(), "\x1b[?2004l"); on < 0 || off < on {
				t.Errorf("brackets around pastes were asked for at byte %d, and called off at %d", on, off)
			}
		})
	}
}
