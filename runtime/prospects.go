package runtime

import (
	"errors"
	"math"
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/engine"
	"github.com/holmgang/holmgang/runtime/internal/host"
	"github.com/holmgang/holmgang/runtime/internal/reference"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/runtime/internal/wording"
)

// Actions answers what follows the word `actions`: [NAME [TARGET]]. Its articles list what the combatant
// could do if its turn began now, with the cost and the chance of success, and what it could not, with the reason.
// The combatant is by default the one whose line comes next, and the target its nearest enemy.
func (s *Session) Actions(about lang.Phrase) ([]Article, error) {
	if s.engine == nil {
		return nil, needRules(about.Span)
	}
	var articles []Article
	err := s.look(func() error {
		p, err := s.prospector(about)
		if err == nil {
			articles, err = p.articles()
		}
		return err
	})
	return articles, notRefused(locate(err, about.Span))
}

// prospector tries each action for one actor.
type prospector struct {
	*Session
	actor value.ID
	// targets are tried in turn until an action is allowed. All but the first are friends.
	targets []value.Value
}

func (s *Session) prospector(about lang.Phrase) (*prospector, error) {
	named, err := s.combatantsIn(about, 2)
	if err != nil {
		return nil, err
	}
	if len(named) == 0 {
		next := s.skipToNextLine()
		if next == 0 {
			return nil, message.New("nobody is about to act; name someone: actions NAME", "niemand ist gleich am Zug; nenne jemanden: aktionen NAME")
		}
		named = []value.Value{s.state.Ref(next)}
	}
	p := &prospector{Session: s, actor: named[0].ID(), targets: named[1:]}
	if len(p.targets) > 0 {
		return p, nil
	}
	for _, query := range []host.Query{
		{Side: host.Enemy, Without: schema.CannotFight, Order: host.Nearest},
		{Side: host.Friend, Without: schema.GetsNoTurns, Order: host.Weakest},
	} {
		found, err := s.engine.Find(p.actor, &query)
		if err != nil || len(found) == 0 {
			return p, err
		}
		p.targets = append(p.targets, found[0])
	}
	return p, nil
}

// combatantsIn works out a phrase of at most so many combatants.
func (s *Session) combatantsIn(phrase lang.Phrase, most int) ([]value.Value, error) {
	var named []value.Value
	for !phrase.Empty() {
		if len(named) == most {
			return nil, fault(phrase.Head(), "this is too much; write: actions [NAME [TARGET]]", "das ist zu viel; schreibe: aktionen [NAME [ZIEL]]")
		}
		expr, rest, err := phrase.Operand()
		if err != nil {
			return nil, err
		}
		id, err := s.evalCombatant(expr)
		if err != nil {
			return nil, err
		}
		named, phrase = append(named, s.state.Ref(id)), rest
		s.scope.self = named[0].ID()
	}
	return named, nil
}

func (p *prospector) articles() ([]Article, error) {
	name := p.state.Entity(p.actor).Name
	if !p.engine.Waiting() || p.state.Turn.Actor != p.actor {
		if err := p.engine.BeginTurn(p.actor); err != nil {
			return nil, err
		}
	}
	if p.state.Entity(p.actor).Is(schema.CannotAct) {
		return []Article{{Title: message.New("%s cannot act", "%s kann nicht handeln", name), Entries: p.conditionEntries(p.actor)}}, nil
	}
	open := Article{Title: message.New("%s may", "%s kann", name), Sort: message.New("with the chance of success, and the cost", "mit Erfolgschance und Kosten")}
	closed := Article{Title: message.New("Not now", "Jetzt nicht")}
	for _, declared := range p.engine.Schema.Actions.All {
		allowed, refused, err := p.weigh(declared)
		if err != nil {
			return nil, err
		}
		open.Entries = append(open.Entries, allowed...)
		for _, entry := range refused {
			closed.Entries = addRefused(closed.Entries, declared, entry)
		}
	}
	hasOdds := func(entry reference.Entry) int { return min(len(entry.Figure.En), 1) }
	slices.SortStableFunc(open.Entries, func(a, b reference.Entry) int { return hasOdds(b) - hasOdds(a) })
	return slices.DeleteFunc([]Article{open, closed}, func(article Article) bool { return article.Entries == nil }), nil
}

