package repl

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/history"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// playedLine is a numbered line of the history.
type playedLine struct {
	number int
	text   string
	// dice are those that fell in it. diceTyped says that its text names them all.
	dice      []thrown
	diceTyped bool
}

// thrown are the faces that one roller threw for one purpose, in their order. The roller is empty for a script's own dice.
type thrown struct {
	roller  string
	purpose message.Text
	faces   []int
}

// listHistory is `history`.
func listHistory(session *runtime.Session, lines *history.History, out output) {
	last := lines.Last()
	if last.Number == 0 {
		out.tell("No line has been played yet.", "Noch wurde keine Zeile gespielt.")
	}
	width := len(strconv.Itoa(last.Number)) + 2
	for _, played := range playedLines(session, last) {
		text := strings.Join(listing(played.text, width+2, out.Screen), "\n"+screen.Spaces(width+2))
		number := fmt.Sprintf("%*d  ", width, played.number)
		row := screen.Row{Columns: screen.Spans(screen.Faint, number), Prose: screen.Spans(screen.Plain, played.text)}
		out.As(row, func() { out.Line(out.Paint(screen.Faint, number) + text) })
		if len(played.dice) > 0 && !played.diceTyped {
			out.Paragraph(width+4, screen.Faint, clause(played.dice, out.Language))
		}
	}
}

// listing returns a statement's lines. On a terminal, one that is too long beside a margin goes on below, indented.
func listing(statement string, margin int, out *screen.Screen) []string {
	const indent = "    "
	var lines []string
	for line := range strings.SplitSeq(screen.Sanitize(statement), "\n") {
		if !out.Terminal || margin+screen.Columns(line) <= out.Width {
			lines = append(lines, line)
			continue
		}
		lead := line[:len(line)-len(strings.TrimLeft(line, " "))]
		for _, piece := range screen.Wrap(line, out.Width-margin-len(lead+indent)) {
			lines, lead = append(lines, lead+piece), indent
		}
	}
	return lines
}

// playedLines returns the numbered lines up to an entry, the oldest first.
func playedLines(session *runtime.Session, last *history.Entry) []playedLine {
	scene, _ := session.Scene() // without it, names are shown folded
	rollers, purposes := map[string]string{}, map[string]message.Text{}
	for _, figure := range scene.Combatants {
		rollers[lang.Fold(figure.Name)] = figure.Name
	}
	for _, word := range session.Words("purpose") {
		purposes[word.Name.En] = word.Name
	}
	var lines []playedLine
	for _, played := range last.Since(0) {
		if !Changes(played.Statement) {
			continue
		}
		line, untyped, places := playedLine{number: played.Number, text: played.Statement.Excerpt()}, len(played.Casts), map[runtime.Cast]int{}
		for _, fix := range played.Statement.Rolls {
			untyped -= len(fix.Faces)
		}
		for _, cast := range played.Casts {
			key := runtime.Cast{Roller: cast.Roller, Purpose: cast.Purpose}
			if !isDie(cast) {
				continue
			}
			if _, seen := places[key]; !seen {
				places[key] = len(line.dice)
				line.dice = append(line.dice, thrown{roller: cmp.Or(rollers[cast.Roller], cast.Roller), purpose: cmp.Or(purposes[cast.Purpose], message.Verbatim(cast.Purpose))})
			}
			line.dice[places[key]].faces = append(line.dice[places[key]].faces, cast.Face)
		}
		line.diceTyped = untyped <= 0
		lines = append(lines, line)
	}
	return lines
}

func isDie(cast runtime.Cast) bool { return cast.Purpose != "choice" }

// clause writes dice as the rolls clause that `amend` takes.
func clause(all []thrown, language message.Language) string {
	entries := make([]string, len(all))
	for i, dice := range all {
		entries[i] = dice.purpose.In(language) + " " + strings.Trim(fmt.Sprint(dice.faces), "[]")
		if dice.roller != "" {
			entries[i] = lang.QuoteName(dice.roller) + "." + entries[i]
		}
	}
	return language.Say("rolls %s", "würfe %s", strings.Join(entries, ", "))
}
