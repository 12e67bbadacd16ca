package repl

import (
	"context"
	"errors"
	"io"
	"strings"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/history"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/narrate"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// dialogue is the questions and answers of one statement.
//
// A question comes from the middle of a rule, where nothing else can be played. So whatever else the players want
// there, the statement is broken off for it, and then played again with the answers so far. It goes the same way, since
// the state and the seed are the same.
type dialogue struct {
	answers []string
	// events are those of the present try, and given counts the answers that it has used.
	events []runtime.Event
	given  int
	// again holds while the present try repeats an earlier one, up to the first question that has no answer.
	again bool
	// introduced holds while the question that is next has been on the screen with nothing after it.
	introduced bool
	// pause is why the present try was broken off, or nil.
	pause *pause
}

// pause is a break at a question: for an aside or a look, to take the last answer back, or else to stop.
type pause struct {
	runtime.Progress
	question Question
	aside    *lang.Statement
	look     Look
	back     bool
	quit     bool
}

// stop is the error of a statement that the players have ended at a question, or of a cancelled `fight`. It is a context.Canceled or,
// after `quit`, an io.EOF.
type stop struct {
	error
	// played are the statements that were complete, and kept is the number of the last once they are in the history.
	played []string
	kept   int
}

func (s *stop) Unwrap() error { return s.error }

// hear notes an event, and reports whether it is new to the players.
func (d *dialogue) hear(event runtime.Event) bool {
	if d != nil {
		d.events = append(d.events, event)
	}
	return !d.repeating()
}

func (d *dialogue) repeating() bool { return d != nil && d.again }

// asking plays one statement, in which the players may be asked. If play fails, it must leave the session as it was.
func (r *REPL) asking(play func() error) error {
	d := &dialogue{}
	for {
		r.dialogue = d
		err := play()
		r.dialogue = nil
		switch at := d.pause; {
		case at == nil:
			return err
		case at.aside != nil:
			r.ShowError(r.aside(at, d.events))
		case at.look != nil:
			r.look(at, d.events)
		case at.back:
			r.takeBackAnswer(d)
		case at.quit:
			return &stop{error: io.EOF, played: at.Played}
		default:
			return &stop{error: context.Canceled, played: at.Played}
		}
		d.events, d.given, d.again, d.introduced, d.pause = nil, 0, true, d.pause.look != nil, nil
	}
}

func (r *REPL) takeBackAnswer(d *dialogue) {
	last := d.answers[len(d.answers)-1]
	d.answers = d.answers[:len(d.answers)-1]
	if last == "" {
		last = "Enter"
	}
	r.tell("Your answer (%s) is taken back, with all that came of it.", "Deine Antwort (%s) ist zurückgenommen, samt ihren Folgen.", last)
	if r.narrator != nil {
		r.narrator = narrate.New(r.session, r.out, false)
	}
}

// ask returns the answer to a question: an empty one, or one to which check has no remark. It calls introduce,
// if that is not nil, before a person is asked. Outside a dialogue the answer is empty.
func (r *REPL) ask(question Question, introduce func(), check func(answer string) (remark message.Text)) (string, error) {
	d := r.dialogue
	if d == nil {
		return "", nil
	}
	if d.given == len(d.answers) {
		d.again = false
		r.remark(message.Verbatim(r.rerunning))
		r.rerunning = ""
		if introduce != nil && !d.introduced {
			introduce()
		}
		d.introduced = false
		answer, at, err := r.askConsole(question, check)
		if at != nil {
			at.Progress, at.question, d.pause = r.session.Interrupt(), question, at
			return "", context.Canceled
		}
		if err != nil {
			return "", err
		}
		d.answers = append(d.answers, answer)
	}
	d.given++
	return d.answers[d.given-1], nil
}

// askConsole asks until it gets an answer, or a reason to break off.
func (r *REPL) askConsole(question Question, check func(string) message.Text) (string, *pause, error) {
	question.IsAside = func(line string) bool { return meansBack(line) || readAside(line) != nil }
	for {
		typed, err := r.console.Ask(r.ctx, question)
		var look Look
		switch aside := readAside(typed); {
		case errors.As(err, &look):
			return "", &pause{look: look}, nil
		case errors.Is(err, io.EOF), errors.Is(err, context.Canceled):
			return "", &pause{}, nil
		case err != nil, typed == "":
			return "", nil, err
		case aside != nil && !question.IsAnswer(typed):
			return "", &pause{aside: aside}, nil
		case isKeyword(typed, "quit"):
			return "", &pause{quit: true}, nil
		case meansBack(typed) && len(r.dialogue.answers) > 0:
			return "", &pause{back: true}, nil
		case meansBack(typed):
			r.tell("This line has no answer to take back yet. For an earlier line, stop this one with Ctrl-C, and then use `undo` or `amend`.",
				"In dieser Zeile gibt es noch keine Antwort zum Zurücknehmen. Für eine frühere halte mit Strg-C an und nimm dann `zurück` oder `ändere`.")
		case check(typed).IsZero():
			return typed, nil, nil
		default:
			r.remark(check(typed))
		}
	}
}

func isKeyword(typed, keyword string) bool {
	return lang.Means(lang.Name{Key: lang.Fold(typed)}, keyword)
}

func meansBack(typed string) bool { return isKeyword(typed, "undo") || lang.Fold(typed) == "back" }

// keepTurns enters what was complete of a statement that the players have stopped, each turn as a line of its own.
// It returns the error that it is given.
func (r *REPL) keepTurns(err error) error {
	stopped, ok := errors.AsType[*stop](err)
	if !ok {
		return err
	}
	before := r.history.Last().Number
	r.ShowError(r.playAgain(stopped.played, func(ctx context.Context, statement *lang.Statement) error {
		defer dropClause(statement)
		return r.history.Enter(ctx, r.history.Last(), history.Line{Statement: statement})
	}))
	if last := r.history.Last().Number; last > before {
		stopped.kept = last
	}
	return err
}

// playAgain hands on the statements of a runtime.Progress, which have been narrated and which no Ctrl-C is meant for.
func (r *REPL) playAgain(played []string, play func(context.Context, *lang.Statement) error) error {
	statements, err := lang.Parse(lang.NewSource(SourceName, strings.Join(played, "\n")))
	narrator := r.narrator
	r.narrator = nil
	for i := 0; err == nil && i < len(statements); i++ {
		err = play(context.WithoutCancel(r.ctx), statements[i])
	}
	r.narrator = narrator
	return err
}
