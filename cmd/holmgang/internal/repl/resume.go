package repl

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// Resume returns a REPL that goes on from a journal: the latest for an age of 1, the one before it for 2.
// That journal stays as it is. If it is damaged, or a line no longer plays, the REPL says so and has the lines before.
func Resume(ctx context.Context, config Config, age int) (*REPL, error) {
	folder, _ := journalFolder() // without one, there are no journals
	journals := journalsIn(folder)
	for _, file := range journalFiles(folder) {
		if file.Size() == 0 && (age < 1 || age > len(journals) || !file.ModTime().Before(journals[age-1].ModTime())) {
			config.Console.notice(message.New("Warning: the journal %s is empty, so its session is lost.",
				"Warnung: Das Journal %s ist leer, seine Sitzung ist also verloren.", filepath.Join(folder, file.Name())).In(config.Language))
		}
	}
	if len(journals) == 0 {
		return nil, message.New("there is no session to resume", "es gibt keine Sitzung, die sich fortsetzen ließe")
	}
	if age < 1 || age > len(journals) {
		return nil, message.New("the sessions to resume are numbered 1 to %d", "die Sitzungen zum Fortsetzen haben die Nummern 1 bis %d", len(journals))
	}
	var earlier message.Text
	if age < len(journals) {
		earlier = message.New("`holmgang --resume=%d` takes the one before.", "`holmgang --resume=%d` nimmt die davor.", age+1)
	}
	stored, problem := readJournal(filepath.Join(folder, journals[age-1].Name()))
	if !problem.IsZero() {
		return nil, &lang.Error{Message: problem, Hint: earlier}
	}
	config.Options = stored.opening.restore(config.Options)
	r, err := New(config)
	if err != nil {
		return nil, err
	}
	r.Complain(r.follow(ctx, stored))
	r.tell("Resumed the session of %s, up to line %d of its history.", "Die Sitzung vom %s geht weiter, nach Zeile %d ihres Verlaufs.",
		journals[age-1].ModTime().Format(r.say("2 Jan 2006, 15:04", "2.1.2006, 15:04")), r.history.last().number)
	if !earlier.IsZero() {
		r.tell("%s", "%s", earlier)
	}
	return r, nil
}

// restore returns the options that the journal's session had, with those given now on top.
func (o opening) restore(options runtime.Options) runtime.Options {
	if o.Forced && options.Seed == nil {
		options.Seed = &o.Seed
	}
	options.Settings, options.Mods = slices.Concat(o.Settings, options.Settings), slices.Concat(o.Mods, options.Mods)
	return options
}

// follow repeats a journal's changes.
func (r *REPL) follow(ctx context.Context, stored *storedJournal) error {
	defer r.begin(ctx)()
	defer r.deferJournal()
	seeding, err := notedLine{Text: fmt.Sprintf("seed %d", stored.opening.Seed)}.parse()
	if err == nil {
		err = r.session.Play(r.ctx, seeding.statement)
	}
	if err != nil {
		return err
	}
	r.history = newHistory(r.session.Checkpoint())
	if r.journal != nil {
		r.journal.opening.Seed = r.session.Seed()
	}
	defer r.settle()
	then := map[*entry]notedLine{}
	for i, next := range stored.notes {
		if err = errDamaged; !next.damaged {
			err = r.repeat(next.note, then)
		}
		switch {
		case errors.Is(err, errDamaged):
			r.warn(next.warning)
			r.reportChanges(then, nil)
			return stored.damage(i)
		case err != nil:
			r.warn(next.warning)
			r.reportChanges(then, next.Lines)
			r.Complain(err)
			return stored.unplayable(i)
		}
		r.warn(next.warning)
	}
	r.reportChanges(then, nil)
	return nil
}

func (r *REPL) warn(warning message.Text) {
	if !warning.IsZero() {
		r.Complain(warning)
	}
}

// errDamaged is the failure of a note that no session could have written in its place.
var errDamaged = errors.New("the journal is damaged")

// repeat makes one change again, and adds to then what the journal says of each new entry.
func (r *REPL) repeat(noted note, then map[*entry]notedLine) error {
	h, last := &r.history, r.history.last()
	if to := h.at + noted.Move; to < 0 || to >= len(h.versions) || noted.Keep < 0 || noted.Keep > last.depth {
		return errDamaged
	}
	if noted.Move != 0 {
		h.move(noted.Move)
		return nil
	}
	for last.depth > noted.Keep {
		last = last.previous
	}
	r.session.Rewind(r.outcomeOf(last).after)
	for _, each := range noted.Lines {
		next, err := each.parse()
		if err == nil {
			last, err = r.playAfter(last, next, silently)
		}
		if err != nil {
			return err
		}
		then[last] = notedLine{Read: each.Read, Trace: each.Trace}
	}
	h.commit(last, noted.Keep, noted.Cause)
	return nil
}

func (n notedLine) parse() (line, error) {
	source := lang.NewSource(n.File, n.Text)
	source.Skipped = max(n.Line-1, 0)
	statements, err := lang.Parse(source)
	if err != nil || len(statements) != 1 {
		return line{}, errDamaged
	}
	return line{statement: statements[0], casts: n.Casts, legacy: n.Legacy || n.Trace == ""}, nil
}
