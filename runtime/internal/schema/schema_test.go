package schema_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func TestATableFindsAWordByAnyOfItsNames(t *testing.T) {
	var table schema.Table[*schema.Word]
	armour := &schema.Word{Name: "armor", German: []string{"rüstung"}}
	must(t, table.Add(&schema.Word{Name: "secret", Internal: true}), table.Add(armour), table.Alias("armor", "AC"))
	for word, want := range map[string]bool{"armor": true, "Armour": true, "RUESTUNG": true, "ac": true, "arm": false, "secret": false} {
		if found, ok := table.Find(lang.Fold(word)); ok != want || ok && found != armour {
			t.Errorf("%s: found %v", word, found)
		}
	}
	if _, ok := table.Named("secret"); !ok || armour.Index != 1 || !slices.Equal(table.Spellings(), []string{"armor", "AC", "rüstung"}) {
		t.Errorf("Lua must see what scripts do not; they see %q", table.Spellings())
	}
	_, slip := table.Need("armr")
	for want, err := range map[string]error{
		"`armor` is already declared":                  table.Add(&schema.Word{Name: "armor"}),
		"`armour` would mean both `armor` and `plate`": table.Add(&schema.Word{Name: "plate", Aliases: []string{"armour"}}),
		"did you mean `armor`":                         slip,
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAConditionImpliesAllThatFollowsEvenInACircle(t *testing.T) {
	var s schema.Schema
	for _, each := range [][]string{{"dead", "down"}, {"down", "prone"}, {"prone", "down"}, {"odd", "unheard"}} {
		must(t, s.Conditions.Add(&schema.Condition{Word: schema.Word{Name: each[0]}, Implies: each[1:]}))
	}
	for i, want := range [][]int{{0, 1, 2}, {1, 2}, {1, 2}} {
		must(t, s.Close(s.Conditions.All[i]))
		if got := slices.Collect(s.Conditions.All[i].Closure.All()); !slices.Equal(got, want) {
			t.Errorf("condition %d implies %v, want %v", i, got, want)
		}
	}
	if s.Close(s.Conditions.All[3]) == nil {
		t.Error("a condition implies one that is not declared")
	}
}

func TestSetsOfConditionsSpanTheirWords(t *testing.T) {
	var some, others schema.Conditions
	some.Add(0)
	some.Add(64)
	others.Add(63)
	others.Add(schema.MaxConditions - 1)
	rest := some
	rest.AddAll(others)
	if rest = rest.Without(some); !slices.Equal(slices.Collect(rest.All()), []int{63, schema.MaxConditions - 1}) || some.Has(63) || !some.Has(64) {
		t.Errorf("%x without %x", rest, some)
	}
}

// typeOf reads forms with | between them, and ... for a list. The schema has the kind weapon and the set size.
func typeOf(t *testing.T, text string) (*schema.Schema, schema.Type) {
	s, size := &schema.Schema{}, &schema.Set{Word: schema.Word{Name: "size"}}
	must(t, s.Kinds.Add(&schema.Kind{Word: schema.Word{Name: "weapon", German: []string{"waffe"}}}), s.Sets.Add(size),
		size.Words.Add(&schema.Word{Name: "small"}), size.Words.Add(&schema.Word{Name: "large", German: []string{"groß"}}))
	names, list := strings.CutSuffix(text, "...")
	typ := schema.Type{Names: strings.Split(names, "|"), List: list}
	must(t, s.Resolve(&typ))
	return s, typ
}

func TestFit(t *testing.T) {
	one, text, sword := value.OfInt(1), value.OfText, value.OfEntity(1, 0)
	list := func(items ...value.Value) value.Value { return value.OfList(items) }
	for _, c := range []struct {
		typ         string
		given, want value.Value
		fits        bool
	}{
		{"integer", one, one, true},
		{"integer", value.Value{}, value.Value{}, true},
		{typ: "integer", given: value.OfFloat(1.5)},
		{typ: "flag", given: one},
		{"size", text("GROSS"), text("large"), true},
		{typ: "size", given: text("huge")},
		{"integer|size", text("Small"), text("small"), true},
		{"weapon", sword, sword, true},
		{typ: "weapon", given: value.OfEntity(1, 1)},
		{"integer...", one, list(one), true},
		{"integer...", value.Value{}, list(), true},
		{typ: "integer...", given: list(one, value.Value{})},
		{typ: "integer...", given: list(list(one))},
		{typ: "dice", given: text("d6 +")},
	} {
		s, typ := typeOf(t, c.typ)
		if got, fits := s.Fit(&typ, c.given); fits != c.fits || fits && !value.Equal(got, c.want) {
			t.Errorf("%s and %v: got %v, %v", c.typ, c.given, got, fits)
		}
	}
}

func TestParseFormula(t *testing.T) {
	for text, want := range map[string]string{
		"2W6+3": "2d6 + 3", "d6 + str": "`str` is not dice", "d6 +": "`d6 +` is not dice: ", strings.Repeat("1+", 100) + "1": "dice that Lua gives as text have at most 200",
	} {
		formula, err := schema.ParseFormula(text)
		if err == nil && formula.String() != want || err != nil && !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s: got %v, %v", text, formula, err)
		}
	}
}

func TestUsage(t *testing.T) {
	param := func(name, forms string, optional bool) *schema.Param {
		_, typ := typeOf(t, forms)
		return &schema.Param{Word: schema.Word{Name: name}, Type: typ, Optional: optional}
	}
	action := schema.Action{Word: schema.Word{Name: "throw", German: []string{"wirf"}}, Args: []*schema.Param{param("cell", "point...", false), param("how", "size", true)}}
	must(t, action.Options.Add(param("with", "weapon", false)), action.Options.Add(param("hard", "flag", false)))
	if got := action.Usage(); got.En != "throw CELL... [small|large] [with WEAPON] [hard]" || got.De != "wirf CELL... [small|groß] [with WAFFE] [hard]" {
		t.Errorf("%q and %q", got.En, got.De)
	}
}
