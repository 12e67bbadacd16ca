package repl

import (
	"errors"

	"github.com/holmgang/holmgang/runtime"
)

// Watcher is a front end that draws the fight, beside what the REPL writes. Its methods are called on the goroutine that plays.
type Watcher interface {
	// Attend says which REPL uses the console from now on. A lesson has one of its own.
	Attend(r *REPL)
	// Narrate is given each event that is narrated as it happens, and must pass it to show.
	Narrate(event runtime.Event, show func(runtime.Event))
	// Simulated is given the report of a `sim`, and must call show.
	Simulated(report *runtime.SimReport, show func())
	// Advised is view.View.OnAdvice.
	Advised(advice *runtime.Advice, numbers map[int]int, show func())
}

// Look is the error of a Console that wants to see the fight as it stands at a throw or a choice. The REPL calls it
// with the session in that state, and then asks again. It may read the session, and must play nothing.
type Look func()

func (Look) Error() string { return "the console looks at the fight" }

// ErrWithdrawn is the cause with which to cancel the context of a terminal's Read or Ask, if the line has come from
// elsewhere. It is then their error. What was typed so far comes back with the next Read.
var ErrWithdrawn = errors.New("the prompt is withdrawn")

// Session returns the session, for reading while the console waits for a line or has a Look.
func (r *REPL) Session() *runtime.Session { return r.session }

// Unfinished is the part of a statement that was played before a question.
type Unfinished struct {
	Events []runtime.Event
}

// Unfinished returns that part during a Look.
func (r *REPL) Unfinished() Unfinished { return r.unfinished }

func (r *REPL) attend() {
	if r.config.Watcher != nil {
		r.config.Watcher.Attend(r)
	}
}

func (r *REPL) look(at *pause, events []runtime.Event) {
	before, narrator := r.session.Checkpoint(), r.narrator
	r.session.Rewind(at.State)
	r.narrator, r.unfinished = nil, Unfinished{Events: events}
	at.look()
	r.narrator, r.unfinished = narrator, Unfinished{}
	r.session.Rewind(before)
}
