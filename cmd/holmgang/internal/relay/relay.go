// Package relay is a console that several people share: a REPL gets each line from whoever gives it first, be that
// the terminal or another goroutine. While the REPL waits, others may have the session read on its goroutine.
// It knows nothing of pages or of the fight. Start at New.
package relay

import (
	"context"
	"io"
	"strings"
	"sync"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/repl"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
)

// What a line or a job fails with.
var (
	ErrStale  = message.New("the fight has moved on meanwhile", "der Kampf ist inzwischen weitergegangen")
	ErrClosed = message.New("the session has ended", "die Sitzung ist beendet")
)

// Wait is one time that the REPL waits, for a line after a Prompt or else for the answer to a Question.
type Wait struct {
	// Number counts the waits, from 1.
	Number   int
	Prompt   string
	Question *repl.Question
}

// inRule reports whether the wait is in the middle of a rule, where the session cannot be read as it is.
func (w Wait) inRule() bool { return w.Question != nil && w.Question.InRule() }

// Listener hears of a console's doings, on the REPL's goroutine.
type Listener interface {
	// Waiting may read the session.
	Waiting(Wait)
	// Entered has the line that ends a wait. Unless it was typed at the terminal, that does not show it yet.
	Entered(at Wait, line string, atTerminal bool)
	// Working is called as a command begins, and as it ends.
	Working()
}

// Console implements repl.Console. Enter, Do, Cancel and Close are for other goroutines.
type Console struct {
	listener Listener
	prompter prompter

	inputs  chan input
	jobs    chan func()
	cancels chan struct{}
	closed  chan struct{}
	close   func()

	// wait is the latest, and waiting holds until it has had its input. A Look comes in between.
	wait    Wait
	waiting bool
	// played is closed at the next wait, for whoever gave the latest line.
	played chan error
	// left is the error with which a job has ended the wait.
	left error

	mu sync.Mutex
	// work cancels the commands in progress, the innermost last. None is at work while idle holds.
	work []context.CancelFunc
	idle bool
}

// input is a line from another goroutine, for the wait of a number or, if that is 0, for any.
type input struct {
	text   string
	wait   int
	played chan error
}

// New returns a console. The terminal may be nil; else its Read and Ask must heed repl.ErrWithdrawn.
func New(terminal repl.Console, listener Listener) *Console {
	c := &Console{
		listener: listener, prompter: prompter{terminal: terminal},
		inputs: make(chan input), jobs: make(chan func()), cancels: make(chan struct{}, 1), closed: make(chan struct{}),
	}
	c.close = sync.OnceFunc(func() { close(c.closed) })
	return c
}

