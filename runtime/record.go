package runtime

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/host"
	"github.com/holmgang/holmgang/runtime/internal/record"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// Record returns a script that replays the session to the same end under any seed: every turn is spelled
// out, and every die stands in a rolls clause. It names files relative to the folder in which it is to be saved.
// The session needs Options.Record.
func (s *Session) Record(folder string) string {
	// The seating comes last, so that a replay asks nothing.
	script := record.Script{
		Folder: folder, Opening: s.recordOpening(folder), Closing: append(s.usedDice(), s.seating.lines()...),
		GoesOn: s.mayReadLater(), Read: readFile,
	}
	if s.engine != nil {
		script.Lua = s.engine.Program().Files()
	}
	return headed(cmp.Or(s.state.Record.Write(script), "\n"))
}

// mayReadLater reports whether anything can still read the latest odds: a player, a waiting block, a measure or a tactic.
func (s *Session) mayReadLater() bool {
	return s.options.Players != nil || len(s.state.Triggers) > 0 || len(s.state.Measures) > 0 ||
		len(s.state.Names(func(meanings state.Meanings) bool { return meanings.Tactic != nil })) > 0
}

func (s *Session) recordOpening(folder string) []string {
	var lines []string
	if s.engine == nil {
		return lines
	}
	for i, unit := range s.engine.Program().Units {
		keyword := "mod "
		if i == 0 {
			keyword = "rules "
		}
		lines = append(lines, keyword+unitName(unit, folder))
	}
	lines = append(lines, fmt.Sprintf("seed %d", s.state.Seed))
	for _, option := range s.engine.Schema.Options.All {
		if given := s.optionSetting(option); given != nil {
			lines = append(lines, "option "+option.Name+" "+given.value.Place().Source.Text)
		}
	}
	return lines
}

func unitName(unit host.Unit, folder string) string {
	if unit.Path == "" {
		return unit.Name
	}
	return record.Quote(record.Absolute(unit.Path), folder)
}

func (s *Session) recording() bool { return s.options.Record && !s.staging }

// recordLine adds a line to the record, with the dice thrown since the line before.
func (s *Session) recordLine(text string) {
	if !s.recording() {
		return
	}
	if clause := s.log.Take(); clause != "" {
		text += " rolls " + clause
	}
	s.state.Record.Add(record.Part{Text: text})
}

// recordTurn spells out a line that a tactic played.
func (s *Session) recordTurn(actor value.ID, actions []value.Value) error {
	if !s.recording() {
		return nil
	}
	if s.owesNext && s.engine.AllFree(actions) {
		s.state.Record.AddLate("next")
	}
	s.owesNext = false
	phrases := make([]string, len(actions))
	for i, action := range actions {
		var err error
		if phrases[i], err = s.spellAction(action); err != nil {
			return s.engine.Blame(s.engine.Rule("tactic"), err)
		}
	}
	s.recordLine(s.actorName(actor) + " " + strings.Join(phrases, " and "))
	return nil
}

// actorName writes a combatant's name so that it can start a line.
func (s *Session) actorName(id value.ID) string {
	combatant := s.state.Entity(id)
	_, isKind := s.kindOf(lang.Name{Text: combatant.Name, Key: combatant.Key})
	if _, isCommand := s.engine.Schema.Commands.Find(combatant.Key); isKind || isCommand {
		return lang.QuoteText(combatant.Name)
	}
	return lang.QuoteName(combatant.Name)
}

// spellAction writes an action as a script would.
func (s *Session) spellAction(action value.Value) (string, error) {
	declared := s.engine.Declared(action)
	for _, key := range action.Keys() {
		_, isOption := declared.Options.Named(key)
		if key != "name" && !isOption && !slices.ContainsFunc(declared.Args, func(arg *schema.Param) bool { return arg.Name == key }) {
			return "", message.New("`%s` has no argument `%s`", "`%s` hat kein Argument `%s`", declared.Name, key)
		}
	}
	words := []string{declared.Name}
	for _, arg := range declared.Args {
		if v := action.Get(arg.Name); !v.IsNone() {
			words = append(words, s.spellValue(declared, arg, v))
		}
	}
	for _, option := range declared.Options.All {
		switch v := action.Get(option.Name); {
		case option.Type.IsFlag() && v.IsTrue():
			words = append(words, option.Name)
		case !option.Type.IsFlag() && !v.IsNone():
			words = append(words, option.Name, s.spellValue(declared, option, v))
		}
	}
	return strings.Join(words, " "), nil
}

func (s *Session) spellValue(action *schema.Action, param *schema.Param, v value.Value) string {
	switch v.Kind {
	case value.Entity:
		entity := s.state.Entity(v.ID())
		if _, isOption := action.Options.Find(entity.Key); isOption {
			return lang.QuoteText(entity.Name)
		}
		return lang.QuoteName(entity.Name)
	case value.Text:
		if paramSlot(param).takesWord(lang.Name{Key: lang.Fold(v.Text())}) {
			return v.Text()
		}
		return lang.QuoteText(v.Text())
	case value.List:
		items := make([]string, len(v.Items()))
		for i, item := range v.Items() {
			items[i] = s.spellValue(action, param, item)
		}
		return "[" + strings.Join(items, ", ") + "]"
	default:
		return s.show(v).En
	}
}
