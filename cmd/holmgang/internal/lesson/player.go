package lesson

import (
	"context"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/lang"
)

// player takes a learner through one lesson.
type player struct {
	School
	session session
}

// play plays a lesson to its end. The error is io.EOF if the learner leaves before that.
func (p player) play(ctx context.Context, l *lesson) error {
	if err := p.session.dryRun(ctx, l.steps); err != nil {
		return err
	}
	p.remind()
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
