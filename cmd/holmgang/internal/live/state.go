package live

import (
	"slices"
	"strings"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/history"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/picture"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/relay"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/repl"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// state is what the game master's page shows beside the log.
type state struct {
	Invitation
	Language message.Language `json:"language"`
	// At is the number of the latest wait. Busy holds during a long statement, whose Progress may be known.
	At       int       `json:"at"`
	Busy     bool      `json:"busy,omitempty"`
	Progress string    `json:"progress,omitempty"`
	Prompt   string    `json:"prompt,omitempty"`
	Question *question `json:"question,omitempty"`

	Game   string        `json:"game,omitempty"`
	Clock  string        `json:"clock"`
	Lesson bool          `json:"lesson,omitempty"`
	Scene  picture.Scene `json:"scene"`
	Sides  []side        `json:"sides,omitempty"`
	// Actors can be given a line. If the first has a turn with something left, Rest says what.
	Actors []string `json:"actors,omitempty"`
	Rest   string   `json:"rest,omitempty"`
	// Undo and Redo are the lines that these words would move over.
	Undo string `json:"undo,omitempty"`
	Redo string `json:"redo,omitempty"`
	// Words are lines for the page's buttons.
	Words map[string]string `json:"words"`
}

// side is Controlled, and Throws its own dice, if all its members are and do. Typed is its name in a line.
type side struct {
	Name       string `json:"name"`
	Typed      string `json:"typed"`
	Controlled bool   `json:"controlled,omitempty"`
	Throws     bool   `json:"throws,omitempty"`
}

// question has Dice for a throw, Answers for a choice, and for both what they Ask.
type question struct {
	Text    string   `json:"text"`
	Dice    *dice    `json:"dice,omitempty"`
	Ask     string   `json:"ask,omitempty"`
	Answers []answer `json:"answers,omitempty"`
}

type dice struct {
	Count int `json:"count"`
	Low   int `json:"low"`
	High  int `json:"high"`
}

type answer struct {
	Number  int    `json:"number"`
	Text    string `json:"text"`
	Default bool   `json:"default,omitempty"`
}

// buttons are the lines of state.Words, in English keywords.
var buttons = map[string]string{
	"undo": "undo", "redo": "redo", "start": "start", "next": "next", "auto": "auto", "fight": "fight", "end": "end",
	"advise": "advise", "odds": "odds", "chance": "sim", "save": "save", "load": "load", "learn": "learn", "control": "control",
	"control_none": "control none", "dice_ask": "dice ask", "dice_auto": "dice auto", "rules": "rules", "quit": "quit",
}

// spell writes English keywords in the table's language.
func (t *Table) spell(keywords string) string {
	words := strings.Fields(keywords)
	for i, word := range words {
		words[i] = lang.Spell(word).In(t.language())
	}
	return strings.Join(words, " ")
}

func (t *Table) stateOf(wait relay.Wait, scene runtime.Scene, sights []runtime.Sight) state {
	session, language := t.current.Session(), t.language()
	now := state{
		Invitation: t.config.Invitation, Language: language, At: wait.Number, Prompt: wait.Prompt, Question: questionOf(wait.Question, language),
		Game: session.Rules().Game, Clock: session.Clock().In(language), Lesson: t.current != t.own,
		Scene: t.sceneOf(scene, sights), Sides: sidesOf(scene, sights), Words: map[string]string{},
	}
	for name, line := range buttons {
		now.Words[name] = t.spell(line)
	}
	if wait.Question != nil {
		return now
	}
	if now.Rest = session.RestOfTurn().In(language); now.Rest != "" {
		now.Actors = []string{scene.Turn}
	}
	if scene.Next != "" {
		now.Actors = slices.Compact(append(now.Actors, scene.Next))
	}
	if behind := t.current.History().Undoable(); len(behind) > 0 && !now.Lesson {
		now.Undo = history.Brief(behind[len(behind)-1].Cause)
	}
	if ahead := t.current.History().Redoable(); len(ahead) > 0 && !now.Lesson {
		now.Redo = history.Brief(ahead[0].Cause)
	}
	return now
}

func (t *Table) sceneOf(scene runtime.Scene, sights []runtime.Sight) picture.Scene {
	language := t.language()
	drawn := picture.Scene{
		Header:  picture.HeaderOf(scene, t.current.Session().Length(scene.Cell).In(language)),
		Figures: make([]picture.Figure, len(scene.Combatants)), Terrain: picture.TerrainOf(scene),
	}
	for i, combatant := range scene.Combatants {
		figure := picture.FigureOf(combatant, language)
		figure.Why = t.spell("why") + " " + lang.QuoteName(combatant.Name)
		figure.Controlled, figure.Hidden = sights[i].Controlled, sights[i].Hidden
		for k, bar := range combatant.Bars {
			figure.Bars[k].Why = figure.Why + "." + bar.Field.In(language)
		}
		drawn.Figures[i] = figure
	}
	return drawn
}

func sidesOf(scene runtime.Scene, sights []runtime.Sight) (sides []side) {
	for i, figure := range scene.Combatants {
		at := slices.IndexFunc(sides, func(known side) bool { return known.Name == figure.Side })
		if at < 0 {
			at, sides = len(sides), append(sides, side{Name: figure.Side, Typed: lang.QuoteName(figure.Side), Controlled: true, Throws: true})
		}
		sides[at].Controlled, sides[at].Throws = sides[at].Controlled && sights[i].Controlled, sides[at].Throws && sights[i].Throws
	}
	return sides
}

func questionOf(asked *repl.Question, language message.Language) *question {
	if asked == nil {
		return nil
	}
	shown := &question{Text: asked.Text, Ask: asked.Subject}
	if throw := asked.Throw; throw != nil {
		shown.Dice = &dice{Count: throw.Count, Low: throw.Die.Low, High: throw.Die.High}
	}
	for _, each := range asked.Answers {
		shown.Answers = append(shown.Answers, answer{Number: each.Number, Text: each.Text.In(language), Default: each.Default})
	}
	return shown
}
