package repl

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// Resume returns a REPL that goes on from a journal: the latest for an age of 1, the one before it for 2.
// That journal stays as it is. If a line no longer plays, the REPL says so and has those before it.
func Resume(ctx context.Context, config Config, age int) (*REPL, error) {
	folder, _ := journalFolder() // without one, there are no journals
	journals := journalsIn(folder)
	if len(journals) == 0 {
		return nil, message.New("there is no session to resume", "es gibt keine Sitzung, die sich fortsetzen ließe")
	}
	if age < 1 || age > len(journals) {
		return nil, message.New("the sessions to resume are numbered 1 to %d", "die Sitzungen zum Fortsetzen haben die Nummern 1 bis %d", len(journals))
	}
	start, notes, err := readJournal(filepath.Join(folder, journals[age-1].Name()))
	if err != nil {
		return nil, err
	}
	config.Options = start.restore(config.Options)
	r, err := New(config)
	if err != nil {
		return nil, err
	}
	r.Complain(r.follow(ctx, start.Seed, notes))
	r.tell("Resumed the session of %s, up to line %d of its history.", "Die Sitzung vom %s geht weiter, nach Zeile %d ihres Verlaufs.",
		journals[age-1].ModTime().Format(r.say("2 Jan 2006, 15:04", "2.1.2006, 15:04")), r.history.last().number)
	if age < len(journals) {
		r.tell("`holmgang --resume=%d` takes the one before.", "`holmgang --resume=%d` nimmt die davor.", age+1)
	}
	return r, nil
}

// readJournal reads up to the first line that is torn.
func readJournal(path string) (start opening, notes []note, err error) {
	data, err := os.ReadFile(path)
	decoder := json.NewDecoder(bytes.NewReader(data))
	if err == nil {
		err = decoder.Decode(&start)
	}
	if err != nil {
		return start, nil, message.New("%s cannot be read: %v", "%s lässt sich nicht lesen: %v", path, err)
	}
	if start.Format > journalFormat {
		return start, nil, message.New("a newer version of holmgang played this session; update to resume it",
			"eine neuere Version von holmgang hat diese Sitzung gespielt; aktualisiere, um sie fortzusetzen")
	}
	for next := (note{}); decoder.Decode(&next) == nil; next = (note{}) {
		notes = append(notes, next)
	}
	return start, notes, nil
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
func (r *REPL) follow(ctx context.Context, seed uint64, notes []note) error {
	defer r.begin(ctx)()
	defer r.deferJournal()
	seeding, err := notedLine{Text: fmt.Sprintf("seed %d", seed)}.parse()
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
	for _, next := range notes {
		if err := r.repeat(next); err != nil {
			r.Complain(err)
			return message.New("The rest of the session cannot be played. Mend that, quit, and resume again to have it all.",
				"Der Rest der Sitzung lässt sich nicht spielen. Behebe das, beende und setze erneut fort, um alles zu haben.")
		}
	}
	return nil
}

func (r *REPL) repeat(noted note) error {
	h, last := &r.history, r.history.last()
	if to := h.at + noted.Move; to < 0 || to >= len(h.versions) || noted.Keep < 0 || noted.Keep > last.depth {
		return message.New("the journal is damaged", "das Journal ist beschädigt")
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
	}
	h.commit(last, noted.Keep, noted.Cause)
	return nil
}

func (n notedLine) parse() (line, error) {
	source := lang.NewSource(n.File, n.Text)
	source.Skipped = max(n.Line-1, 0)
	statements, err := lang.Parse(source)
	if err == nil && len(statements) != 1 {
		err = message.New("the journal is damaged", "das Journal ist beschädigt")
	}
	if err != nil {
		return line{}, err
	}
	return line{statement: statements[0], casts: n.Casts}, nil
}
