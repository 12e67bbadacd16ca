// Package censor makes the players' view of a session. It copies nothing wholesale: each thing that they get is named
// here, or declared evident by the rules, so what is new to a scene or an event stays hidden until it is added.
// It knows who was hidden when, and leaves the wording to runtime.Session.Retell. It only reads the session.
// Start at Censor.View.
package censor

import (
	"cmp"
	"slices"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/history"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/picture"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/repl"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// View is all that the players are sent.
type View struct {
	Language message.Language `json:"language"`
	Game     string           `json:"game,omitempty"`
	Clock    string           `json:"clock"`
	// Rest says that something is left of the turn of the one whose turn it is.
	Rest bool `json:"rest,omitempty"`
	// Waiting is the question that one of theirs is asked.
	Waiting string         `json:"waiting,omitempty"`
	Scene   picture.Scene  `json:"scene"`
	Notes   []picture.Note `json:"notes"`
}

// Censor makes views. It remembers who was hidden after each of the latest lines. The zero Censor is ready.
type Censor struct {
	hidden map[*history.Entry][]string
}

// View returns the view of a REPL's present scene and sights. Its session must have runtime.Options.MarkHidden.
// The question may be nil.
func (c *Censor) View(r *repl.REPL, scene runtime.Scene, sights []runtime.Sight, question *repl.Question, language message.Language) View {
	session := r.Session()
	view := View{
		Language: language, Game: session.Rules().Game, Clock: session.Clock().In(language),
		Scene: sceneOf(scene, sights, language), Notes: c.notes(r, hiddenAmong(sights), language),
	}
	view.Scene.Cell = session.Length(scene.Cell).In(language)
	if question != nil {
		view.Waiting = waitingFor(question, sights, language)
	} else {
		view.Rest = view.Scene.Turn != "" && !session.RestOfTurn().IsZero()
	}
	return view
}

// waitingFor words a question to one of the players' own. A throw is asked by its roller, its purpose and its dice alone.
// A choice is in the rules' words, which may hold an enemy's numbers, and so is not spelled out.
func waitingFor(question *repl.Question, sights []runtime.Sight, language message.Language) string {
	switch {
	case question.Throw != nil && sightOf(question.Throw.Roller, sights).Controlled:
		return question.Subject
	case question.Choice != nil && sightOf(question.Choice.Chooser, sights).Controlled:
		return language.Say("%s has a choice to make.", "%s muss sich entscheiden.", question.Choice.Chooser)
	default:
		return ""
	}
}

// sightOf returns a combatant's, or for any other name the zero Sight.
func sightOf(name string, sights []runtime.Sight) runtime.Sight {
	if i := slices.IndexFunc(sights, func(sight runtime.Sight) bool { return sight.Name == name }); i >= 0 {
		return sights[i]
	}
	return runtime.Sight{}
}

func sceneOf(scene runtime.Scene, sights []runtime.Sight, language message.Language) picture.Scene {
	shown := picture.Scene{
		Header:  picture.Header{Clock: scene.Clock, Time: scene.Time, Running: scene.Running, Over: scene.Over},
		Figures: []picture.Figure{}, Terrain: picture.TerrainOf(scene),
	}
	var places []int
	for i, figure := range scene.Combatants {
		// One who has left may never have been seen.
		if sights[i].Hidden || !figure.Present && !sights[i].Controlled {
			continue
		}
		shown.Figures = append(shown.Figures, figureOf(figure, sights[i], language))
		if figure.Name == scene.Turn {
			shown.Turn = scene.Turn
		}
		if figure.Name == scene.Next {
			shown.Next = scene.Next
		}
		if figure.Side == scene.Winner {
			shown.Winner = scene.Winner
		}
		if figure.Place > 0 {
			places = append(places, figure.Place)
		}
	}
	// A gap in the order, or room on the map, would give a hidden one away.
	slices.Sort(places)
	for i := range shown.Figures {
		shown.Figures[i].Place = 1 + slices.Index(places, shown.Figures[i].Place)
	}
	if shown.Next != scene.Next {
		shown.Next = firstDue(shown.Figures)
	}
	shown.View = viewOf(shown)
	return shown
}

// firstDue returns whose turn would come next if there were only these figures.
func firstDue(figures []picture.Figure) string {
	due := slices.DeleteFunc(slices.Clone(figures), func(figure picture.Figure) bool { return figure.Due == nil || figure.Down || figure.Gone })
	if len(due) == 0 {
		return ""
	}
	return slices.MinFunc(due, func(a, b picture.Figure) int { return cmp.Or(cmp.Compare(*a.Due, *b.Due), a.Place-b.Place) }).Name
}

// figureOf returns what the players have of a figure: all the bars of their own, and of another its rough health.
func figureOf(figure runtime.Figure, sight runtime.Sight, language message.Language) picture.Figure {
	known := runtime.Figure{
		Name: figure.Name, Side: figure.Side, Standing: figure.Standing, Present: figure.Present, Conditions: sight.Conditions,
		Due: figure.Due, Acted: figure.Acted, Place: figure.Place, At: figure.At, Summary: sight.Summary,
	}
	if sight.Controlled {
		known.Bars = figure.Bars
	}
	shown := picture.FigureOf(known, language)
	shown.Controlled = sight.Controlled
	if !sight.Controlled && len(figure.Bars) > 0 {
		shown.Bars = []picture.Gauge{rough(figure.Bars[0], language)}
	}
	return shown
}

// grades are the words for rough health, from none to all.
var grades = []message.Text{
	message.New("spent", "am Ende"), message.New("badly wounded", "schwer verwundet"), message.New("wounded", "verwundet"),
	message.New("lightly wounded", "leicht verwundet"), message.New("unhurt", "unverletzt"),
}

// rough grades a bar: as full, above a half, above a quarter, above nothing, or empty.
func rough(bar runtime.Bar, language message.Language) picture.Gauge {
	var grade int64
	for _, reached := range []bool{bar.Value > 0, bar.Value > bar.Max/4, bar.Value > bar.Max/2, bar.Value >= bar.Max} {
		if reached && bar.Value > 0 {
			grade++
		}
	}
	return picture.Gauge{Label: bar.Label.In(language), Value: grade, Max: int64(len(grades) - 1), Rough: grades[grade].In(language)}
}

// viewOf returns the part of the grid that holds a scene's figures and terrain, or nil if there is nothing on it.
func viewOf(scene picture.Scene) *runtime.Area {
	const margin, widest = 1, 120
	var whole, focus runtime.Area
	for _, figure := range scene.Figures {
		if figure.At != nil && !figure.Gone {
			whole = whole.With(*figure.At)
			if focus.Width == 0 || figure.Name == scene.Turn {
				focus = *figure.At
			}
		}
	}
	for _, patch := range scene.Terrain {
		whole = whole.With(runtime.Area{X: patch[1], Y: patch[2], Width: patch[3], Height: patch[4]})
	}
	if whole.Width == 0 {
		return nil
	}
	whole = runtime.Area{X: whole.X - margin, Y: whole.Y - margin, Width: whole.Width + 2*margin, Height: whole.Height + 2*margin}
	return new(whole.Around(focus, widest, widest))
}
