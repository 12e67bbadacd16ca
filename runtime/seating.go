package runtime

import (
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/state"
)

// seating is what `dice` and `control` have left to the players.
type seating struct {
	allDice           bool
	asked, controlled party
}

// party is combatants, groups and sides by name, so that it takes in those who join later.
type party []lang.Name

func (p party) includes(s *Session, who *state.Identity) bool {
	if who == nil || len(p) == 0 {
		return false
	}
	combatant := s.combatantNamed(who.Key)
	return combatant != nil && slices.ContainsFunc(p, func(name lang.Name) bool {
		meanings := s.state.Lookup(name.Key)
		return name.Key == who.Key || meanings.Side == combatant.Side+1 || slices.Contains(meanings.Group, combatant.ID)
	})
}

func (p party) join(separator string) string {
	names := make([]string, len(p))
	for i, name := range p {
		names[i] = lang.QuoteName(name.Text)
	}
	return strings.Join(names, separator)
}

func (t seating) throwsOwn(s *Session, roller *state.Identity) bool {
	return t.allDice || t.asked.includes(s, roller)
}

// lines are the statements that bring the seating about.
func (t seating) lines() []string {
	var lines []string
	if t.allDice || t.asked != nil {
		lines = append(lines, strings.TrimSpace("dice ask "+t.asked.join(" ")))
	}
	if t.controlled != nil {
		lines = append(lines, "control "+t.controlled.join(" "))
	}
	return lines
}

func (s *Session) controls(who *state.Identity) bool {
	return s.inEarnest() && s.seating.controlled.includes(s, who)
}

// leftToPlayer reports, and tells, that the waiting turn is not the tactics' to play.
func (s *Session) leftToPlayer() bool {
	if s.seating.controlled == nil || !s.controls(s.state.Entity(s.state.Turn.Actor).Identity) {
		return false
	}
	s.engine.Tell("your_turn", map[string]any{"combatant": s.engine.Export(s.state.Ref(s.state.Turn.Actor))})
	return true
}

// seat plays `dice` and `control`, which but for `dice used` mean nothing without players.
func (s *Session) seat(statement *lang.Statement, node *lang.Table) error {
	switch mode, rest, _ := node.Args.Name(); {
	case node.Keyword == "dice" && lang.Means(mode, "used"):
		return s.setUsedDice(statement, rest)
	case s.options.Players == nil:
		return nil
	case s.engine == nil:
		return needRules(statement.Bare)
	case node.Keyword == "dice":
		return s.seatDice(statement, node.Args)
	default:
		return s.seatControl(statement, node.Args)
	}
}

func (s *Session) seatDice(statement *lang.Statement, args lang.Phrase) error {
	mode, rest, _ := args.Name()
	switch {
	case lang.Means(mode, "auto") && rest.Empty():
		s.seating.allDice, s.seating.asked = false, nil
		s.engine.Tell("dice_auto", nil)
		return nil
	case lang.Means(mode, "ask"):
		asked, err := s.readParty(rest)
		if err == nil {
			s.seating.allDice, s.seating.asked = asked == nil, asked
			s.engine.Tell("dice_asked", asked.fields())
		}
		return err
	}
	err := fault(statement.Bare, "who throws the dice?", "wer wirft die Würfel?")
	err.Hint = message.New("Write `dice ask`, `dice ask NAME` or `dice auto`. For a single throw: `roll 2d6`.",
		"Schreibe `würfel fragen`, `würfel fragen NAME` oder `würfel automatisch`. Für einen einzelnen Wurf: `wirf 2W6`.")
	return err
}

func (s *Session) seatControl(statement *lang.Statement, args lang.Phrase) error {
	if args.Empty() {
		err := fault(statement.Bare, "whom do the players control?", "wen steuern die Spieler?")
		err.Hint = message.New("Name combatants or sides, or write `control none`.", "Nenne Kämpfer oder Seiten, oder schreibe `steuere niemand`.")
		return err
	}
	var controlled party
	if first, rest, _ := args.Name(); !lang.Means(first, "none") || !rest.Empty() {
		var err error
		if controlled, err = s.readParty(args); err != nil {
			return err
		}
	}
	s.seating.controlled = controlled
	s.engine.Tell("controlled", controlled.fields())
	return nil
}

func (p party) fields() map[string]any {
	if p == nil {
		return nil
	}
	return map[string]any{"names": p.join(", ")}
}

// readParty reads names. While no combatant is declared, it takes any on trust.
func (s *Session) readParty(args lang.Phrase) (party, error) {
	var names party
	for !args.Empty() {
		name, rest, ok := args.Name()
		if !ok {
			return nil, fault(args.Head(), "the name of a combatant or a side belongs here", "hierher gehört der Name eines Kämpfers oder einer Seite")
		}
		if len(s.state.Combatants) > 0 && !s.namesFighters(s.state.Lookup(name.Key)) {
			return nil, unknown(name, s.state.Names(s.namesFighters), "there is no combatant or side `%s`", "es gibt weder Kämpfer noch Seite `%s`", name.Text)
		}
		names, args = append(names, name), rest
	}
	return names, nil
}

func (s *Session) namesFighters(meanings state.Meanings) bool {
	return meanings.IsGroup || meanings.Side != 0 || s.state.Pick(meanings, (*state.Entity).IsCombatant) != nil
}
