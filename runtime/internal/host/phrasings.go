package host

import (
	"slices"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/sentence"
)

const mostPhrasings = 100

// phrasings reads { en = ..., de = ... }, each a string or a list of them. Check is called for each once all is declared,
// unless a shipped game has written it: a test checks those, and a run without sentences need not pay for them.
func (d *declarations) phrasings(s *spec, check func(schema.Phrasing) error) []schema.Phrasing {
	var all []schema.Phrasing
	for _, language := range []message.Language{message.English, message.German} {
		key := language.Say("en", "de")
		texts := s.texts(key)
		s.want(key, len(texts) <= mostPhrasings, "a list of at most 100 phrasings", "eine Liste von höchstens 100 Wendungen")
		for _, text := range texts {
			all = append(all, schema.Phrasing{Text: text, Language: language})
		}
	}
	s.close()
	if running, _ := d.vm.Caller(); d.program.ShippedLua(running) == nil {
		for _, phrasing := range all {
			d.spend(costOfDeclaration + len(phrasing.Text))
			d.later(func() error { return check(phrasing) })
		}
	}
	return all
}

func (d *declarations) addPhrasings(action *schema.Action, s *spec) {
	added := d.phrasings(s, func(phrasing schema.Phrasing) error { return sentence.Check(action, nil, phrasing) })
	action.Phrasings = append(action.Phrasings, added...)
}

// option reads an option of an action, with its phrasings.
func (d *declarations) option(action *schema.Action, s *spec) *schema.Param {
	said := s.nested("phrasings")
	option := d.param(s)
	option.Phrasings = d.phrasings(said, func(phrasing schema.Phrasing) error { return sentence.Check(action, option, phrasing) })
	return option
}

// declarePhrasings is rules.phrasings.
func (d *declarations) declarePhrasings(c call) {
	category, byName := c.text(1), c.spec(2)
	c.want(1, slices.Contains([]string{"action", "command", "argument"}, category), `"action", "command" or "argument"`, `"action", "command" oder "argument"`)
	for _, name := range byName.keys() {
		switch said := byName.nested(name); category {
		case "action":
			d.addPhrasings(need(d.bridge, &d.schema.Actions, name), said)
		case "command":
			d.addPhrasings(need(d.bridge, &d.schema.Commands, name), said)
		default:
			if d.schema.OptionPhrasings == nil {
				d.schema.OptionPhrasings = map[string][]schema.Phrasing{}
			}
			added := d.phrasings(said, func(phrasing schema.Phrasing) error { return d.checkOptionPhrasing(name, phrasing) })
			d.schema.OptionPhrasings[name] = append(d.schema.OptionPhrasings[name], added...)
		}
	}
}

// checkOptionPhrasing fails unless a phrasing suits some action or command that has an option of a name.
func (d *declarations) checkOptionPhrasing(name string, phrasing schema.Phrasing) error {
	var err error = message.New("no action has an option `%s`", "keine Handlung hat eine Angabe `%s`", name)
	for _, action := range slices.Concat(d.schema.Actions.All, d.schema.Commands.All) {
		if option, ok := action.Options.Named(name); ok && err != nil {
			err = sentence.Check(action, option, phrasing)
		}
	}
	return err
}
