package runtime

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/rulesets"
	"github.com/holmgang/holmgang/runtime/internal/engine"
	"github.com/holmgang/holmgang/runtime/internal/host"
	"github.com/holmgang/holmgang/runtime/internal/record"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

func needRules(at lang.Span) error {
	err := fault(at, "name the rules first", "nenne zuerst die Regeln")
	names := strings.Join(rulesets.Names(), "`, `rules ")
	err.Hint = message.New("Begin with one of `rules %s`.", "Beginne mit einem von `rules %s`.", names)
	return err
}

// beside resolves a path that a script names, relative to that script.
func beside(name lang.Name) string {
	if name.Source == nil {
		return record.Resolve(name.Text, "")
	}
	return record.Resolve(name.Text, name.Source.Name)
}

// absolute returns a path by which two mentions of one file compare equal.
func absolute(path string) string {
	if full, err := filepath.Abs(path); err == nil {
		path = full
	}
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	return path
}

func sameUnit(a, b host.Unit) bool {
	if a.Path == "" || b.Path == "" {
		return a == b
	}
	return absolute(a.Path) == absolute(b.Path)
}

func rulesetUnit(node *lang.Rules) host.Unit {
	if node.Name.Quoted && !slices.Contains(rulesets.Names(), node.Name.Key) {
		return host.FileUnit(beside(node.Name))
	}
	return host.Unit{Name: node.Name.Key}
}

func (s *Session) loadRules(node *lang.Rules) error {
	unit := rulesetUnit(node)
	if s.engine == nil {
		return locate(s.load(unit, nil), node.Name.Span)
	}
	if current := s.engine.Program().Units[0]; !sameUnit(current, unit) {
		return fault(node.Name.Span, "this encounter is already played by the rules `%s`",
			"diese Begegnung wird schon nach den Regeln `%s` gespielt", current.Name)
	}
	return nil
}

func (s *Session) loadMod(node *lang.Mod) error {
	unit := host.FileUnit(beside(node.Path))
	if slices.ContainsFunc(s.mods, func(loaded host.Unit) bool { return sameUnit(loaded, unit) }) {
		return nil
	}
	if s.state.Count() > len(s.engine.Schema.Items.All) {
		return fault(node.Path.Span, "a mod comes after `rules`, before all declarations", "ein Mod steht nach `regeln`, vor allen Deklarationen")
	}
	_, _ = s.oddsReading() // odds that wait to be solved need the rules that they stood under
	return locate(s.load(s.engine.Program().Units[0], append(slices.Clip(s.mods), unit)), node.Path.Span)
}

// load starts afresh with a ruleset, the script's mods, and then those of the options.
func (s *Session) load(ruleset host.Unit, mods []host.Unit) error {
	units := append([]host.Unit{ruleset}, mods...)
	for _, path := range s.options.Mods {
		unit := host.FileUnit(path)
		if !slices.ContainsFunc(units, func(other host.Unit) bool { return sameUnit(other, unit) }) {
			units = append(units, unit)
		}
	}
	s.effort.add(1, priceOfLoading)
	program, err := host.Compile(units)
	if err != nil {
		return err
	}
	if err := s.start(program); err != nil {
		return err
	}
	s.mods, s.state.Record.Trace = mods, 0
	if err := s.furnish(); err != nil {
		return err
	}
	return s.applyOptionSettings()
}

// start gives the session an engine of its own for a program.
func (s *Session) start(program *host.Program) error {
	printLine := s.options.OnPrint
	if printLine == nil {
		printLine = func(string) {}
	}
	h, err := host.Load(program, s.state, printLine)
	if err != nil {
		return err
	}
	h.Listen(s.hear)
	h.SetInterrupt(func() error { return s.ctx.Err() })
	s.use(engine.New(h, director{s}))
	return nil
}

// use plays on with an engine, or with none.
func (s *Session) use(e *engine.Engine) {
	s.engine = e
	clear(s.bound)
	if e == nil {
		return
	}
	switch {
	case s.options.Players != nil:
		e.Dice, s.dice = taping{Source: &s.log, session: s}, &s.log.Source
	case s.options.Record:
		e.Dice, s.dice = &s.log, &s.log.Source
	default:
		e.Dice, s.dice = s.log.Source, &e.Dice
	}
}

// furnish declares the ruleset's own items.
func (s *Session) furnish() error {
	if err := s.engine.Furnish(); err != nil {
		return err
	}
	for id := value.ID(1); int(id) <= s.state.Count(); id++ {
		if err := s.prepare(id); err != nil {
			return err
		}
	}
	return nil
}
