package eval

import (
	"slices"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/host"
	"github.com/holmgang/holmgang/runtime/internal/resolve"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
	"github.com/holmgang/holmgang/stdlib/grid"
)

// word resolves a bare word where no type is expected.
func (e *Evaluator) word(node *lang.Word) (value.Value, error) {
	if node.Builtin != "" {
		return e.builtin(node)
	}
	if e.Scope.Offer != nil {
		if v, ok := e.Scope.Offer.Field(node.Key); ok {
			return fromLua(v), nil
		}
	}
	if v, ok := e.Names.Named(node.Key); ok {
		return v, nil
	}
	if _, ok := e.Schema.Combatant().Fields.Find(node.Key); ok && e.Scope.Tactic && e.Scope.It == 0 {
		return e.entityField(e.State.Ref(e.Scope.Self), node.Name)
	}
	switch {
	case e.Names.IsEveryone(node.Name):
		return e.all(&lang.All{Span: node.Span})
	case !e.Names.IsEncounter(node.Name):
		return value.Value{}, e.Names.UnknownWord(node.Name)
	case e.Schema.Encounter().IsNone():
		return value.Value{}, message.New("these rules give the fight no fields", "diese Regeln geben dem Kampf keine Felder")
	}
	return e.Schema.Encounter(), nil
}

func (e *Evaluator) builtin(node *lang.Word) (value.Value, error) {
	switch node.Builtin {
	case "true", "false":
		return value.OfTruth(node.Builtin == "true"), nil
	case "none":
		return value.Value{}, nil
	case "turn":
		if !e.State.Turn.Open {
			return value.Value{}, nil
		}
		return e.State.Ref(e.State.Turn.Actor), nil
	case "tick", "round":
		return value.OfInt(e.State.Now() + e.Scope.Ahead), e.Names.CheckClock(node.Builtin)
	case "over":
		over, _ := e.Engine.Outcome()
		return value.OfTruth(over), nil
	case "winner":
		if _, winner := e.Engine.Outcome(); winner != state.NoSide {
			return value.OfText(e.State.Sides[winner].Name), nil
		}
		return value.Value{}, nil
	case "last":
		return e.result(int64(len(e.State.Results())))
	case "odds":
		return value.Value{}, message.New("read odds.mean, odds.min or odds.max", "lies odds.mean, odds.min oder odds.max")
	default:
		return e.selectOne(node, nil)
	}
}

// Field reads X.field.
func (e *Evaluator) Field(node *lang.Field) (value.Value, error) {
	if word, ok := node.Of.(*lang.Word); ok && word.Builtin == "odds" {
		return e.readOdds(node.Name)
	}
	of, err := e.Owner(node.Of)
	if err != nil {
		return of, err
	}
	switch of.Kind {
	case value.Entity:
		return e.entityField(of, node.Name)
	case value.Record:
		if i := slices.IndexFunc(of.Keys(), func(key string) bool { return lang.Fold(key) == node.Name.Key }); i >= 0 && e.Scope.Offer != nil {
			return of.Items()[i], nil
		}
		field, err := resolve.Field(e.Schema.Result(), node.Name)
		if err != nil {
			return of, err
		}
		if v := of.Get(field.Name); !v.IsNone() {
			return v, nil
		}
		return field.Default, nil
	case value.Point:
		if at := of.Space().At; node.Name.Key == "x" {
			return value.OfInt(at.X), nil
		} else if node.Name.Key == "y" {
			return value.OfInt(at.Y), nil
		}
	}
	return of, lang.Errorf(node.Span, "%s has no field `%s`", "%s hat kein Feld `%s`", e.Show(of), node.Name.Text)
}

// Owner works out what stands before a dot, where a text is a name.
func (e *Evaluator) Owner(expr lang.Expr) (value.Value, error) {
	of, err := e.Eval(expr)
	if err != nil || of.Kind != value.Text {
		return of, err
	}
	name := lang.Name{Span: expr.Place(), Text: of.Text(), Key: lang.Fold(of.Text())}
	if named, ok := e.Names.Named(name.Key); ok && named.Kind == value.Entity {
		return named, nil
	}
	return of, e.Names.UnknownCombatant(name)
}

func (e *Evaluator) entityField(of value.Value, name lang.Name) (value.Value, error) {
	field, err := resolve.Field(e.Schema.Kinds.All[of.Tag], name)
	if err != nil {
		if name.Key == "name" {
			return value.OfText(e.State.Entity(of.ID()).Name), nil
		}
		return of, err
	}
	v, err := e.Host.Entities.Read(of.ID(), field)
	if err != nil {
		return v, err
	}
	if entity := e.State.Entity(of.ID()); entity.Template && field.Derive != nil && v.IsNone() {
		return v, lang.Errorf(name.Span, "`%s` is worked out for a combatant, and %s is a template",
			"`%s` wird für einen Kämpfer berechnet, und %s ist eine Vorlage", name.Text, entity.Name)
	}
	if v.Kind == value.Dice {
		if constant, ok := v.Formula().Constant(); ok {
			return value.OfRat(constant), nil
		}
	}
	return v.Unfloored(), nil
}

