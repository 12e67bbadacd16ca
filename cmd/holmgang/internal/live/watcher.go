package live

import (
	"bytes"
	"strconv"
	"strings"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/gamelog"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/narrate"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/numeral"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/relay"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/repl"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/runtime"
)

// watcher follows a table's REPL and its console.
type watcher struct{ *Table }

// Attend implements repl.Watcher.
func (w watcher) Attend(r *repl.REPL) { w.current = r }

// Narrate implements repl.Watcher. What has no note is logged as the terminal shows it.
func (w watcher) Narrate(event runtime.Event, show func(runtime.Event)) {
	if text := w.log.Capture(func() { show(event) }); len(text.Rows) > 0 && !w.note(event) {
		w.log.Add(gamelog.Entry{Kind: gamelog.Text, Layout: text})
	}
}

// captured returns what a function writes, as an entry that is not logged yet.
func (w watcher) captured(show func()) gamelog.Entry {
	return gamelog.Entry{Kind: gamelog.Text, Layout: w.log.Capture(show)}
}

// Simulated implements repl.Watcher.
func (w watcher) Simulated(report *runtime.SimReport, show func()) {
	entry := w.captured(show)
	add := func(label string, chance float64) {
		entry.Chances = append(entry.Chances, narrate.Bar{Label: label, Chance: numeral.Percent(chance).In(w.language()), Length: chance})
	}
	for _, side := range report.Sides {
		add(side.Name, side.Rate)
	}
	if report.Draws > 0 {
		add(w.language().Say("draw", "Unentschieden"), report.Draw.Rate)
	}
	w.log.Add(entry)
}

// Advised implements repl.Watcher.
func (w watcher) Advised(advice *runtime.Advice, numbers map[int]int, show func()) {
	entry := w.captured(show)
	for i, line := range advice.Lines {
		chance, margin := narrate.AdvisedChance(line, w.language())
		item := gamelog.Advice{Line: line.Text.In(w.language()), Chance: chance + " " + margin, Length: line.Chance, Tactic: line.Tactic}
		if numbers != nil {
			item.Line, item.Label = strconv.Itoa(numbers[line.Answer]), item.Line
		}
		if i == 0 {
			item.Why = advice.Reason.In(w.language())
		}
		entry.Advice = append(entry.Advice, item)
	}
	w.log.Add(entry)
}

// Working implements relay.Listener.
func (w watcher) Working() { w.log.Break() }

// Entered implements relay.Listener.
func (w watcher) Entered(at relay.Wait, line string, atTerminal bool) {
	entry, prompt := gamelog.Entry{Kind: gamelog.Line, Text: strings.TrimSpace(line)}, at.Prompt
	if at.Question != nil {
		entry.Kind, entry.Asked, prompt = gamelog.Answer, at.Question.Text, at.Question.Text+" > "
	}
	if !atTerminal {
		w.log.Echo(screen.Sanitize(prompt+entry.Text) + "\n")
	}
	if entry.Text != "" || at.Question != nil {
		w.log.Add(entry)
	}
	w.publisher.begin()
}

// Waiting implements relay.Listener.
func (w watcher) Waiting(wait relay.Wait) {
	w.keep()
	session := w.current.Session()
	scene, err := session.Scene()
	if err != nil {
		w.current.ShowError(err)
		scene = runtime.Scene{}
	}
	sights := session.Sights()
	w.log.Break()
	w.publisher.wait(w.stateOf(wait, scene, sights))
	// The players are not even told that something has happened, unless they can see it.
	if view := marshal(w.censor.View(w.current, scene, sights, wait.Question, w.language())); !bytes.Equal(view, w.playersView) {
		w.playersView = view
		w.Players.Publish(view)
	}
}