// weigh tries an action with each piece of gear that matters to it, and without any if none will do.
func (p *prospector) weigh(declared *schema.Action) (allowed, refused []reference.Entry, err error) {
	param, gear := p.gearFor(declared)
	for _, piece := range gear {
		entry, ok, err := p.try(p.versions(declared, param, piece))
		switch {
		case err != nil:
			return nil, nil, err
		case ok:
			allowed = append(allowed, entry)
		default:
			refused = append(refused, entry)
		}
	}
	if allowed != nil {
		return allowed, refused, nil
	}
	bare, ok, err := p.try(p.versions(declared, nil, value.Value{}))
	if ok {
		return []reference.Entry{bare}, nil, err
	}
	if refused == nil {
		refused = []reference.Entry{bare}
	}
	return nil, refused, err
}

// addRefused gives each reason one entry. One that is shared names the actions without their arguments.
func addRefused(entries []reference.Entry, declared *schema.Action, refused reference.Entry) []reference.Entry {
	i := slices.IndexFunc(entries, func(other reference.Entry) bool { return other.Text == refused.Text })
	if i < 0 {
		return append(entries, refused)
	}
	term := &entries[i].Term
	if !strings.Contains(term.En, ", ") {
		term.En, _, _ = strings.Cut(term.En, " ")
		term.De, _, _ = strings.Cut(term.De, " ")
	}
	if !slices.Contains(strings.Split(term.En, ", "), declared.Name) {
		*term = message.New("%s, %s", "%s, %s", *term, declared.Typed())
	}
	return entries
}

// try takes the first of an action's versions that the rules allow, or else tells why they refuse the first.
func (p *prospector) try(versions []sketch) (entry reference.Entry, allowed bool, err error) {
	for i, version := range versions {
		if version.lacks != nil {
			entry, allowed = p.unjudged(version)
			return entry, allowed, nil
		}
		var refused *engine.Refusal
		if err := p.judge(version); !errors.As(err, &refused) {
			if err != nil {
				return entry, false, err
			}
			entry, err = p.appraise(version)
			return entry, true, err
		}
		if i == 0 {
			entry = reference.Entry{Term: version.line, Text: refused.Message}
		}
	}
	return entry, false, nil
}

// unjudged describes an action that lacks an argument: one that the player can give, unless it is gear or a target.
func (p *prospector) unjudged(version sketch) (entry reference.Entry, allowed bool) {
	entry = reference.Entry{Term: version.line}
	switch gear := ownGear(version.lacks); {
	case gear != nil:
		entry.Text = message.New("%s has no %s.", "%s hat nichts dafür (%s).", p.state.Entity(p.actor).Name, wording.Noun(&gear.Word))
	case takesCombatant(version.lacks):
		entry.Text = message.New("No enemy is left; name a target", "Kein Gegner ist übrig; nenne ein Ziel")
	default:
		entry.Text, allowed = version.declared.Help, true
	}
	return entry, allowed
}

func (p *prospector) judge(version sketch) error {
	action := version.action()
	err := p.engine.Begin(p.actor, []value.Value{action}, false)
	if err == nil {
		err = p.engine.Allowed(p.state.Ref(p.actor), version.declared, action)
	}
	p.engine.Finish()
	return err
}

func (p *prospector) appraise(version sketch) (reference.Entry, error) {
	entry := reference.Entry{Term: version.line}
	cost, err := p.engine.Consult(p.engine.Rule("action_cost"), p.state.Ref(p.actor), version.action())
	if err != nil {
		return entry, err
	}
	entry.Text = p.engine.Word(cost)
	chance, estimated, rolls, err := p.chanceOfSuccess(p.actor, []value.Value{version.action()})
	if rolls && err == nil {
		entry.Figure = percent(chance, estimated)
	}
	return entry, err
}

// percent rounds, but never to a certainty that is none, and marks an estimate.
func percent(chance float64, estimated bool) message.Text {
	const negligible = 1e-12
	rounded := math.Round(100 * chance)
	if chance > negligible && chance < 1-negligible {
		rounded = min(max(rounded, 1), 99)
	}
	if estimated {
		return message.New("about %.0f%%", "etwa %.0f %%", rounded)
	}
	return message.New("%.0f%%", "%.0f %%", rounded)
}
