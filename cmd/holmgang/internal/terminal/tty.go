package terminal

import (
	"cmp"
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

	"github.com/holmgang/holmgang/cmd/holmgang/internal/repl"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/lang"
)

// tty is the Console on the terminal of the process. Only one may be open at a time.
type tty struct {
	out *screen.Screen
	// history keeps the typed lines, and historyFailed says that the user knows of its failure.
	history       LineHistory
	historyFailed bool

	device     *device
	queue      *queue
	interrupts chan os.Signal
	firstUse   sync.Once

	// Of a Read that was withdrawn, gathered are the lines of the open block and draft is the line being typed.
	gathered *lang.Gatherer
	draft    string
}

// openTTY takes over the terminal, until Close.
func openTTY(out *screen.Screen, history LineHistory) (*tty, error) {
	lines := history.Latest(liner.HistoryLimit)
	t := &tty{out: out, history: history, queue: newQueue(), interrupts: make(chan os.Signal, 1)}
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
	for _, line := range lines {
		t.device.editor.AppendHistory(line)
	}
	return t, nil
}

// Close leaves the terminal as Open found it.
func (t *tty) Close() {
	t.device.close()
	t.queue.close()
	signal.Stop(t.interrupts)
	close(t.interrupts)
}

func (t *tty) Interactive() bool { return true }

// Read starts again after Ctrl-C.
func (t *tty) Read(ctx context.Context, prompt func() string, complete repl.Completer) (*lang.Source, error) {
	for {
		if text, err := t.statements(ctx, prompt(), complete); !errors.Is(err, context.Canceled) {
			return lang.NewSource(repl.SourceName, text), err
		}
	}
}

// statements reads a line at the terminal, and more while a block or a bracket is open.
// Ctrl-C or Ctrl-D inside a block drops all of it.
func (t *tty) statements(ctx context.Context, prompt string, complete repl.Completer) (string, error) {
	gathered, draft := cmp.Or(t.gathered, &lang.Gatherer{}), t.draft
	t.gathered, t.draft = nil, ""
	for ; ; draft = "" {
		if !gathered.Blank() {
			prompt = fmt.Sprintf("%*s", screen.Columns(prompt), "... ")
		}
		line, err := t.line(ctx, prompt, draft, func(head string) (string, []string) {
			if strings.TrimSpace(head) == "" && (head != "" || !gathered.Blank()) {
				return head, []string{"  "} // the tab that indents a block
			}
			return complete(gathered.Text(), head)
		})
		if errors.Is(err, repl.ErrWithdrawn) {
			t.gathered, t.draft = gathered, line
		}
		if errors.Is(err, io.EOF) && !gathered.Blank() {
			err = context.Canceled
		}
		if err != nil {
			return "", err
		}
		if strings.TrimSpace(line) != "" {
			t.remember(line)
		}
		if gathered.Add(line) {
			return gathered.Text(), nil
		}
	}
}

func (t *tty) remember(line string) {
	t.device.editor.AppendHistory(line)
	if err := t.history.Add(line); err != nil && !t.historyFailed {
		t.historyFailed = true
		t.out.Notice(t.out.Say("Warning: typed lines are not kept for next time: %v", "Warnung: Getippte Zeilen bleiben nicht für das nächste Mal erhalten: %v", err))
	}
}

// Ask makes the question the prompt, if that leaves room for the answer.
func (t *tty) Ask(ctx context.Context, question repl.Question) (string, error) {
	const leastRoom = 16
	prompt := screen.Sanitize(question.Text) + " > "
	if screen.Columns(prompt)+leastRoom > t.out.Width {
		t.out.Paragraph(0, screen.Plain, question.Text)
		prompt = "> "
	}
	line, err := t.line(ctx, prompt, "", nil)
	return strings.TrimSpace(line), err
}

// line prompts for a line, which begins as a draft. The error is context.Canceled for Ctrl-C, and io.EOF for Ctrl-D. The completer may be nil.
func (t *tty) line(ctx context.Context, prompt, draft string, complete func(head string) (string, []string)) (string, error) {
	_ = t.out.Flush() // the screen keeps a failure
	t.adoptInterrupt(ctx)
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
	defer t.withdrawWith(ctx)()
	line, err := t.device.prompt(fit(strings.Map(printable, prompt)), draft)
	switch {
	case errors.Is(err, repl.ErrWithdrawn) && t.out.Colour:
		const eraseLineAbove = "\x1b[A\x1b[2K"
		fmt.Print(eraseLineAbove)
	case errors.Is(err, liner.ErrPromptAborted):
		return "", context.Canceled
	case errors.Is(err, io.EOF):
		fmt.Println() // the editor has left the cursor after the prompt
	}
	return norm.NFC.String(line), err
}

// withdrawWith lets a context withdraw the prompt, until stop is called.
func (t *tty) withdrawWith(ctx context.Context) (stop func()) {
	done := make(chan struct{})
	forestall := context.AfterFunc(ctx, func() {
		t.queue.withdraw(isWithdrawn(ctx))
		close(done)
	})
	return func() {
		if !forestall() {
			<-done
			t.queue.withdraw(false)
		}
	}
}

func isWithdrawn(ctx context.Context) bool { return errors.Is(context.Cause(ctx), repl.ErrWithdrawn) }

// Begin starts work that Ctrl-C cancels, and that nothing else does. Work may nest; the innermost is cancelled.
// The Ctrl-C then goes on to the next work or prompt, unless Acknowledge is called: the work may end without noticing it.
func (t *tty) Begin(ctx context.Context) (_ context.Context, end func()) {
	t.adoptInterrupt(ctx)
	ctx, cancel := context.WithCancel(context.WithoutCancel(ctx))
	t.queue.beginWork(cancel)
	return ctx, func() {
		t.queue.endWork()
		cancel()
	}
}

// Acknowledge uses up the Ctrl-C that has cancelled work, if there is one.
func (t *tty) Acknowledge() { t.queue.acknowledge() }

// adoptInterrupt takes up a Ctrl-C from before Open, which only the program's context has heard.
func (t *tty) adoptInterrupt(ctx context.Context) {
	t.firstUse.Do(func() {
		if ctx.Err() != nil && !isWithdrawn(ctx) {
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

// width returns a terminal's columns, or 0 if it does not tell them.
func width(file *os.File) int {
	columns, _, _ := term.GetSize(int(file.Fd()))
	return max(columns, 0)
}

// fit gives a prompt a line of its own if it leaves less room than the editor needs, and returns what is left of it.
func fit(prompt string) string {
	const leastRoom, short = 10, "> "
	if columns := width(os.Stdout); columns == 0 || screen.Columns(prompt)+leastRoom <= columns || prompt == short {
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
