package narrate

import (
	"math"
	"strconv"
	"strings"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/numeral"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// Advice writes the lines with their chances, and under them why the first is best.
func Advice(out *screen.Screen, advice *runtime.Advice) {
	title := out.Say("Advice for %s, by the chance that %s win", "Rat für %s, nach der Siegchance von %s", advice.Actor, advice.Side)
	if advice.ByCost {
		title = out.Say("Advice for %s, by the cost to %s: the fight is all but won", "Rat für %s, nach den Verlusten von %s: Der Kampf ist so gut wie gewonnen", advice.Actor, advice.Side)
		if advice.Lines[0].Chance < 0.5 {
			title = out.Say("Advice for %s, by the cost to %s: the fight is all but lost", "Rat für %s, nach den Verlusten von %s: Der Kampf ist so gut wie verloren", advice.Actor, advice.Side)
		}
	}
	out.Paragraph(0, screen.Strong, title)
	for i, line := range advice.Lines {
		adviceLine(out, line, i == 0, advice.ByCost)
	}
	for _, remark := range adviceRemarks(advice) {
		out.Paragraph(whyIndent, screen.Plain, remark.In(out.Language))
	}
	work := out.Say("%d compared in %s fights, played on by the tactics.", "%d verglichen in %s Kämpfen, von den Taktiken zu Ende gespielt.",
		advice.Compared, numeral.Count(int64(advice.Rollouts)))
	if advice.Interrupted {
		work = out.Say("Interrupted, so this is the best so far: ", "Unterbrochen, dies ist also der Zwischenstand: ") + work
	}
	out.Paragraph(whyIndent, screen.Faint, work)
}

// AdvisedChance returns a line's chance to win, and its margin.
func AdvisedChance(line runtime.AdvisedLine, language message.Language) (chance, margin string) {
	return numeral.Percent(line.Chance).In(language), "± " + numeral.Fixed(100*line.Error, 1).In(language)
}

func adviceLine(out *screen.Screen, line runtime.AdvisedLine, best, byCost bool) {
	const chanceWidth, leadWidth = 9, 19
	chance, margin := AdvisedChance(line, out.Language)
	figures := screen.Spaces(chanceWidth-screen.Columns(chance)) + chance + " " + margin
	text, style := line.Text.In(out.Language), screen.Plain
	if line.Tactic && line.Answer > 0 {
		text += out.Say(" (the usual answer)", " (die übliche Antwort)")
	} else if line.Tactic {
		text += out.Say(" (the tactic)", " (die Taktik)")
	}
	if best {
		style = screen.Strong
	}
	out.Beside(out.Paint(screen.Accent, screen.Pad(figures, leadWidth)), leadWidth, style, text)
	if byCost {
		out.Paragraph(leadWidth, screen.Faint, out.Say("on average %s dead, %s down, %s health lost", "im Mittel %s tot, %s am Boden, %s Leben verloren",
			numeral.Fixed(line.Dead, 2), numeral.Fixed(line.Down, 2), numeral.Fixed(line.HealthLost, 1)))
	}
}

// adviceRemarks says why, and which lines cannot be told apart.
func adviceRemarks(advice *runtime.Advice) (remarks []message.Text) {
	if !advice.Reason.IsZero() {
		rival := message.New("the second", "der zweiten")
		if !advice.Lines[0].Tactic && advice.Lines[0].Answer > 0 {
			rival = message.New("the usual answer", "der üblichen Antwort")
		} else if !advice.Lines[0].Tactic {
			rival = message.New("the tactic", "der Taktik")
		}
		remarks = append(remarks, message.New("The first beside %s: %s.", "Die erste neben %s: %s.", rival, advice.Reason))
	}
	var tied []string
	lastTied := 0
	for i, line := range advice.Lines {
		if line.Tied {
			tied, lastTied = append(tied, strconv.Itoa(i+1)), i
		}
	}
	switch count := len(tied); {
	case count == 0:
	case count == len(advice.Lines)-1:
		remarks = append(remarks, message.New("These cannot be told apart.", "Diese lassen sich nicht unterscheiden."))
	case lastTied == 1:
		remarks = append(remarks, message.New("The first two cannot be told apart.", "Die ersten beiden lassen sich nicht unterscheiden."))
	case lastTied == count:
		remarks = append(remarks, message.New("The first %d cannot be told apart.", "Die ersten %d lassen sich nicht unterscheiden.", count+1))
	default:
		remarks = append(remarks, message.New("The first cannot be told from number %s.", "Die erste lässt sich nicht von Nummer %s unterscheiden.", strings.Join(tied, ", ")))
	}
	return remarks
}

// AdviceEvent returns advice as `run --json` prints it.
func AdviceEvent(advice *runtime.Advice) runtime.Event {
	lines := make([]any, len(advice.Lines))
	for i, line := range advice.Lines {
		lines[i] = map[string]any{"line": line.Text.En, "chance": fourDecimals(line.Chance), "error": fourDecimals(line.Error)}
	}
	return runtime.Event{Type: "advice", Time: advice.Time, Fields: map[string]any{"lines": lines}}
}

func fourDecimals(number float64) float64 { return math.Round(number*1e4) / 1e4 }
