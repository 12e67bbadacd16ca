// Package view shows a session without changing it: status, timeline, map, actions, advice, why and help.
// It only reads the session, and writes to a screen. Start at View.Show.
package view

import (
	"slices"
	"strings"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/narrate"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// View shows one session on one screen.
type View struct {
	// OnAdvice, if not nil, is given each advice, and must call show. At a question it gets the answers' numbers by their positions.
	OnAdvice func(advice *runtime.Advice, numbers map[int]int, show func())

	session *runtime.Session
	out     *screen.Screen
}

// New returns a view.
func New(session *runtime.Session, out *screen.Screen) *View {
	return &View{session: session, out: out}
}

// Show writes status, timeline, map, actions, help, or why of a combatant or a field. Any other word is an error.
func (v *View) Show(table *lang.Table) error {
	switch table.Keyword {
	case "status":
		return v.draw(table, v.status)
	case "timeline":
		return v.draw(table, v.timeline)
	case "map":
		return v.draw(table, v.drawMap)
	case "actions":
		articles, err := v.session.ShortActions(table.Args)
		v.Articles(articles)
		return err
	case "help":
		articles, err := v.session.Help(table.Rest)
		for i := range articles {
			articles[i].Listings = nil // the Lua is for `holmgang rules`
		}
		v.Articles(articles)
		return err
	case "why":
		article, err := v.session.Why(table.Args)
		if err == nil {
			v.article(article)
		}
		return err
	default:
		return errNotAView
	}
}

// Why takes the events of a line apart.
func (v *View) Why(events []runtime.Event) {
	if !slices.ContainsFunc(events, v.isNarrated) {
		v.paragraph(0, screen.Plain, v.out.Say("Nothing has happened that could be explained.", "Es ist nichts geschehen, was sich erklären ließe."))
	}
	narrate.Why(v.session, v.out, events)
}

func (v *View) isNarrated(event runtime.Event) bool {
	narration := v.session.Narrate(event, v.out.Language)
	return narration.Sentence != "" || narration.Figures != "" || len(narration.Why)+len(narration.Rule) > 0
}

// draw writes a view of the scene, or says why there is nothing to see.
func (v *View) draw(table *lang.Table, view func(runtime.Scene)) error {
	if !table.Args.Empty() {
		return lang.Errorf(table.Args.Head(), "this view shows everyone, so nothing follows it; `why NAME` tells of one",
			"diese Ansicht zeigt alle, ihr folgt also nichts; `warum NAME` beschreibt einen Einzelnen")
	}
	scene, err := v.session.Scene()
	switch {
	case err != nil:
	case scene.Clock == "":
		v.paragraph(0, screen.Plain, v.out.Say("There is no game yet. Name one first, such as `rules d20`.",
			"Es gibt noch kein Spiel. Nenne zuerst eines, etwa `regeln d20`."))
	case len(scene.Combatants) == 0 && (table.Keyword != "map" || scene.View == nil):
		v.paragraph(0, screen.Plain, v.out.Say("Nobody is here yet. `help combatant` shows how to declare someone.",
			"Noch ist niemand da. `hilfe kämpfer` zeigt, wie man jemanden deklariert."))
	default:
		view(scene)
	}
	return err
}

// text returns a message on one line, and safe to print.
func (v *View) text(text message.Text) string { return screen.Squeeze(text.In(v.out.Language)) }

// line writes parts that may be painted, without the padding at their end.
func (v *View) line(parts ...string) { v.out.Line(strings.TrimRight(strings.Join(parts, ""), " ")) }

// paragraph writes an unpainted text, wrapped and indented, but for its empty lines.
func (v *View) paragraph(indent int, style screen.Style, text string) {
	v.out.Beside(screen.Spaces(indent), indent, style, text)
}

// beside is Screen.Beside, but where too little room is left, the text goes below.
func (v *View) beside(lead string, width int, style screen.Style, text string) {
	const leastRoom, indent = 24, 6
	if room := v.out.Width - width; room < min(leastRoom, screen.Columns(text)) {
		v.line(lead)
		if text != "" {
			v.paragraph(indent, style, text)
		}
		return
	}
	v.out.Beside(lead, width, style, text)
}

// clock returns the clock at a time: "Tick 3".
func (v *View) clock(time int64) string {
	return v.out.Say("%s %d", "%s %d", v.session.Clock(), time)
}

const gap = "  "

// fit makes a text exactly so wide.
func fit(text string, width int) string {
	return screen.Pad(screen.Shorten(screen.Squeeze(text), width, 4), width)
}

// nameWidth returns the width of a column of names, which takes at most a quarter of the screen.
func (v *View) nameWidth(figures []runtime.Figure) int {
	width := 0
	for _, figure := range figures {
		width = max(width, screen.Columns(screen.Squeeze(figure.Name)))
	}
	return min(width, v.out.Width/4)
}

// name returns a combatant's name in its column, after a pointer if its line comes next.
func (v *View) name(scene runtime.Scene, figure runtime.Figure, width int) string {
	name := fit(figure.Name, width)
	switch {
	case figure.Name == scene.Next:
		return v.out.Paint(screen.Strong, "▶ "+name)
	case !figure.Standing:
		return gap + v.out.Paint(screen.Faint, name)
	default:
		return gap + name
	}
}

// conditions lists what is on a combatant, and when each ends.
func (v *View) conditions(figure runtime.Figure) string {
	marks := make([]string, len(figure.Conditions))
	for i, mark := range figure.Conditions {
		marks[i] = v.text(mark.Label)
		if !mark.Ends.IsZero() {
			marks[i] += " (" + v.text(mark.Ends) + ")"
		}
	}
	return strings.Join(marks, ", ")
}

// listed joins the parts that say something.
func listed(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "; ")
}
