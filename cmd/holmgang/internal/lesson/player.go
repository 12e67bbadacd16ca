package lesson

import (
	"context"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/history"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/repl"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime"
)

// player takes a learner through one lesson.
type player struct {
	*sitting
	session session
}

// play plays a lesson to its end. The error is io.EOF if the learner leaves before that.
func (p player) play(ctx context.Context, l *lesson) error {
	if err := p.session.dryRun(ctx, l.steps); err != nil {
		return err
	}
	p.remind()
	if !p.ownDice {
		p.tell(screen.Faint, "With `dice ask` you throw real dice for your own lines.", "Mit `würfel fragen` wirfst du für deine Zeilen echte Würfel.")
	}
	for i, next := range l.steps {
		p.Out.Line("")
		p.tell(screen.Strong, "%s, step %d of %d: %s", "%s, Schritt %d von %d: %s", l.title, i+1, len(l.steps), next.title)
		if err := p.present(ctx, next.before); err != nil {
			return err
		}
		if next.exercise != nil {
			rest := append([]*step{{before: next.after}}, l.steps[i+1:]...)
			if err := p.practise(ctx, next.exercise, rest); err != nil {
				return err
			}
		}
		if err := p.present(ctx, next.after); err != nil {
			return err
		}
	}
	return nil
}

func (p player) remind() {
	p.tell(screen.Faint, "You can always type `hint`, `solution`, `skip` or `quit`, and look around with `why`, `status`, `odds` and `help`.",
		"Du kannst jederzeit `tipp`, `lösung`, `überspringen` oder `beenden` tippen und dich mit `warum`, `übersicht`, `chancen` und `hilfe` umsehen.")
}

