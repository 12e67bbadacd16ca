package record

import (
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/resolve"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// actorName writes a combatant's name so that it can start a line.
func (r *Recorder) actorName(id value.ID) string {
	combatant := r.State.Entity(id)
	_, isKind := r.Names.KindOf(lang.Name{Text: combatant.Name, Key: combatant.Key})
	if _, isCommand := r.Schema.Commands.Find(combatant.Key); isKind || isCommand {
		return lang.QuoteText(combatant.Name)
	}
	return lang.QuoteName(combatant.Name)
}

// spellAction writes an action as a script would.
func (r *Recorder) spellAction(action value.Value) (string, error) {
	declared := r.Engine.Declared(action)
	for _, key := range action.Keys() {
		_, isOption := declared.Options.Named(key)
		if key != "name" && !isOption && !slices.ContainsFunc(declared.Args, func(arg *schema.Param) bool { return arg.Name == key }) {
			return "", message.New("`%s` has no argument `%s`", "`%s` hat kein Argument `%s`", declared.Name, key)
		}
	}
	words := []string{declared.Name}
	for _, arg := range declared.Args {
		if v := action.Get(arg.Name); !v.IsNone() {
			words = append(words, r.spellValue(declared, arg, v))
		}
	}
	for _, option := range declared.Options.All {
		switch v := action.Get(option.Name); {
		case option.Type.IsFlag() && v.IsTrue():
			words = append(words, option.Name)
		case !option.Type.IsFlag() && !v.IsNone():
			words = append(words, option.Name, r.spellValue(declared, option, v))
		}
	}
	return strings.Join(words, " "), nil
}

func (r *Recorder) spellValue(action *schema.Action, param *schema.Param, v value.Value) string {
	switch v.Kind {
	case value.Entity:
		entity := r.State.Entity(v.ID())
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
			items[i] = r.spellValue(action, param, item)
		}
		return "[" + strings.Join(items, ", ") + "]"
	default:
		return r.eval.Show(v).En
	}
}
