package report

import (
	"encoding/json"
	"strings"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/picture"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// A replay that reaches one of these limits skips to its last step, and says so.
const (
	maxSteps = 5_000
	maxBytes = 10 << 20
	// maxFigures bounds steps times combatants, which is the work of taking scenes.
	maxFigures = 400_000
)

// Replay follows a session and makes a page of it to step through.
// Give Observe to runtime.Options.OnEvent, and EndStep to OnPlayed.
type Replay struct {
	session  *runtime.Session
	language message.Language

	steps []step
	scene shownScene
	rules textTable
	// notes wait for the next step.
	notes []note
	// stepOfCall has, for each call of EndStep, the step that its events are part of.
	stepOfCall []int
	// accounts are those of a review.
	accounts []string

	// phase is that of the last event.
	phase runtime.Phase
	// begun holds once the combatants are set up, and testing inside a test block.
	begun, testing bool
	bytes, figures int
	// picked is the seed that the program picked, if a die depended on one.
	picked *uint64
	// omitted counts the notes past the limits.
	omitted int
}

// step is a line or a turn: what was narrated, and how the scene differs from that of the step before.
type step struct {
	Notes []note `json:"notes"`
	change
	outlook
}

// note is an event in words, whose Rule is a number in the table of rule texts.
type note struct {
	picture.Note
	Rule int `json:"rule,omitempty"`
}

// NewReplay returns the replay of a session that has not been played yet.
func NewReplay(session *runtime.Session, language message.Language) *Replay {
	return &Replay{session: session, language: language, scene: shownScene{language: language}, rules: textTable{numbers: map[string]int{}}}
}

// Observe takes note of an event.
func (r *Replay) Observe(event runtime.Event) {
	r.dateOpening(event)
	if seed, ok := event.Fields["seed"].(int64); ok && event.Type == "seed" && !event.InTest {
		r.picked = new(uint64(seed))
	}
	if r.testing = event.InTest; r.testing {
		return
	}
	r.begun = r.begun || event.Source != "" || event.Phase != runtime.PhaseNoFight || event.Odds != nil
	said := picture.NoteOf(r.session, event, r.language)
	size := len(said.Sentence) + len(said.Figures) + len(strings.Join(said.Why, ""))
	if said.Odds != nil {
		drawn, _ := json.Marshal(said.Odds) // plain data, which cannot fail
		size = len(said.Sentence) + len(drawn)
	}
	switch {
	case size == 0:
	case r.full():
		r.omitted++
	default:
		r.notes = append(r.notes, note{Note: said, Rule: r.rules.number(said.Rule)})
		const markup = 40
		r.bytes += size + markup
	}
}

// dateOpening gives the notes before a fight's first turn the time of that turn: until then the clock was not set.
func (r *Replay) dateOpening(event runtime.Event) {
	if r.phase == runtime.PhaseOpening && event.Phase == runtime.PhaseTurns {
		for i := range r.notes {
			r.notes[i].Time = event.Time
		}
	}
	r.phase = event.Phase
}

func (r *Replay) full() bool {
	return len(r.steps) >= maxSteps || r.bytes+r.rules.bytes >= maxBytes || r.figures >= maxFigures
}

// EndStep ends a step. One that narrated nothing, or only set up the combatants, becomes part of the next.
func (r *Replay) EndStep() {
	if !r.full() {
		r.stepOfCall = append(r.stepOfCall, len(r.steps))
	}
	if r.begun && !r.testing && len(r.notes) > 0 {
		r.addStep()
	}
}

func (r *Replay) addStep() {
	next := step{Notes: r.notes}
	if scene, err := r.session.Scene(); err == nil {
		next.change = r.scene.moveTo(scene, r.session.Length(scene.Cell))
		r.figures += len(scene.Combatants)
	} else {
		next.Header = r.scene.header
		next.Notes = append(next.Notes, r.warning(message.New("This step cannot be drawn: %s", "Dieser Schritt lässt sich nicht zeichnen: %s",
			runtime.Explain(err, r.language))))
	}
	drawn, _ := json.Marshal(next.change) // plain data, which cannot fail
	r.steps, r.notes, r.bytes = append(r.steps, next), nil, r.bytes+len(drawn)
}

func (r *Replay) warning(text message.Text) note {
	return note{Note: picture.Note{Tone: "warning", Time: r.scene.header.Time, Sentence: text.In(r.language)}}
}

// Begun reports whether anything has been played beyond setting up the combatants.
func (r *Replay) Begun() bool { return r.begun }

// Seed returns the seed of the dice, and whether the program picked it.
func (r *Replay) Seed() (seed uint64, picked bool) {
	if r.picked != nil {
		return *r.picked, true
	}
	return r.session.Seed(), false
}

// Page ends the replay and returns it as HTML. Stopped is the error that ended the run, if one did.
func (r *Replay) Page(origin Origin, stopped error) ([]byte, error) {
	var notice string
	if r.omitted > 0 {
		skipped := r.warning(message.New(
			"This run is too long for one page. After step %d it skips to the end; lines of narration left out: %d.",
			"Dieser Lauf ist zu lang für eine Seite. Nach Schritt %d springt sie ans Ende; ausgelassene Zeilen der Erzählung: %d.",
			len(r.steps), r.omitted))
		r.notes, notice = append(r.notes, skipped), skipped.Sentence
	}
	if stopped != nil {
		r.notes = append(r.notes, r.warning(message.New("The run stopped here:\n%s", "Hier brach der Lauf ab:\n%s", runtime.Explain(stopped, r.language))))
	}
	if len(r.notes) == 0 && len(r.steps) == 0 {
		r.notes = []note{{Note: picture.Note{Sentence: r.language.Say("Nothing was played.", "Es wurde nichts gespielt.")}}}
	}
	if len(r.notes) > 0 {
		r.addStep()
	}
	return render("replay", origin, r.session.Rules(), r.language, map[string]any{
		"Notice": notice, "Accounts": r.accounts, "Steps": r.steps, "Rules": r.rules.texts, "Looks": looks(), "Clock": r.session.Clock().In(r.language),
	})
}

// textTable numbers texts from 1, so that one that recurs is stored once. The empty text is 0.
type textTable struct {
	numbers map[string]int
	texts   []string
	bytes   int
}

func (g *textTable) number(text string) int {
	if text != "" && g.numbers[text] == 0 {
		g.texts, g.bytes = append(g.texts, text), g.bytes+len(text)
		g.numbers[text] = len(g.texts)
	}
	return g.numbers[text]
}
