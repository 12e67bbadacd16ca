package repl

import (
	"context"
	"errors"
	"io"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// asker implements runtime.Players: it asks those at the console for their dice and their choices.
type asker struct {
	console Console
	out     output
	menus   menus
	// interrupt is the session's Interrupt.
	interrupt func() runtime.Progress
	// dialogue is nil while nobody is to be asked.
	dialogue *dialogue
}

// dialogue is the questions and answers of one statement.
//
// A question comes from the middle of a rule, where nothing else can be played. So whatever else the players want
// there, the statement is broken off for it, and then played again with the answers so far. It goes the same way, since
// the state and the seed are the same.
type dialogue struct {
	ctx context.Context
	// heading is written before the first question.
	heading string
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

// hear notes an event, and reports whether it is new to the players.
func (d *dialogue) hear(event runtime.Event) bool {
	if d != nil {
		d.events = append(d.events, event)
	}
	return !d.repeating()
}

func (d *dialogue) repeating() bool { return d != nil && d.again }

// tryAgain readies the dialogue for the try after a pause.
func (d *dialogue) tryAgain() {
	d.events, d.given, d.again, d.introduced, d.pause = nil, 0, true, d.pause.look != nil, nil
}

// ask returns the answer to a question: an empty one, or one to which check has no remark. It calls introduce,
// if that is not nil, before a person is asked. Outside a dialogue the answer is empty.
func (a *asker) ask(question Question, introduce func(), check func(answer string) (remark message.Text)) (string, error) {
	d := a.dialogue
	if d == nil {
		return "", nil
	}
	if d.given == len(d.answers) {
		d.again = false
		a.out.remark(message.Verbatim(d.heading))
		d.heading = ""
		if introduce != nil && !d.introduced {
			introduce()
		}
		d.introduced = false
		answer, at, err := a.askConsole(question, check)
		if at != nil {
			at.Progress, at.question, d.pause = a.interrupt(), question, at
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
func (a *asker) askConsole(question Question, check func(string) message.Text) (string, *pause, error) {
	question.IsAside = func(line string) bool { return meansBack(line) || readAside(line) != nil }
	for {
		typed, err := a.console.Ask(a.dialogue.ctx, question)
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
		case meansBack(typed) && len(a.dialogue.answers) > 0:
			return "", &pause{back: true}, nil
		case meansBack(typed):
			a.out.tell("This line has no answer to take back yet. For an earlier line, cancel this one (Ctrl-C), and then use `undo` or `amend`.",
				"In dieser Zeile gibt es noch keine Antwort zum Zurücknehmen. Für eine frühere brich diese ab (Strg-C) und nimm dann `zurück` oder `ändere`.")
		case check(typed).IsZero():
			return typed, nil, nil
		default:
			a.out.remark(check(typed))
		}
	}
}

func isKeyword(typed, keyword string) bool {
	return lang.Means(lang.Name{Key: lang.Fold(typed)}, keyword)
}

func meansBack(typed string) bool { return isKeyword(typed, "undo") || lang.Fold(typed) == "back" }
