package record

import (
	"fmt"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/transcript"
)

// Script returns the record. It names files relative to the folder in which it is to be saved.
func (r *Recorder) Script(folder string) string {
	relative := func(path string) string { return r.files.Relative(path, folder) }
	return r.state.Record.Write(transcript.Script{
		// What is left to the players comes last, so that playing the record asks nothing.
		Opening: r.opening(relative), Closing: append(r.usedDice(), r.playerControl()...),
		Relative: relative, GoesOn: r.mayReadLater(), Lua: r.eval.Host.Program.Files(), Read: r.files.Describe,
	})
}

func (r *Recorder) opening(relative func(string) string) (lines []string) {
	keyword := "rules"
	for _, unit := range r.eval.Host.Program.Units {
		name := unit.Name
		if unit.Path != "" {
			name = lang.QuoteText(relative(r.files.Absolute(unit.Path)))
		}
		lines, keyword = append(lines, r.keyword(keyword)+" "+name), "mod"
	}
	if revision := r.eval.Schema.Revision; revision != 0 {
		lines[0] += fmt.Sprintf(" %s %d", r.keyword("revision"), revision)
	}
	lines = append(lines, fmt.Sprintf("%s %d", r.keyword("seed"), r.state.Seed))
	for _, option := range r.eval.Schema.Options.All {
		if given := r.settings.ForOption(r.eval.Schema, option); given != nil {
			lines = append(lines, r.keyword("option")+" "+r.word(&option.Word)+" "+given.Text())
		}
	}
	return lines
}

// usedDice returns the lines that bring a record to the same place in the seed's dice. They are needed because
// a record holds what a condition or `random` decided, and not the dice that decided it.
func (r *Recorder) usedDice() []string {
	var lines []string
	used := r.keyword("dice") + " " + r.keyword("used")
	if r.state.Thrown > 0 {
		lines = append(lines, fmt.Sprintf("%s %d", used, r.state.Thrown))
	}
	for _, id := range r.state.Combatants {
		roller := r.state.Entity(id)
		for _, purpose := range []int{schema.RollPurpose, schema.TargetPurpose} {
			if purpose < len(roller.Thrown) && roller.Thrown[purpose] > 0 {
				name := r.word(r.eval.Schema.Purposes.All[purpose].AsWord())
				lines = append(lines, fmt.Sprintf("%s %s %s %d", used, lang.QuoteName(roller.Name), name, roller.Thrown[purpose]))
			}
		}
	}
	return lines
}

// playerControl returns the statements that leave the same to the players.
func (r *Recorder) playerControl() (lines []string) {
	playerControl := r.eval.Dice.Table.PlayerControl
	if playerControl.AllDice || playerControl.Asked != nil {
		lines = append(lines, strings.TrimSpace(r.Language.Say("dice ask ", "würfel fragen ")+playerControl.Asked.Join(" ")))
	}
	if playerControl.Controlled != nil {
		lines = append(lines, r.keyword("control")+" "+playerControl.Controlled.Join(" "))
	}
	return lines
}

// mayReadLater reports whether anything can still read the latest odds: a player, a waiting block, a measure or a tactic.
func (r *Recorder) mayReadLater() bool {
	return r.eval.Dice.Table.HasPlayers() || len(r.state.Triggers)+len(r.state.Measures)+len(r.state.Tactics()) > 0
}
