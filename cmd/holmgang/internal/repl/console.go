package repl

import (
	"context"
	"errors"
	"io"
	"os"
	"strings"

	"golang.org/x/term"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/terminal"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
)

// sourceName is the file that errors name for typed and piped lines.
const sourceName = "<stdin>"

// Console is where lines come from and output goes: a terminal, or pipes. REPLs may share one, in turn.
type Console struct {
	out, errs *screen.Screen
	recall    *recall
	// Exactly one of these is set.
	terminal *terminal.Terminal
	pipe     *pipe
}

// NewConsole returns a console, which must be closed to leave a terminal as it was.
func NewConsole(in io.Reader, out, errs *screen.Screen, language message.Language) *Console {
	c := &Console{out: out, errs: errs}
	if file, ok := in.(*os.File); ok && out.Terminal && term.IsTerminal(int(file.Fd())) {
		c.recall = &recall{warn: func(warning message.Text) { c.notice(warning.In(language)) }}
		var err error
		if c.terminal, err = terminal.Open(c.recall.read()); err == nil {
			return c
		}
		c.notice(message.New("Warning: lines are read as from a pipe: %v", "Warnung: Die Zeilen werden wie aus einer Pipe gelesen: %v", err).In(language))
	}
	c.pipe = openPipe(in, out)
	return c
}

// Close gives the input back.
func (c *Console) Close() {
	if c.Interactive() {
		c.terminal.Close()
	} else {
		c.pipe.close()
	}
}

// Interactive reports whether a person is typing.
func (c *Console) Interactive() bool { return c.terminal != nil }

// Ask puts a question and returns the next line, trimmed. The error is context.Canceled for Ctrl-C, and io.EOF at the end.
func (c *Console) Ask(ctx context.Context, question string) (string, error) {
	const leastRoom = 16
	prompt := screen.Harmless(question) + " > "
	if !c.Interactive() || screen.Columns(prompt)+leastRoom > c.out.Width {
		for _, line := range screen.Wrap(screen.Harmless(question), c.out.Width) {
			c.out.Line(line)
		}
		prompt = "> "
	}
	line, err := c.line(ctx, prompt)
	return strings.TrimSpace(line), err
}

// answer is Ask in the middle of a line of the fight, which Ctrl-D cancels too.
// A piped line that looks like no answer is left for the REPL, so that a script needs none.
func (c *Console) answer(ctx context.Context, question string, looksRight func(string) bool) (string, error) {
	if !c.Interactive() {
		c.out.Line(screen.Harmless(question))
		next, ok := c.pipe.peek(ctx, 0, true)
		if next = strings.TrimSpace(next); !ok || next != "" && !looksRight(next) {
			return "", ctx.Err()
		}
		_, err := c.pipe.line(ctx)
		return next, err
	}
	answer, err := c.Ask(ctx, question)
	if errors.Is(err, io.EOF) {
		err = context.Canceled
	}
	return answer, err
}

func (c *Console) line(ctx context.Context, prompt string) (string, error) {
	if !c.Interactive() {
		return c.pipe.line(ctx)
	}
	_ = c.out.Flush() // the screen keeps a failure
	return c.terminal.Line(ctx, prompt, nil)
}

// statements reads a line, and more while a block or a bracket is open.
func (c *Console) statements(ctx context.Context, prompt func() string, complete completer) (*lang.Source, error) {
	if !c.Interactive() {
		return c.pipe.statements(ctx)
	}
	for {
		_ = c.out.Flush()
		text, err := c.typedStatements(ctx, prompt(), complete)
		if errors.Is(err, context.Canceled) {
			continue
		}
		if err != nil {
			return nil, err
		}
		return lang.NewSource(sourceName, text), nil
	}
}

// begin starts a command, and returns its context and what ends it. At a terminal, Ctrl-C cancels that command and no other.
func (c *Console) begin(ctx context.Context) (_ context.Context, end func()) {
	if !c.Interactive() {
		return ctx, func() {}
	}
	return c.terminal.Begin(ctx)
}

// cancelled is the notice that Ctrl-C has had its effect, and so does not reach the next prompt.
func (c *Console) cancelled(text string) {
	if c.Interactive() {
		c.terminal.Acknowledge()
	}
	c.notice(text)
}

// notice writes to standard error, after all that has gone to standard output.
func (c *Console) notice(text string) {
	_ = c.out.Flush()
	c.errs.Line(screen.Harmless(text))
	_ = c.errs.Flush()
}
