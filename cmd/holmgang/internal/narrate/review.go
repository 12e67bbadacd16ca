package narrate

import (
	"fmt"
	"math"
	"slices"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/numeral"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// Review writes each typed turn with its verdict, and then each side's luck and play. Clock is what the times count.
func Review(out *screen.Screen, clock message.Text, fights []runtime.ReviewedFight) {
	if len(fights) == 0 {
		out.Paragraph(0, screen.Plain, out.Say("No turn has been played, so there is nothing to review.", "Es wurde noch kein Zug gespielt, also gibt es keinen Rückblick."))
	}
	for i, fight := range fights {
		if len(fights) > 1 {
			out.Paragraph(0, screen.Strong, out.Say("Fight %d", "Kampf %d", i+1))
		}
		shown := ""
		for _, turn := range fight.Turns {
			if margin := fmt.Sprintf("%s %d ", clock.In(out.Language), turn.Time); turn.Typed && margin == shown {
				reviewedTurn(out, "", turn)
			} else if turn.Typed {
				shown = margin
				reviewedTurn(out, margin, turn)
			}
		}
		if len(fight.Sides) == 0 {
			out.Paragraph(0, screen.Faint, out.Say("Interrupted: the later turns were not judged.", "Unterbrochen: Die späteren Züge sind nicht beurteilt."))
			continue
		}
		if shown == "" {
			out.Paragraph(0, screen.Plain, out.Say("The tactics played every turn.", "Jeden Zug haben die Taktiken gespielt."))
		}
		for _, side := range fight.Sides {
			out.Paragraph(0, screen.Plain, Account(out.Language, side, fight.Turns))
		}
	}
}

func reviewedTurn(out *screen.Screen, margin string, turn runtime.ReviewedTurn) {
	width := max(marginWidth, screen.Columns(margin))
	out.Beside(out.Paint(screen.Strong, screen.Pad(margin, width)), width, screen.Plain, turn.Line.In(out.Language))
	if turn.Mark == runtime.ReviewSound {
		return
	}
	style := screen.Warn
	if turn.Mark == runtime.ReviewBlunder {
		style = screen.Bad
	}
	verdict, reason := Verdict(turn)
	out.Paragraph(width+whyIndent, style, verdict.In(out.Language))
	if !reason.IsZero() {
		out.Paragraph(width+whyIndent, screen.Faint, reason.In(out.Language))
	}
}

// Verdict says what a marked turn has lost and what was better, and then why, which may be zero.
func Verdict(turn runtime.ReviewedTurn) (verdict, reason message.Text) {
	if !turn.Reason.IsZero() {
		reason = message.New("With that, %s.", "Damit gilt: %s.", turn.Reason)
	}
	return message.New("%s: %s ± %s points lost. Better: %s", "%s: %s ± %s Punkte verloren. Besser: %s",
		turn.Mark.Text(), numeral.Fixed(100*turn.Lost, 0), numeral.Fixed(100*turn.Error, 0), turn.Better), reason
}

// Account tells a side's luck from its play, and counts its marks among a fight's turns.
func Account(language message.Language, side runtime.ReviewedSide, turns []runtime.ReviewedTurn) string {
	points := func(chance float64) string { return fmt.Sprintf("%+d", int(math.Round(100*chance))) }
	text := language.Say("%s went from %.0f%% to %.0f%%: luck %s, own play %s, the others' play %s.", "%s kam von %.0f %% auf %.0f %%: Glück %s, eigenes Spiel %s, Spiel der anderen %s.",
		side.Name, 100*side.Start, 100*side.End, points(side.Luck), points(side.Play), points(side.Others))
	var marks []message.Text
	for mark, plural := range [...]message.Text{
		runtime.ReviewInaccuracy: message.New("inaccuracies", "Ungenauigkeiten"), runtime.ReviewMistake: message.New("mistakes", "Fehler"),
		runtime.ReviewBlunder: message.New("blunders", "grobe Fehler"),
	} {
		count := len(slices.DeleteFunc(slices.Clone(turns), func(turn runtime.ReviewedTurn) bool { return turn.Side != side.Name || int(turn.Mark) != mark }))
		if count == 1 && !plural.IsZero() {
			marks = append(marks, message.New("1 %s", "1 %s", runtime.ReviewMark(mark).Text()))
		} else if count > 1 && !plural.IsZero() {
			marks = append(marks, message.New("%d %s", "%d %s", count, plural))
		}
	}
	if marks != nil {
		text += " " + message.Join(marks, message.Verbatim(", ")).In(language) + "."
	}
	return text
}

// ReviewEvents returns the typed turns as `review --json` prints them.
func ReviewEvents(fights []runtime.ReviewedFight) (events []runtime.Event) {
	for _, fight := range fights {
		for _, turn := range fight.Turns {
			if turn.Typed {
				fields := map[string]any{"line": turn.Line.En, "better": turn.Better.En, "lost": fourDecimals(turn.Lost)}
				events = append(events, runtime.Event{Type: "review", Time: turn.Time, Fields: fields})
			}
		}
	}
	return events
}
