package relay

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"testing"
	"testing/synctest"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/repl"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime"
)

// keyboard is a terminal that gets its lines from a channel.
type keyboard chan string

func (keyboard) Interactive() bool { return true }
func (keyboard) Acknowledge()      {}

func (keyboard) Begin(ctx context.Context) (context.Context, func()) { return ctx, func() {} }

func (k keyboard) Read(ctx context.Context, _ func() string, _ repl.Completer) (*lang.Source, error) {
	line, err := k.Ask(ctx, repl.Question{})
	return lang.NewSource(repl.SourceName, line), err
}

func (k keyboard) Ask(ctx context.Context, _ repl.Question) (string, error) {
	select {
	case line := <-k:
		return line, nil
	case <-ctx.Done():
		return "", context.Cause(ctx)
	}
}

// loop stands in for a REPL: `throw` asks for a die, and `work` lasts until it is cancelled. It notes all that happens.
type loop struct {
	*Console
	t     *testing.T
	keys  keyboard
	notes []string
}

func (l *loop) note(what ...any) { l.notes = append(l.notes, fmt.Sprint(what...)) }

func (l *loop) Waiting(wait Wait) { l.note("wait ", wait.Number) }
func (l *loop) Working()          {}

func (l *loop) Entered(_ Wait, line string, atTerminal bool) {
	l.note(map[bool]string{true: "typed ", false: "sent "}[atTerminal], line)
}

func (l *loop) run() {
	for {
		source, err := l.Read(context.Background(), func() string { return "> " }, nil)
		if err != nil {
			l.note(err)
			return
		}
		ctx, end := l.Begin(context.Background())
		switch source.Text {
		case "throw":
			l.throw(ctx)
		case "work":
			<-ctx.Done()
			l.note("cancelled")
		}
		end()
	}
}

func (l *loop) throw(ctx context.Context) {
	for {
		answer, err := l.Ask(ctx, repl.Question{Throw: &runtime.Throw{}})
		look, isLook := errors.AsType[repl.Look](err)
		if !isLook {
			l.note("got ", answer, err)
			return
		}
		l.note("look")
		look()
	}
}

// want waits until all is at rest, and checks the notes since it was last called.
func (l *loop) want(notes ...string) {
	l.t.Helper()
	if synctest.Wait(); !slices.Equal(l.notes, notes) {
		l.t.Errorf("got %q, want %q", l.notes, notes)
	}
	l.notes = nil
}

func (l *loop) enter(text string, wait int, want error) {
	if err := l.Enter(l.t.Context(), text, wait); !errors.Is(err, want) {
		l.t.Errorf("%s: got %v, want %v", text, err, want)
	}
}

func withLoop(t *testing.T, test func(*loop)) {
	synctest.Test(t, func(t *testing.T) {
		l := &loop{t: t, keys: make(keyboard)}
		l.Console = New(l.keys, l)
		defer l.Close()
		go l.run()
		l.want("wait 1")
		test(l)
	})
}

func TestTheTerminalAndOthersTakeTurns(t *testing.T) {
	withLoop(t, func(l *loop) {
		l.enter("a", 0, nil)
		l.keys <- "b"
		l.want("sent a", "wait 2", "typed b", "wait 3")
		l.enter("late", 2, ErrStale)
		l.enter("c", 3, nil)
		l.want("sent c", "wait 4")
	})
}

func TestEitherAnswersAQuestion(t *testing.T) {
	withLoop(t, func(l *loop) {
		l.enter("throw", 0, nil)
		l.keys <- " 5 "
		l.want("sent throw", "look", "wait 2", "typed  5 ", "got 5<nil>", "wait 3")
		l.keys <- "throw"
		l.want("typed throw", "look", "wait 4")
		l.enter("6", 0, nil)
		l.want("sent 6", "got 6<nil>", "wait 5")
	})
}

func TestAJobAtAThrowComesAsALook(t *testing.T) {
	withLoop(t, func(l *loop) {
		job := func(wait Wait) error {
			l.note("job ", wait.Number)
			return io.ErrNoProgress
		}
		if err := l.Do(l.t.Context(), job); !errors.Is(err, io.ErrNoProgress) {
			t.Errorf("got %v", err)
		}
		l.enter("throw", 0, nil)
		_ = l.Do(l.t.Context(), job)
		l.want("job 1", "sent throw", "look", "wait 2", "look", "job 2")
	})
}

func TestCancelEndsWorkOrAQuestionAndNothingLater(t *testing.T) {
	withLoop(t, func(l *loop) {
		l.Cancel()
		l.keys <- "work"
		l.want("typed work")
		l.Cancel()
		l.want("cancelled", "wait 2")
		l.enter("throw", 0, nil)
		l.Cancel()
		l.want("sent throw", "look", "wait 3", "got context canceled", "wait 4")
	})
}

func TestCloseEndsWorkAndInput(t *testing.T) {
	withLoop(t, func(l *loop) {
		l.keys <- "work"
		l.want("typed work")
		l.Close()
		l.want("cancelled", "wait 2", "EOF")
		l.enter("a", 0, ErrClosed)
	})
}
