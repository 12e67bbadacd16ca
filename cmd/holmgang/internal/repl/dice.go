package repl

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// PlayedLine is a numbered line of the history.
type PlayedLine struct {
	Number int
	Text   string
	// Dice are those that fell in it. DiceTyped says that its Text names them all.
	Dice      []Dice
	DiceTyped bool
}

// Dice are the faces that one roller threw for one purpose, in their order. Roller is empty for a script's own dice.
type Dice struct {
	Roller  string
	Purpose message.Text
	Faces   []int
}

// Lines returns the numbered lines, the oldest first.
func (r *REPL) Lines() []PlayedLine {
	scene, _ := r.session.Scene() // without it, names are shown folded
	rollers, purposes := map[string]string{}, map[string]message.Text{}
	for _, figure := range scene.Combatants {
		rollers[lang.Fold(figure.Name)] = figure.Name
	}
	for _, word := range r.session.Words("purpose") {
		purposes[word.Name.En] = word.Name
	}
	var lines []PlayedLine
	for _, played := range r.history.Last().Since(0) {
		if !Changes(played.Statement) {
			continue
		}
		line, untyped, places := PlayedLine{Number: played.Number, Text: played.Statement.Excerpt()}, len(played.Casts), map[runtime.Cast]int{}
		for _, fix := range played.Statement.Rolls {
			untyped -= len(fix.Faces)
		}
		for _, cast := range played.Casts {
			key := runtime.Cast{Roller: cast.Roller, Purpose: cast.Purpose}
			if !isDie(cast) {
				continue
			}
			if _, seen := places[key]; !seen {
				places[key] = len(line.Dice)
				line.Dice = append(line.Dice, Dice{Roller: cmp.Or(rollers[cast.Roller], cast.Roller), Purpose: cmp.Or(purposes[cast.Purpose], message.Verbatim(cast.Purpose))})
			}
			line.Dice[places[key]].Faces = append(line.Dice[places[key]].Faces, cast.Face)
		}
		line.DiceTyped = untyped <= 0
		lines = append(lines, line)
	}
	return lines
}

func isDie(cast runtime.Cast) bool { return cast.Purpose != "choice" }

// clause writes dice as the rolls clause that `amend` takes.
func clause(thrown []Dice, language message.Language) string {
	entries := make([]string, len(thrown))
	for i, dice := range thrown {
		if entries[i] = dice.Purpose.In(language) + " " + strings.Trim(fmt.Sprint(dice.Faces), "[]"); dice.Roller != "" {
			entries[i] = lang.QuoteName(dice.Roller) + "." + entries[i]
		}
	}
	return language.Say("rolls %s", "würfe %s", strings.Join(entries, ", "))
}

// amendDice plays a line again with the dice of the statement's rolls clause in place of its own. Number 0 is the latest line with dice.
func (r *REPL) amendDice(statement *lang.Statement, number int) error {
	for played := r.history.Last(); number == 0; played = played.Previous {
		if played.Previous == nil {
			return lang.Errorf(statement.Bare, "no line has thrown a die yet", "noch hat keine Zeile einen Würfel geworfen")
		}
		if Changes(played.Statement) && slices.ContainsFunc(played.Casts, isDie) {
			number = played.Number
		}
	}
	amended, err := r.numbered(number, statement.Bare)
	if err != nil {
		return err
	}
	line := *amended.Statement
	line.Rolls = statement.Rolls
	defer dropClause(&line)
	return r.replace(amended, &line, statement)
}