func (e *Evaluator) readOdds(name lang.Name) (value.Value, error) {
	odds, err := e.Odds()
	if err != nil {
		return odds, err
	}
	if odds.IsNone() {
		return odds, message.New("no `odds` line has been played yet", "es wurde noch keine `chancen`-Zeile gespielt")
	}
	key, err := oddsKey(name)
	if err == nil && e.Scope.Expecting && odds.Get("estimate").IsTrue() {
		err = message.New("these odds are an estimate, so nothing can be expected of them",
			"diese Chancen sind geschätzt, von ihnen lässt sich nichts erwarten")
	}
	if err == nil && odds.Get(key).IsNone() {
		err = message.New("the latest odds are not of numbers, so they have no `%s`",
			"die letzten Chancen gelten nicht für Zahlen, haben also kein `%s`", name.Text)
	}
	return odds.Get(key), err
}

func oddsKey(name lang.Name) (string, error) {
	keys := []string{"mean", "min", "max"}
	for _, key := range keys {
		if lang.Means(name, key) {
			return key, nil
		}
	}
	return "", diag.Unknown(name, keys, "odds have mean, min and max, but no `%s`",
		"Chancen haben mean, min und max, aber kein `%s`", name.Text)
}

func (e *Evaluator) is(node *lang.Is) (value.Value, error) {
	id, err := e.Combatant(node.Subject)
	if err != nil {
		return value.Value{}, e.explainIs(node, err)
	}
	what, err := e.Names.Condition(node.Condition)
	return value.OfTruth(err == nil && host.Bears(e.State.Entity(id), what) != node.Negated), err
}

// explainIs replaces the error of an `is` that asks about gear, as in `Orc.weapon is broken`.
func (e *Evaluator) explainIs(node *lang.Is, err error) error {
	if _, isField := node.Subject.(*lang.Field); !isField {
		return err
	}
	v, failed := e.Eval(node.Subject)
	if failed != nil || v.Kind != value.Entity {
		return err
	}
	return lang.Errorf(node.Subject.Place(), "`is` takes a combatant, but this is %s", "`ist` gilt für Kämpfer; das hier ist aber %s", e.Show(v)).
		WithHint(message.New("A flag is read as `%s.%s`.", "Ein Merkmal liest man als `%s.%s`.", node.Subject.Place().Excerpt(), node.Condition.Excerpt()))
}

func (e *Evaluator) call(node *lang.Call) (value.Value, error) {
	switch node.Function {
	case "distance":
		return e.distance(node.Args[0], node.Args[1])
	case "uses":
		return e.uses(node)
	case "standing", "count":
		return e.count(node)
	case "if":
		return e.conditional(node, e.Eval)
	case "result":
		n, err := e.Int(node.Args[0])
		if err != nil {
			return value.Value{}, err
		}
		return e.result(n)
	default:
		return e.operate(node)
	}
}

func (e *Evaluator) result(n int64) (value.Value, error) {
	results := e.State.ReadResults()
	if e.Scope.Unmade != nil && (len(results) == 0 || n > int64(len(results))) {
		*e.Scope.Unmade = true
		return value.OfRecord(nil, nil), nil
	}
	if len(results) == 0 {
		return value.Value{}, message.New("there is no result: the latest action line made no attack, manoeuvre or check",
			"es gibt kein Ergebnis: die letzte Handlungszeile enthielt weder Angriff noch Manöver oder Probe")
	}
	if n < 1 || n > int64(len(results)) {
		return value.Value{}, message.New("there is no result %d: the latest line has %d",
			"es gibt kein Ergebnis %d: die letzte Zeile hat %d", n, len(results))
	}
	return results[n-1], nil
}

// distance is 0 without a grid, where everyone can reach everyone.
func (e *Evaluator) distance(places ...lang.Expr) (value.Value, error) {
	var spaces [2]grid.Space
	placed := true
	for i, place := range places {
		if name, named := resolve.NameOf(place); !named || e.asked(place) || e.State.Lookup(name.Key).Variable.Kind == value.Point {
			v, err := e.Eval(place)
			spaces[i] = v.Space()
			if err != nil {
				return v, err
			} else if v.Kind == value.Point {
				continue
			}
		}
		id, err := e.Combatant(place)
		if err != nil {
			return value.Value{}, err
		}
		var here bool
		spaces[i], here = e.State.Entity(id).Space()
		placed = placed && here
	}
	if !placed {
		return value.OfInt(0), nil
	}
	return value.OfInt(int64(grid.Distance(spaces[0], spaces[1])) * e.Schema.Game.Cell), nil
}
