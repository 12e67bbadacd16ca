package host

import (
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/schema"
)

// declareAppraisal reads the keys of rules.game that name what a simulation reports beside its odds.
func (d *declarations) declareAppraisal(s *spec) {
	field, rule, source := s.text("unmodelled"), s.text("rating"), d.callingSource()
	supplies := s.text("supplies")
	d.later(func() error {
		game := &d.schema.Game
		game.Unmodelled, game.Rating = namedBy(source, &d.schema.Combatant().Fields, field), namedBy(source, &d.schema.Rules, rule)
		if list := game.Unmodelled; field != "" && (list == nil || !holdsTexts(list)) {
			return message.New("`unmodelled` names a field of a combatant that holds a list of texts, which `%s` is not",
				"`unmodelled` nennt ein Feld eines Kämpfers, das eine Liste von Texten enthält; `%s` ist keines", field)
		}
		if rule != "" && game.Rating == nil {
			return message.New("`rating` names a rule, but there is no `rule.%s`", "`rating` nennt eine Regel, aber `rule.%s` gibt es nicht", rule)
		}
		game.Supplies = namedBy(source, &d.schema.Rules, supplies)
		if supplies != "" && game.Supplies == nil {
			return message.New("`supplies` names a rule, but there is no `rule.%s`", "`supplies` nennt eine Regel, aber `rule.%s` gibt es nicht", supplies)
		}
		return nil
	})
}

func holdsTexts(field *schema.Field) bool {
	return field.Derive == nil && field.Type.List && !field.Type.Nested && len(field.Type.Names) == 1 && field.Type.Names[0] == "text"
}

// namedBy returns what a name means to a game or a mod: its own declaration, even if another has taken the name since.
func namedBy[D schema.Declaration](source string, table *schema.Table[D], name string) D {
	if own, displaced := table.Displaced(name); displaced && own.AsWord().Source == source {
		return own
	}
	found, _ := table.Named(name)
	return found
}
