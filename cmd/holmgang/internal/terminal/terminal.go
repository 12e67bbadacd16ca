// Package terminal reads lines that a person types, with line editing, and lets Ctrl-C cancel work. Start at Open.
//
// The editor, liner, knows of keys only while it prompts. Between two prompts it would let Ctrl-C become a signal,
// which has no order among the other keys and makes the system discard them. So all keys and interrupts go into one
// queue, for as long as the terminal is open, and each prompt is handed one line of it.
package terminal

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/peterh/liner"
	"golang.org/x/term"
	"golang.org/x/text/unicode/norm"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
)

// Completer returns what the end of a line may become, and the part of the line that stays before that.
type Completer func(line string) (stays string, completions []string)

// Terminal is the standard input and output of the process. Only one may be open at a time.
type Terminal struct {
	device     *device
	queue      *queue
	interrupts chan os.Signal
	firstUse   sync.Once
}

// Open takes over the terminal, until Close. The arrow keys bring back the lines of history.
func Open(history []string) (*Terminal, error) {
	t := &Terminal{queue: newQueue(), interrupts: make(chan os.Signal, 1)}
	signal.Notify(t.interrupts, os.Interrupt)
	var err error
	if t.device, err = openDevice(t.queue); err != nil {
		signal.Stop(t.interrupts)
		return nil, err
	}
	go func() {
		for range t.interrupts {
			t.queue.push(ctrlC)
		}
	}()
	t.device.editor.SetCtrlCAborts(true)
	t.device.editor.SetTabCompletionStyle(liner.TabPrints)
	t.device.editor.SetBeep(false)
	for _, line := range history {
		t.Remember(line)
	}
	return t, nil
}

// Close leaves the terminal as Open found it.
func (t *Terminal) Close() {
	t.device.close()
	t.queue.close()
	signal.Stop(t.interrupts)
	close(t.interrupts)
}

// Remember adds a line to the history.
func (t *Terminal) Remember(line string) { t.device.editor.AppendHistory(line) }

// Line prompts for a line. The error is context.Canceled for Ctrl-C, and io.EOF for Ctrl-D. The completer may be nil.
func (t *Terminal) Line(ctx context.Context, prompt string, complete Completer) (string, error) {
	t.inherit(ctx)
	t.device.editor.SetWordCompleter(func(line string, cursor int) (string, []string, string) {
		head, tail := string([]rune(line)[:cursor]), string([]rune(line)[cursor:])
		switch {
		case t.device.tabIsPasted():
			return head, []string{blanksForTab(strings.TrimSpace(head) == "")}, tail
		case complete == nil:
			return head, nil, tail
		}
		stays, completions := complete(head)
		return stays, shortlist(completions), tail
	})
	line, err := t.device.prompt(fit(strings.Map(printable, prompt)))
	switch {
	case errors.Is(err, liner.ErrPromptAborted):
		return "", context.Canceled
	case errors.Is(err, io.EOF):
		fmt.Println() // the editor has left the cursor after the prompt
	}
	return norm.NFC.String(line), err
}

// Begin starts work that Ctrl-C cancels, and that nothing else does. Work may nest; the innermost is cancelled.
// The Ctrl-C then goes on to the next work or prompt, unless Acknowledge is called: the work may end without noticing it.
func (t *Terminal) Begin(ctx context.Context) (_ context.Context, end func()) {
	t.inherit(ctx)
	ctx, cancel := context.WithCancel(context.WithoutCancel(ctx))
	t.queue.beginWork(cancel)
	return ctx, func() {
		t.queue.endWork()
		cancel()
	}
}

// Acknowledge uses up the Ctrl-C that has cancelled work, if there is one.
func (t *Terminal) Acknowledge() { t.queue.acknowledge() }

// inherit takes up a Ctrl-C from before Open, which only the program's context has heard.
func (t *Terminal) inherit(ctx context.Context) {
	t.firstUse.Do(func() {
		if ctx.Err() != nil {
			t.queue.push(ctrlC)
		}
	})
}

// printable drops the characters that the editor refuses in a prompt.
func printable(r rune) rune {
	if unicode.Is(unicode.C, r) {
		return -1
	}
	return r
}

// width returns the terminal's columns, or 0 if it does not tell them.
func width() int {
	columns, _, _ := term.GetSize(int(os.Stdout.Fd()))
	return max(columns, 0)
}

// fit gives a prompt a line of its own if it leaves less room than the editor needs, and returns what is left of it.
func fit(prompt string) string {
	const leastRoom, short = 10, "> "
	if columns := width(); columns == 0 || screen.Columns(prompt)+leastRoom <= columns || prompt == short {
		return prompt
	}
	fmt.Println(strings.TrimRight(prompt, short))
	return short
}

// shortlist cuts completions to as many as the editor lists at once. Of more it would ask, in English, and swallow
// Enter and Ctrl-C meanwhile. The last one stands for the rest, and keeps their common prefix.
func shortlist(completions []string) []string {
	const most = 100
	if len(completions) <= most {
		return completions
	}
	common, last := []rune(slices.Min(completions)), slices.Max(completions)
	for !strings.HasPrefix(last, string(common)) {
		common = common[:len(common)-1]
	}
	return append(slices.Clip(completions[:most-1]), string(common)+"…")
}

// blanksForTab returns what a pasted tab becomes, since the editor cannot hold one.
func blanksForTab(indents bool) string {
	if indents {
		return "  "
	}
	return " "
}
