package relay

import (
	"context"
	"errors"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/repl"
)

// typed is a line, or why there is none.
type typed struct {
	text string
	err  error
}

// prompter prompts at the terminal, on a goroutine of its own. The terminal's screen belongs to that until the prompt ends.
type prompter struct {
	terminal repl.Console
	// typed gets the end of the prompt in progress, and cancel withdraws it. Both are nil while there is none.
	typed  chan typed
	cancel context.CancelCauseFunc
	// early is a line that was entered just as its prompt was withdrawn. It is for the next prompt.
	early *typed
}

// start prompts for a wait, if there is a terminal.
func (p *prompter) start(wait Wait, complete func(ctx context.Context, earlier, line string) (string, []string)) {
	if p.terminal == nil {
		return
	}
	ctx, cancel := context.WithCancelCause(context.Background())
	result := make(chan typed, 1)
	p.typed, p.cancel = result, cancel
	if p.early != nil && wait.Question == nil {
		result <- *p.early
		p.early = nil
		return
	}
	go func() {
		if wait.Question != nil {
			answer, err := p.terminal.Ask(ctx, *wait.Question)
			result <- typed{answer, err}
			return
		}
		source, err := p.terminal.Read(ctx, func() string { return wait.Prompt },
			func(earlier, line string) (string, []string) { return complete(ctx, earlier, line) })
		if err != nil {
			result <- typed{err: err}
			return
		}
		result <- typed{text: source.Text}
	}()
}

// withdraw ends the prompt for a wait. An answer that comes too late is dropped, since its question is gone.
func (p *prompter) withdraw(wait Wait) {
	if p.typed == nil {
		return
	}
	p.cancel(repl.ErrWithdrawn)
	if got := <-p.typed; wait.Question == nil && !errors.Is(got.err, repl.ErrWithdrawn) {
		p.early = &got
	}
	p.forget()
}

// forget is for a prompt that has ended.
func (p *prompter) forget() {
	p.cancel(nil)
	p.typed, p.cancel = nil, nil
}