func (p player) present(ctx context.Context, passages []passage) error {
	for _, next := range passages {
		var err error
		switch {
		case next.prose != "":
			p.write(screen.Plain, next.prose)
		case next.shown:
			err = p.demonstrate(ctx, next.statements...)
		default:
			err = p.session.playPassages(ctx, next)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// demonstrate plays the lesson's own lines, each shown as the learner would type it.
func (p player) demonstrate(ctx context.Context, statements ...*lang.Statement) error {
	for _, statement := range statements {
		p.Out.Line(p.Out.Paint(screen.Faint, "» "+screen.Sanitize(statement.Bare.Excerpt())))
		if err := p.session.PlayWith(ctx, statement, nil); err != nil {
			return err
		}
	}
	return nil
}

// missesBeforeHint is after how many wrong tries the hint comes unasked.
const missesBeforeHint = 2

// attempt is a learner's work on one exercise.
type attempt struct {
	player
	*exercise
	// start is where each try begins, and dice are those that it is given.
	start history.Bookmark
	dice  []runtime.Cast
	// rest is what the lesson holds after the exercise.
	rest   []*step
	misses int
}

// practise reads lines until an exercise is done or skipped.
func (p player) practise(ctx context.Context, x *exercise, rest []*step) (err error) {
	a := &attempt{player: p, exercise: x, start: p.session.History().Mark(), rest: rest}
	if x.isTask() {
		if a.dice, err = p.session.diceFor(ctx, x); err != nil {
			return err
		}
	}
	p.write(screen.Accent, x.prompt)
	for done := false; !done && err == nil; {
		var typed *lang.Source
		if typed, err = a.read(ctx); err == nil {
			done, err = a.respond(ctx, typed)
		}
		if errors.Is(err, context.Canceled) && p.Console.Interactive() {
			err = nil
		}
	}
	return err
}

func (a *attempt) read(ctx context.Context) (*lang.Source, error) {
	if a.isTask() || !a.Console.Interactive() {
		return a.session.Read(ctx)
	}
	answer, err := a.Console.Ask(ctx, repl.Question{Text: a.Out.Say("Your answer", "Deine Antwort")})
	return lang.NewSource(repl.SourceName, answer), err
}

// respond answers what was typed, and reports whether that ends the exercise.
func (a *attempt) respond(ctx context.Context, typed *lang.Source) (done bool, err error) {
	text := strings.TrimSpace(typed.Text)
	switch lang.Fold(text) {
	case "":
		a.write(screen.Accent, a.prompt)
	case "hint", "tipp", "hinweis", "?":
		a.giveHint()
	case "solution", "loesung":
		a.tell(screen.Plain, "Type: %s", "Tippe: %s", a.solved())
	case "skip", "ueberspringen", "ueberspringe":
		return true, a.skip(ctx)
	case "exit", "q":
		return false, io.EOF
	default:
		if a.isTask() {
			typed = a.session.Expand(typed)
		}
		return a.try(ctx, typed)
	}
	return false, nil
}

func (a *attempt) giveHint() {
	if a.hint == "" {
		a.tell(screen.Plain, "This step has no hint, but `solution` shows the way.", "Dieser Schritt hat keinen Tipp, aber `lösung` zeigt den Weg.")
		return
	}
	a.tell(screen.Plain, "Hint: %s", "Tipp: %s", a.hint)
}

func (a *attempt) skip(ctx context.Context) error {
	if a.isTask() {
		return a.demonstrate(ctx, a.solution)
	}
	a.tell(screen.Plain, "The answer is %s.", "Die Antwort ist %s.", a.solved())
	return nil
}

func (a *attempt) try(ctx context.Context, typed *lang.Source) (done bool, err error) {
	statements, err := lang.Parse(typed)
	for i, statement := range statements {
		statements[i] = a.session.Session().Meant(statement)
	}
	looks := err == nil && !slices.ContainsFunc(statements, repl.Changes)
	switch {
	case a.isAnswer(strings.TrimSpace(typed.Text)):
		return a.judgeAnswer(strings.TrimSpace(typed.Text)), nil
	case len(statements) == 1 && a.switchDice(statements[0]):
		return false, nil
	case slices.ContainsFunc(statements, forbidden):
		a.tell(screen.Warn, "That has to wait until after the lesson. A wrong try is taken back for you, and `quit` leaves.",
			"Das geht erst nach der Lektion. Ein falscher Versuch wird von selbst zurückgenommen, und `beenden` hört auf.")
		return false, nil
	case !a.isTask() && !looks:
		return a.judgeAnswer(strings.TrimSpace(typed.Text)), nil
	}
	if err == nil && !looks && a.wantsOwnDice(ctx, statements) {
		return a.throwOwn(ctx, typed, statements)
	}
	for i := 0; err == nil && i < len(statements); i++ {
		err = a.session.PlayWith(ctx, statements[i], a.dice)
	}
	switch {
	case errors.Is(err, io.EOF), errors.Is(err, context.Canceled) && !a.Console.Interactive():
		return false, err
	case err != nil:
		a.session.ShowError(err)
		a.takeBack(looks)
	case a.isTask() && a.session.passes(ctx, a.exercise):
		a.tell(screen.Good, "Right.", "Richtig.")
		return true, a.accept(ctx, typed)
	case looks:
		a.write(screen.Accent, a.prompt)
	default:
		a.tell(screen.Warn, "The rules allow that, but the task asks for something else. No harm done: it is taken back.",
			"Die Regeln erlauben das, aber die Aufgabe will etwas anderes. Macht nichts: Es ist zurückgenommen.")
		a.takeBack(looks)
	}
	return false, nil
}

// takeBack undoes a line. One that only looked around counts as no miss.
func (a *attempt) takeBack(looked bool) {
	a.session.History().Return(a.start)
	if !looked {
		a.miss()
	}
}

func (a *attempt) miss() {
	a.misses++
	switch {
	case a.misses == missesBeforeHint:
		a.giveHint()
	case a.misses > missesBeforeHint:
		a.remind()
	}
}

// accept lets a right line stand, unless the rest of the lesson would not work after it.
func (a *attempt) accept(ctx context.Context, typed *lang.Source) error {
	if strings.TrimSpace(typed.Text) == a.solved() || a.session.dryRun(ctx, a.rest) == nil {
		return nil
	}
	a.tell(screen.Plain, "There is more than one way to do it. The next steps need this one, so it takes the place of yours:",
		"Es gibt mehr als einen Weg. Die nächsten Schritte brauchen diesen, darum ersetzt er deinen:")
	a.session.History().Return(a.start)
	return a.demonstrate(ctx, a.solution)
}

// isAnswer reports whether a text is the solution of a question in words, or a foreseen mistake, whatever else it could mean.
func (a *attempt) isAnswer(text string) bool {
	given, _ := a.answer.valueOf(text)
	return !a.isTask() && !a.answer.numeric && (slices.Contains(a.answer.values, given) || a.replies[given] != "")
}

func (a *attempt) judgeAnswer(text string) (right bool) {
	given, readable := a.answer.valueOf(text)
	switch reply, foreseen := a.replies[given]; {
	case !readable:
		a.tell(screen.Warn, "The answer to this is a number. `hint` helps.", "Die Antwort darauf ist eine Zahl. `tipp` hilft.")
		return false
	case slices.Contains(a.answer.values, given):
		a.tell(screen.Good, "Right.", "Richtig.")
		return true
	case foreseen:
		a.tell(screen.Warn, "%s Once more?", "%s Noch einmal?", reply)
	default:
		a.tell(screen.Warn, "Not quite. Once more?", "Nicht ganz. Noch einmal?")
	}
	a.miss()
	return false
}
