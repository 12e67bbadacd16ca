package inspect

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/moves"
	"github.com/holmgang/holmgang/runtime/internal/reference"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/runtime/internal/wording"
)

// Actions answers what follows the word `actions`: [all] [NAME [TARGET]]. Without that word, it is short if asked to be.
func (in *Inspector) Actions(about lang.Phrase, short bool) (articles []reference.Article, err error) {
	err = in.Try(func() error {
		named, all, err := in.readRequest(about)
		if err != nil {
			return err
		}
		actor, targets, err := in.actorAndTargets(named)
		if err == nil {
			articles, err = in.actionsOf(actor, targets, all || !short)
		}
		return err
	})
	return articles, diag.NotRefused(diag.Locate(err, about.Span))
}

// readRequest works out a phrase of at most two combatants. The word `all` may stand anywhere in it, unless it names something.
func (in *Inspector) readRequest(phrase lang.Phrase) (named []value.Value, all bool, err error) {
	for !phrase.Empty() {
		if word, rest, ok := phrase.Name(); ok && lang.Means(word, "all") && in.State.Lookup(word.Key).Name == "" {
			all, phrase = true, rest
			continue
		}
		if len(named) == 2 {
			return nil, false, lang.Errorf(phrase.Head(), "this is too much; write: actions [all] [NAME [TARGET]]", "das ist zu viel; schreibe: aktionen [alle] [NAME [ZIEL]]")
		}
		expr, rest, err := phrase.Operand()
		if err != nil {
			return nil, false, err
		}
		id, err := in.eval.Combatant(expr)
		if err != nil {
			return nil, false, err
		}
		named, phrase = append(named, in.State.Ref(id)), rest
		in.eval.Scope.Self = named[0].ID()
	}
	return named, all, nil
}

func (in *Inspector) actorAndTargets(named []value.Value) (actor value.ID, targets []value.Value, err error) {
	switch len(named) {
	case 2:
		return named[0].ID(), named[1:], nil
	case 1:
		actor = named[0].ID()
	default:
		if actor = in.skipToNextLine(); actor == 0 {
			return 0, nil, message.New("nobody is about to act; name someone: actions NAME", "niemand ist gleich am Zug; nenne jemanden: aktionen NAME")
		}
	}
	targets, err = moves.Targets(in.Game, actor)
	return actor, targets, err
}

func (in *Inspector) actionsOf(actor value.ID, targets []value.Value, all bool) ([]reference.Article, error) {
	name := in.State.Entity(actor).Name
	if err := in.Engine.GiveTurn(actor); err != nil {
		return nil, err
	}
	if in.State.Entity(actor).Is(schema.CannotAct) {
		return []reference.Article{{Title: message.New("%s cannot act", "%s kann nicht handeln", name), Entries: in.conditionEntries(actor)}}, nil
	}
	found, err := moves.List(in.Game, actor, targets)
	if err != nil {
		return nil, err
	}
	var open []offer
	closed := reference.Article{Title: message.New("Not now", "Jetzt nicht")}
	for _, move := range found {
		entry, err := in.entryOf(actor, move)
		switch {
		case err != nil:
			return nil, err
		case move.Open():
			open = append(open, offer{move, entry})
		case all:
			closed.Entries = addRefused(closed.Entries, move.Action, entry)
		}
	}
	slices.SortStableFunc(open, func(a, b offer) int { return a.rank() - b.rank() })
	may := reference.Article{Title: message.New("%s may", "%s kann", name), Sort: message.New("chance of success, mean damage, cost", "Erfolgschance, mittlerer Schaden, Kosten")}
	if !all {
		may.Sort = message.New("%s; `actions all` has more", "%s; mehr zeigt `aktionen alle`", may.Sort)
		may.Entries = abridge(open)
		return []reference.Article{may}, nil
	}
	for _, each := range open {
		may.Entries = append(may.Entries, each.Entry)
	}
	return slices.DeleteFunc([]reference.Article{may, closed}, func(article reference.Article) bool { return article.Entries == nil }), nil
}

