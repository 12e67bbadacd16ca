// Package picture is scenes and events as the pages' scripts draw them: plain data in one language, for JSON.
// The replay and the live table share it. It only reads the session. Start at HeaderOf and NoteOf.
package picture

import (
	"strings"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/narrate"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// Scene is a whole scene.
type Scene struct {
	Header
	Figures []Figure `json:"figures"`
	Terrain []Patch  `json:"terrain"`
}

// Header is a scene without its figures and its terrain.
type Header struct {
	Clock   string        `json:"clock,omitempty"`
	Time    int64         `json:"time"`
	Running bool          `json:"running,omitempty"`
	Over    bool          `json:"over,omitempty"`
	Winner  string        `json:"winner,omitempty"`
	Turn    string        `json:"turn,omitempty"`
	Next    string        `json:"next,omitempty"`
	View    *runtime.Area `json:"view,omitempty"`
	// Cell is the side of a cell, with its unit.
	Cell string `json:"cell,omitempty"`
}

// HeaderOf returns a scene's header.
func HeaderOf(scene runtime.Scene, cell string) Header {
	return Header{
		Clock: scene.Clock, Time: scene.Time, Running: scene.Running, Over: scene.Over, Winner: scene.Winner,
		Turn: scene.Turn, Next: scene.Next, View: scene.View, Cell: cell,
	}
}

// Figure is a runtime.Figure in one language.
type Figure struct {
	Name       string        `json:"name"`
	Side       string        `json:"side"`
	Down       bool          `json:"down,omitempty"`
	Gone       bool          `json:"gone,omitempty"`
	Bars       []Gauge       `json:"bars,omitempty"`
	Conditions []string      `json:"conditions,omitempty"`
	Summary    string        `json:"summary,omitempty"`
	Due        *int64        `json:"due,omitempty"`
	Acted      *int64        `json:"acted,omitempty"`
	Place      int           `json:"place,omitempty"`
	At         *runtime.Area `json:"at,omitempty"`

	// The live table adds these. Why is the line that explains the figure.
	Why        string `json:"why,omitempty"`
	Controlled bool   `json:"controlled,omitempty"`
	Hidden     bool   `json:"hidden,omitempty"`
}

// Gauge is a bar.
type Gauge struct {
	Label string `json:"label"`
	Value int64  `json:"value"`
	Max   int64  `json:"max"`

	// The live table adds these. Why is the line that explains the value, and Rough the word to show in its place.
	Why   string `json:"why,omitempty"`
	Rough string `json:"rough,omitempty"`
}

// FigureOf returns a figure with all its numbers.
func FigureOf(from runtime.Figure, language message.Language) Figure {
	drawn := Figure{
		Name: from.Name, Side: from.Side, Down: !from.Standing, Gone: !from.Present, Summary: from.Summary.In(language),
		Due: from.Due, Acted: from.Acted, Place: from.Place, At: from.At,
	}
	for _, bar := range from.Bars {
		drawn.Bars = append(drawn.Bars, Gauge{Label: bar.Label.In(language), Value: bar.Value, Max: bar.Max})
	}
	for _, mark := range from.Conditions {
		label := mark.Label.In(language)
		if !mark.Ends.IsZero() {
			label += ", " + mark.Ends.In(language)
		}
		drawn.Conditions = append(drawn.Conditions, label)
	}
	return drawn
}

// Patch is a ground, then x, y, width and height. The ground is 0 for a wall, and 1 if it is difficult.
type Patch [5]int

// TerrainOf returns a scene's terrain.
func TerrainOf(scene runtime.Scene) []Patch {
	patches := []Patch{}
	for ground, areas := range [][]runtime.Area{scene.Walls, scene.Difficult} {
		for _, area := range areas {
			patches = append(patches, Patch{ground, area.X, area.Y, area.Width, area.Height})
		}
	}
	return patches
}

// Note is an event in words.
type Note struct {
	// Tone is "opening", "outcome", "say", "warning" or empty.
	Tone     string         `json:"tone,omitempty"`
	Time     int64          `json:"time"`
	Sentence string         `json:"sentence,omitempty"`
	Figures  string         `json:"figures,omitempty"`
	Why      []string       `json:"why,omitempty"`
	Rule     string         `json:"rule,omitempty"`
	Odds     *narrate.Chart `json:"odds,omitempty"`
	// The live table has Terms in place of Why.
	Terms [][]Term `json:"terms,omitempty"`
}

// Term is a piece of a line. Why is the line that explains its number, if there is one.
type Term struct {
	Text string `json:"text"`
	Why  string `json:"why,omitempty"`
}

// TermOf returns a text that `why` explains if it is given an operand, which may be empty.
func TermOf(text, about string, language message.Language) Term {
	if about == "" {
		return Term{Text: text}
	}
	return Term{Text: text, Why: lang.Spell("why").In(language) + " " + about}
}

// tones are those of the events that stand out.
var tones = map[string]string{"fight_start": "opening", "fight_over": "outcome", "draw": "outcome", "say": "say"}

// ToneOf returns the Tone of an event's note.
func ToneOf(event runtime.Event) string { return tones[event.Type] }

// NoteOf puts one of a session's events into words.
func NoteOf(session *runtime.Session, event runtime.Event, language message.Language) Note {
	return noteOf(event, session.Narrate(event, language), language)
}

// LinkedNoteOf is NoteOf with Terms.
func LinkedNoteOf(session *runtime.Session, event runtime.Event, language message.Language) Note {
	narration := session.Narrate(event, language)
	note := noteOf(event, narration, language)
	note.Why, note.Terms = nil, make([][]Term, len(narration.Terms))
	for i, line := range narration.Terms {
		for _, term := range line {
			note.Terms[i] = append(note.Terms[i], TermOf(term.Text, term.About, language))
		}
	}
	return note
}

func noteOf(event runtime.Event, narration runtime.Narration, language message.Language) Note {
	note := Note{
		Tone: ToneOf(event), Time: event.Time, Sentence: narration.Sentence, Figures: narration.Figures,
		Why: narration.Why, Rule: strings.Join(narration.Rule, " "),
	}
	if narration.Modded {
		note.Rule = strings.TrimSpace(note.Rule + " " + narration.Named)
	}
	if text, ok := event.Fields["text"].(message.Text); ok && event.Type == "say" {
		note.Sentence = text.In(language)
	}
	if event.Odds != nil {
		note.Odds = new(narrate.ChartOdds(event.Odds, language))
		note.Sentence = note.Odds.Heading
	}
	return note
}
