// Package record writes a session down as a script that plays to the same end under any seed, and notices when such a
// script no longer does. Of the state it changes only the transcript. Start at Recorder.Line and Recorder.Script.
package record

import (
	"slices"
	"strings"
	"sync"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/eval"
	"github.com/holmgang/holmgang/runtime/internal/loader"
	"github.com/holmgang/holmgang/runtime/internal/resolve"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/settings"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/transcript"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// Recorder writes down the lines of one game as they are played.
type Recorder struct {
	// Paused holds inside an `on` block, which the record holds as text.
	Paused bool
	// Language is that of the words which the recorder writes itself. What was typed stays as it is.
	Language message.Language

	on       bool
	state    *state.State
	eval     *eval.Evaluator
	settings *settings.List
	files    loader.Files
	includes *loader.Includes
	// pendingNext says that a turn has begun which no line shows yet.
	pendingNext bool
	// used is what usedDice returned at the latest line, if there are players who might stop there.
	used []string
}

// New returns a recorder for an evaluator's game, which writes nothing unless it is on.
func New(on bool, evaluator *eval.Evaluator, given *settings.List, files loader.Files, includes *loader.Includes) *Recorder {
	return &Recorder{state: evaluator.State, on: on, eval: evaluator, settings: given, files: files, includes: includes}
}

// Recording reports whether lines are being written.
func (r *Recorder) Recording() bool { return r.on && !r.Paused }

// Line adds a line to the record, with the dice thrown since the line before.
func (r *Recorder) Line(text string) {
	if !r.Recording() {
		return
	}
	r.state.Record.Add(transcript.Part{Text: text + r.takeRolls()})
	if r.eval.Dice.Table.HasPlayers() {
		r.used = r.usedDice()
	}
}

// Since returns the statements that play again what was recorded after an earlier copy of the log, or nil.
func (r *Recorder) Since(earlier transcript.Log) []string {
	lines := r.state.Record.Since(earlier)
	if lines == nil {
		return nil
	}
	return append(lines, r.used...)
}

// Keyword adds a line that is one keyword, given in English.
func (r *Recorder) Keyword(english string) {
	if r.Recording() {
		r.Line(r.keyword(english))
	}
}

// keyword spells an English keyword in the record's language.
func (r *Recorder) keyword(english string) string {
	if r.Language == message.German {
		return germanKeywords()[english]
	}
	return english
}

var germanKeywords = sync.OnceValue(func() map[string]string {
	german := map[string]string{}
	for _, keyword := range slices.Backward(lang.Keywords()) {
		german[keyword.English] = keyword.German[0]
	}
	return german
})

// word spells a declaration's name in the record's language.
func (r *Recorder) word(declared *schema.Word) string { return declared.Typed().In(r.Language) }

// takeRolls returns the rolls clause of the dice thrown since the line before, after a space, or "".
func (r *Recorder) takeRolls() string {
	if clause := r.eval.Dice.Log.TakeIn(r.Language); clause != "" {
		return " " + r.keyword("rolls") + " " + clause
	}
	return ""
}

// Statement adds a statement as it was written, unless playing it has failed. It returns that error.
func (r *Recorder) Statement(statement *lang.Statement, err error) error {
	if err == nil {
		r.Line(statement.Bare.Excerpt())
	}
	return err
}

// Played implements engine.Observer. It spells out a line that a tactic played.
func (r *Recorder) Played(actor value.ID, actions []value.Value) error {
	if !r.Recording() {
		return nil
	}
	if r.pendingNext && r.eval.Engine.AllFree(actions) {
		r.state.Record.AddLate(r.keyword("next"))
	}
	r.pendingNext = false
	line, err := r.formatLine(actor, actions)
	if err != nil {
		return diag.Blame(r.eval.Schema.Rule("tactic"), err)
	}
	r.Line(line)
	return nil
}

// InProgress spells out the action line that is being played, with its dice so far, or returns "".
// It takes those dice from the log, so that line must not be played to its end.
func (r *Recorder) InProgress() string {
	current := r.state.Line
	if len(current.Whole.Items()) == 0 {
		return ""
	}
	actor := current.Actor
	if current.Continued {
		actor = 0
	}
	line, err := r.formatLine(actor, current.Whole.Items())
	if err != nil {
		return ""
	}
	return line + r.takeRolls()
}

// Spell writes a line as a script would, in both languages. With actor 0 it is one that starts with `then`.
func (r *Recorder) Spell(actor value.ID, actions []value.Value) (line message.Text, err error) {
	speller := *r
	speller.Language = message.English
	if line.En, err = speller.formatLine(actor, actions); err == nil {
		speller.Language = message.German
		line.De, err = speller.formatLine(actor, actions)
	}
	return line, err
}

func (r *Recorder) formatLine(actor value.ID, actions []value.Value) (string, error) {
	phrases := make([]string, len(actions))
	for i, action := range actions {
		var err error
		if phrases[i], err = r.formatAction(action); err != nil {
			return "", err
		}
	}
	head := r.keyword("then")
	if actor != 0 {
		head = r.actorName(actor)
	}
	return head + " " + strings.Join(phrases, " "+r.keyword("and")+" "), nil
}

// BeforeNext implements engine.Observer.
func (r *Recorder) BeforeNext() { r.CatchUp() }

// AfterNext implements engine.Observer. It leaves the `next` to the turn's own line where it can.
func (r *Recorder) AfterNext() {
	r.pendingNext = r.Recording()
	if !r.eval.Dice.Log.Empty() {
		r.CatchUp()
	}
}

// CatchUp writes the `next` of a turn that the engine has begun and not played.
func (r *Recorder) CatchUp() {
	if r.pendingNext {
		r.pendingNext = false
		r.Keyword("next")
	}
}

// Rewound says that the state has gone back, so that nothing is left to catch up with.
func (r *Recorder) Rewound() { r.pendingNext, r.used = false, nil }

// actorName writes a combatant's name so that it can start a line.
func (r *Recorder) actorName(id value.ID) string {
	combatant := r.state.Entity(id)
	_, isKind := r.eval.Names.KindOf(lang.Name{Text: combatant.Name, Key: combatant.Key})
	if _, isCommand := r.eval.Schema.Commands.Find(combatant.Key); isKind || isCommand {
		return lang.QuoteText(combatant.Name)
	}
	return lang.QuoteName(combatant.Name)
}

// formatAction writes an action as a script would.
func (r *Recorder) formatAction(action value.Value) (string, error) {
	declared := r.eval.Engine.Declared(action)
	for _, key := range action.Keys() {
		_, isOption := declared.Options.Named(key)
		if key != "name" && !isOption && !slices.ContainsFunc(declared.Args, func(arg *schema.Param) bool { return arg.Name == key }) {
			return "", message.New("`%s` has no argument `%s`", "`%s` hat kein Argument `%s`", declared.Name, key)
		}
	}
	words := []string{r.word(&declared.Word)}
	for _, arg := range declared.Args {
		if v := action.Get(arg.Name); !v.IsNone() {
			words = append(words, r.formatValue(declared, arg, v))
		}
	}
	for _, option := range declared.Options.All {
		switch v := action.Get(option.Name); {
		case option.Type.IsFlag() && v.IsTrue():
			words = append(words, r.word(&option.Word))
		case !option.Type.IsFlag() && !v.IsNone():
			words = append(words, r.word(&option.Word), r.formatValue(declared, option, v))
		}
	}
	return strings.Join(words, " "), nil
}

func (r *Recorder) formatValue(action *schema.Action, param *schema.Param, v value.Value) string {
	switch v.Kind {
	case value.Entity:
		entity := r.state.Entity(v.ID())
		if _, isOption := action.Options.Find(entity.Key); isOption {
			return lang.QuoteText(entity.Name)
		}
		return lang.QuoteName(entity.Name)
	case value.Text:
		if resolve.ParamSlot(param).TakesWord(lang.Name{Key: lang.Fold(v.Text())}) {
			return v.Text()
		}
		return lang.QuoteText(v.Text())
	case value.List:
		items := make([]string, len(v.Items()))
		for i, item := range v.Items() {
			items[i] = r.formatValue(action, param, item)
		}
		return "[" + strings.Join(items, ", ") + "]"
	default:
		return r.eval.Show(v).En
	}
}