// entryOf words a move: with its cost and its figures, or with why it cannot be made or judged.
func (in *Inspector) entryOf(actor value.ID, move moves.Move) (reference.Entry, error) {
	entry := reference.Entry{Term: in.lineOf(move)}
	switch {
	case move.Refusal != nil:
		entry.Text = move.Refusal.Message
	case move.Lacks == nil:
		return in.withFigures(entry, actor, move.Record)
	case moves.OwnGear(move.Lacks) != nil:
		entry.Text = message.New("%s has no %s.", "%s hat nichts dabei, was als %s dient.", in.State.Entity(actor).Name, wording.Noun(&moves.OwnGear(move.Lacks).Word))
	case move.Lacks.TakesCombatant():
		entry.Text = message.New("No enemy is left; name a target", "Kein Gegner ist übrig; nenne ein Ziel")
	default:
		entry.Text = move.Action.Help
	}
	return entry, nil
}

// lineOf writes a move as a script would, with a placeholder for each argument that it lacks.
func (in *Inspector) lineOf(move moves.Move) message.Text {
	words := []message.Text{move.Action.Typed()}
	for _, param := range move.Action.Params() {
		given, isOption := move.Record.Get(param.Name), move.Action.HasOption(param)
		switch {
		case !given.IsNone():
			if isOption {
				words = append(words, param.Typed())
			}
			words = append(words, message.Verbatim(lang.QuoteName(in.State.Entity(value.AsList(given)[0].ID()).Name)))
		case !isOption && !param.Optional:
			words = append(words, param.Placeholder())
		}
	}
	return message.Join(words, message.Verbatim(" "))
}

func (in *Inspector) withFigures(entry reference.Entry, actor value.ID, action value.Value) (reference.Entry, error) {
	cost, err := in.Host.Rules.Consult(in.Schema.Rule("action_cost"), in.State.Ref(actor), action)
	if err != nil {
		return entry, err
	}
	entry.Text = in.Narrator.Word(cost)
	line := Line{Actor: actor, Actions: func() ([]value.Value, error) { return []value.Value{action}, nil }}
	// A line that fails on the lowest dice may do on others.
	tried, _ := in.TryLine(line)
	if entry.Figure, err = in.chanceOf(line, action, tried); err != nil {
		return entry, err
	}
	if friends := in.friendsAmong(tried.Catches, actor); friends != "" {
		caught := message.New("catches %s", "erfasst %s", friends)
		entry.Text = message.Join(slices.DeleteFunc([]message.Text{entry.Text, caught}, message.Text.IsZero), message.Verbatim("; "))
	}
	// A line that fails after its success is sure has no mean, and is still on offer.
	if damage, estimated, err := in.odds.MeanDamage(actor, []value.Value{action}); err == nil && damage > 0 {
		entry.Second = meanDamage(damage, estimated)
	}
	return entry, in.Budget.Context.Err()
}

// chanceOf words a line's chance, if it has one. Unlike Chance, it also finds a roll that the lowest dice do not come to.
func (in *Inspector) chanceOf(line Line, action value.Value, tried Trial) (figure message.Text, err error) {
	chance, estimated, known := in.Chance(line, tried)
	if !known && !in.isVictim(line, tried) {
		chance, estimated, known, err = in.odds.ChanceOfSuccess(line.Actor, []value.Value{action}, false)
	}
	if known {
		figure = Percent(chance, estimated)
	}
	return figure, err
}

// friendsAmong lists those of some names who are on an actor's side.
func (in *Inspector) friendsAmong(names []string, actor value.ID) string {
	var friends []string
	for _, id := range in.State.Members(in.State.Entity(actor).Side) {
		if name := in.State.Entity(id).Name; slices.Contains(names, name) {
			friends = append(friends, name)
		}
	}
	return strings.Join(friends, ", ")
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
		*term = joinTerms(*term, declared.Typed())
	}
	return entries
}

// Percent rounds, but never to a certainty that is none, and marks an estimate.
func Percent(chance float64, estimated bool) message.Text {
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

// meanDamage has one decimal, but never rounds some damage to none, and marks an estimate.
func meanDamage(mean float64, estimated bool) message.Text {
	number := strconv.FormatFloat(max(mean, 0.1), 'f', 1, 64)
	text := message.Text{En: number, De: strings.Replace(number, ".", ",", 1)}
	if estimated {
		return message.New("about %s", "etwa %s", text)
	}
	return text
}
