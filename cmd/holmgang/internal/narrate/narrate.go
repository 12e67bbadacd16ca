// Package narrate lays events out for reading: the clock in a margin, the sentence, and its figures beside it.
// It only reads the session, and writes to a screen. Start at Narrator.Show.
package narrate

import (
	"fmt"
	"slices"
	"strings"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

const (
	marginWidth = 9
	// figuresWidth is the room on the right in which figures line up.
	figuresWidth = 26
	whyIndent    = 2
)

// Narrator shows one session's events.
type Narrator struct {
	session *runtime.Session
	out     *screen.Screen
	explain bool
	// atTable leaves out the names that rules have in Lua, unless a mod has changed one.
	atTable bool
	// indent is the width of the margin, and style that of sentences.
	indent int
	style  screen.Style

	// The margin has the clock while timed: from a turn, or from the start if the narrator has begun in the middle
	// of a fight, until a fight's beginning or end is announced. shown is the margin last written.
	begun, timed bool
	shown        string
	// said holds the rules that were explained in this fight.
	said map[string]bool
}

// New returns a narrator. With explain, it says under each event where its numbers come from.
func New(session *runtime.Session, out *screen.Screen, explain bool) *Narrator {
	return &Narrator{session: session, out: out, explain: explain, indent: marginWidth, said: map[string]bool{}}
}

// Why takes events apart that were narrated before. It looks different, so that nobody thinks they happen again.
func Why(session *runtime.Session, out *screen.Screen, events []runtime.Event) {
	n := New(session, out, true)
	n.indent, n.style, n.atTable = whyIndent, screen.Strong, true
	for _, event := range events {
		n.Show(event)
	}
}

// Show writes one event, if it has anything to say.
func (n *Narrator) Show(event runtime.Event) {
	narration := n.session.Narrate(event, n.out.Language)
	if !n.begun {
		n.begun, n.timed = true, event.Phase != runtime.PhaseNoFight
	}
	switch event.Type {
	case "say":
		text, _ := event.Fields["text"].(message.Text)
		n.out.Line(screen.Sanitize(text.In(n.out.Language)))
		return
	case "odds":
		n.odds(ChartOdds(event.Odds, n.out.Language))
		return
	case "turn_start", "turn_resumed":
		n.timed = true
	case "fight_start", "fight_end":
		n.timed, n.shown = false, ""
		clear(n.said)
	case "test_start":
		n.shown = ""
	}
	if narration.Sentence != "" || narration.Figures != "" {
		prose := slices.Concat(screen.Spans(n.styleOf(event), narration.Sentence+" "), screen.Spans(screen.Accent, narration.Figures))
		n.out.As(screen.Row{Prose: prose}, func() { n.sentence(event, narration) })
	}
	if n.explain {
		n.why(narration)
	}
}

func (n *Narrator) styleOf(event runtime.Event) screen.Style {
	if event.Type == "fight_over" || event.Type == "draw" {
		return screen.Strong
	}
	return n.style
}

func (n *Narrator) sentence(event runtime.Event, narration runtime.Narration) {
	margin, style := n.margin(event), n.styleOf(event)
	write := func(sentence string, column int, figures string) {
		padding := screen.Spaces(column - screen.Columns(sentence))
		n.out.Line(n.out.Paint(screen.Strong, screen.Pad(margin, n.indent)) + n.out.Paint(style, sentence) + padding + n.out.Paint(screen.Accent, figures))
		margin = ""
	}
	room := n.out.Width - max(n.indent, screen.Columns(margin))
	figures := screen.Sanitize(narration.Figures)
	column := max(0, room-max(figuresWidth, screen.Columns(figures)))
	lines := screen.Wrap(screen.Sanitize(narration.Sentence), room)
	for i, line := range lines {
		if i == len(lines)-1 && figures != "" && screen.Columns(line)+2 <= column {
			write(line, column, figures)
			return
		}
		write(line, 0, "")
	}
	if figures != "" {
		for _, line := range screen.Wrap(figures, room) {
			write("", column, line)
		}
	}
}

// margin returns the clock if it has moved since the last line.
func (n *Narrator) margin(event runtime.Event) string {
	// These are said to the players, and happen at no time in the fight.
	untimed := []string{"whatif_start", "whatif_end", "dice_asked", "dice_auto", "controlled"}
	if !n.timed || n.indent < marginWidth || slices.Contains(untimed, event.Type) {
		return ""
	}
	clock := fmt.Sprintf("%s %d ", n.session.Clock().In(n.out.Language), event.Time)
	if clock == n.shown {
		return ""
	}
	n.shown = clock
	return clock
}

// why writes an event's numbers, and of its rule what this fight has not heard yet. Arithmetic is always new.
func (n *Narrator) why(narration runtime.Narration) {
	indent := n.indent + whyIndent
	for _, line := range narration.Why {
		n.paragraph(indent, screen.Accent, line)
	}
	var rule []string
	for _, sentence := range narration.Rule {
		if n.isNew(sentence) || strings.Contains(sentence, " = ") {
			rule = append(rule, sentence)
		}
	}
	n.paragraph(indent, screen.Plain, strings.Join(rule, " "))
	if explained := len(narration.Why)+len(narration.Rule) > 0; narration.Modded || explained && !n.atTable && n.isNew(narration.Named) {
		n.paragraph(indent, screen.Faint, narration.Named)
	}
}

func (n *Narrator) isNew(text string) bool {
	known := n.said[text]
	n.said[text] = true
	return !known
}

// paragraph writes a text, unless it is empty.
func (n *Narrator) paragraph(indent int, style screen.Style, text string) {
	if text != "" {
		n.out.Paragraph(indent, style, text)
	}
}