// Enter gives the REPL a line, and returns once that waits again. Unless wait is 0, the line is for no other than that.
func (c *Console) Enter(ctx context.Context, text string, wait int) error {
	line := input{text: text, wait: wait, played: make(chan error, 1)}
	if err := send(ctx, c, c.inputs, line); err != nil {
		return err
	}
	select {
	case err := <-line.played:
		return err
	case <-c.closed:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// Do has a job done on the REPL's goroutine, at a time when the session may be read.
func (c *Console) Do(ctx context.Context, job func(Wait) error) error {
	done := make(chan error, 1)
	if err := send(ctx, c, c.jobs, func() { done <- job(c.wait) }); err != nil {
		return err
	}
	return <-done
}

func send[T any](ctx context.Context, c *Console, to chan<- T, item T) error {
	select {
	case to <- item:
		return nil
	case <-c.closed:
		return ErrClosed
	case <-ctx.Done():
		return ctx.Err()
	}
}

// Leave is for a job: it ends the wait with an error. With none, the REPL waits anew.
func (c *Console) Leave(err error) {
	c.endWait()
	c.left = err
}

// Cancel is Ctrl-C: it cancels the innermost command, or the question that waits.
func (c *Console) Cancel() {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case c.idle && len(c.cancels) == 0:
		c.cancels <- struct{}{}
	case !c.idle && len(c.work) > 0:
		c.work[len(c.work)-1]()
	}
}

// Close cancels all work, and ends the input.
func (c *Console) Close() {
	c.close()
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, cancel := range c.work {
		cancel()
	}
}

// Interactive implements repl.Console.
func (c *Console) Interactive() bool { return true }

// Acknowledge implements repl.Console.
func (c *Console) Acknowledge() {
	if c.prompter.terminal != nil {
		c.prompter.terminal.Acknowledge()
	}
}

// Begin implements repl.Console.
func (c *Console) Begin(ctx context.Context) (_ context.Context, end func()) {
	c.listener.Working()
	ctx, endAtTerminal := context.WithoutCancel(ctx), func() {}
	if c.prompter.terminal != nil {
		ctx, endAtTerminal = c.prompter.terminal.Begin(ctx)
	}
	ctx, cancel := context.WithCancel(ctx)
	c.mu.Lock()
	defer c.mu.Unlock()
	c.work = append(c.work, cancel)
	if c.isClosed() {
		cancel()
	}
	return ctx, func() {
		c.mu.Lock()
		c.work = c.work[:len(c.work)-1]
		c.mu.Unlock()
		cancel()
		endAtTerminal()
		c.listener.Working()
	}
}

func (c *Console) isClosed() bool {
	select {
	case <-c.closed:
		return true
	default:
		return false
	}
}

// Read implements repl.Console.
func (c *Console) Read(_ context.Context, prompt func() string, complete repl.Completer) (*lang.Source, error) {
	c.endWait() // that of a statement which failed after a Look
	text, err := c.await(func() Wait { return Wait{Prompt: prompt()} }, complete)
	return lang.NewSource(repl.SourceName, text), err
}

// Ask implements repl.Console.
func (c *Console) Ask(_ context.Context, question repl.Question) (string, error) {
	text, err := c.await(func() Wait { return Wait{Question: &question} }, nil)
	return strings.TrimSpace(text), err
}

// await does jobs until a line comes. In a rule it returns each job as a Look, and the REPL then calls it again.
func (c *Console) await(describe func() Wait, complete repl.Completer) (string, error) {
	for {
		var job func()
		if err := c.left; err != nil {
			c.left = nil
			return "", err
		}
		if !c.waiting {
			job = c.beginWait(describe(), complete)
		} else {
			var got *typed
			if job, got = c.receive(); got != nil {
				return got.text, got.err
			}
		}
		switch {
		case job == nil:
		case c.wait.inRule():
			return "", repl.Look(job)
		default:
			job()
		}
	}
}

// beginWait returns the job that makes a wait known.
func (c *Console) beginWait(wait Wait, complete repl.Completer) func() {
	wait.Number = c.wait.Number + 1
	c.wait, c.waiting = wait, true
	c.setIdle(true)
	return func() {
		c.listener.Waiting(wait)
		if c.played != nil {
			close(c.played)
			c.played = nil
		}
		c.prompter.start(wait, func(ctx context.Context, earlier, line string) (stays string, completions []string) {
			_ = c.Do(ctx, func(Wait) error { // a prompt that is withdrawn needs no words
				stays, completions = complete(earlier, line)
				return nil
			})
			return stays, completions
		})
	}
}

// receive takes one thing from another goroutine: a job, or what ends the wait, or neither if it has no use.
func (c *Console) receive() (job func(), _ *typed) {
	select {
	case job = <-c.jobs:
		return job, nil
	case got := <-c.prompter.typed:
		c.prompter.forget()
		c.endWait()
		if got.err == nil {
			c.listener.Entered(c.wait, got.text, true)
		}
		return nil, &got
	case line := <-c.inputs:
		if line.wait != 0 && line.wait != c.wait.Number {
			line.played <- ErrStale
			return nil, nil
		}
		c.endWait()
		c.played = line.played
		c.listener.Entered(c.wait, line.text, false)
		return nil, &typed{text: line.text}
	case <-c.cancels:
		if c.wait.Question == nil {
			return nil, nil
		}
		c.endWait()
		return nil, &typed{err: context.Canceled}
	case <-c.closed:
		c.endWait()
		return nil, &typed{err: io.EOF}
	}
}

func (c *Console) endWait() {
	c.waiting = false
	c.prompter.withdraw(c.wait)
	c.setIdle(false)
}

// setIdle also drops a Cancel that was meant for the wait before.
func (c *Console) setIdle(idle bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.idle = idle
	select {
	case <-c.cancels:
	default:
	}
}
