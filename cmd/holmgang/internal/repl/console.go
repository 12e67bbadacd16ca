package repl

import (
	"context"
	"errors"
	"io/fs"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// Console is where lines and answers come from. REPLs may share one, in turn.
type Console interface {
	// Interactive reports whether a person is typing.
	Interactive() bool
	// Read prompts for a line, and for more while a block or a bracket is open. The error is io.EOF at the end.
	Read(ctx context.Context, prompt func() string, complete Completer) (*lang.Source, error)
	// Ask puts a question and returns the next line, trimmed. The error is context.Canceled for Ctrl-C, and io.EOF for Ctrl-D.
	// If nobody is typing, a line that does not belong to the question is left for Read, and the answer is empty.
	// At a throw or a choice, the error may also be a Look.
	Ask(ctx context.Context, question Question) (string, error)
	// Begin starts a command, and returns its context and what ends it. A person's Ctrl-C cancels that command and no other.
	Begin(ctx context.Context) (_ context.Context, end func())
	// Acknowledge says that a Ctrl-C has had its effect, so that it does not reach the next prompt.
	Acknowledge()
}

// Question is something that a Console asks.
type Question struct {
	// Text is the prompt. Subject is what a throw or a choice asks, with no word of keys.
	Text, Subject string
	// Throw is the dice that are asked for. A choice has its Choice and its Answers, which have been written to the screen.
	// Any other question has none of them.
	Throw   *runtime.Throw
	Choice  *runtime.Choice
	Answers []Answer
	// IsAnswer tells the lines that are meant as an answer; nil takes any line. IsAside, which may be nil, tells those
	// that are carried out meanwhile, after which the question is put again.
	IsAnswer, IsAside func(line string) bool
}

// InRule reports whether the question is a throw or a choice. Those come from the middle of a rule.
func (q Question) InRule() bool { return q.Throw != nil || q.Choice != nil }

// Answer is one answer to a choice. It keeps its Number for as long as the REPL runs, so the numbers may have gaps.
type Answer struct {
	Number  int
	Text    message.Text
	Default bool
	// Position is the answer's in the rules' list, from 1.
	Position int
}

// Completer returns what the end of a line may become, and the part of the line that stays before that.
// The line may follow earlier ones, in a block that is still open.
type Completer func(earlier, line string) (stays string, completions []string)

// Store has the scripts that a user can name, and takes saved sessions.
type Store interface {
	// Expand returns the path that a typed one stands for.
	Expand(path string) string
	// List returns what is in a folder, and Examples the examples' names, each with its folder.
	List(folder string) []fs.DirEntry
	Examples() []string
	// Open reads a script or an example.
	Open(name string) (*lang.Source, error)
	// CheckSave fails if a path cannot be written, or is read by the statements or the mods. The loss is what a person's
	// work would suffer by saving there, and zero if nothing.
	CheckSave(path string, statements []*lang.Statement, mods []string) (loss message.Text, err error)
	// Save writes a record. If that replaces one of the files to keep, it copies the file first, and says where to.
	Save(path string, record []byte, keep []string) (kept message.Text, err error)
}

// Look is the error of a Console that wants to see the fight as it stands at a throw or a choice. The REPL calls it
// with the session in that state, and then asks again. It may read the session, and must play nothing.
type Look func()

func (Look) Error() string { return "the console looks at the fight" }

// ErrWithdrawn is the cause with which to cancel the context of a terminal's Read or Ask, if the line has come from
// elsewhere. It is then their error. What was typed so far comes back with the next Read.
var ErrWithdrawn = errors.New("the prompt is withdrawn")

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
