package settings_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/settings"
)

func TestParseOne(t *testing.T) {
	for text, want := range map[string]string{
		"Level=3":              "level = 3",
		" level = 1d6 + 1":     "level = 1d6 + 1",
		"Orc.HP=9":             "orc hp = 9",
		"Hill Giant.hp=1.5":    "hill giant hp = 1.5",
		`"Dr. No".side=a == b`: "dr. no side = a == b",
		"level":                "not `level`",
		"=3":                   "not `=3`",
		"1+1=3":                "not `1+1=3`",
		"level=3 +":            "--set:1:",
	} {
		one, err := settings.ParseOne(text, "--set")
		if err != nil {
			if !strings.Contains(err.Error(), want) {
				t.Errorf("%s: got %v, want %s", text, err, want)
			}
			continue
		}
		got := one.Name.Key
		if one.Field != nil {
			got += " " + one.Field.Name.Key
		}
		if got += " = " + strings.TrimSpace(one.Text()); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestTwoValuesForOneThing(t *testing.T) {
	const vs = settings.VariantFlag
	for _, c := range []struct {
		first, second, firstFlag, secondFlag string
		said                                 string
		inForce                              int
	}{
		{"a=1", "b=2", "", "", "", 2},
		{"a.x=1", "a.y=2", "", "", "", 2},
		{"a=1d6", "A = +1D6", "", "", "", 2},
		{"a=1", "A=2", "", "", "Warning: `--set A=2` replaces `--set a=1`.", 1},
		{`a="x y"`, `a="xy"`, "", "", "replaces", 1},
		{"a=1", "a=2", "", vs, "", 1},
		{"a=1", "a=2", vs, vs, "`--vs a=1` and `--vs a=2` give one thing two values", 2},
	} {
		texts, said := []string{c.first, c.second}, ""
		list, err := settings.Parse(texts, map[string]string{c.first: c.firstFlag, c.second: c.secondFlag}, func(err error) { said += err.Error() })
		if err != nil {
			said += err.Error()
		}
		if !strings.Contains(said, c.said) || (said == "") != (c.said == "") || !slices.Equal(list.InForce(texts), texts[2-c.inForce:]) {
			t.Errorf("%q: said %q, in force %q", texts, said, list.InForce(texts))
		}
	}
}

func TestTheLastWinsAndTheRestIsUnused(t *testing.T) {
	list, err := settings.Parse([]string{"a=1", "a=2", "a.x=3"}, nil, nil)
	if err != nil {
		t.Fatal(err)
	}
	untouched := list.Clone()
	if got := list.ForParam(lang.Name{Key: "a"}).Text(); got != "2" || list.Unused().Text() != "3" {
		t.Errorf("took %s, and left %s", got, list.Unused().Text())
	}
	if len(list.TakeFields("a")) != 1 || list.Unused() != nil || untouched.Unused().Text() != "1" {
		t.Error("all must be used now, but none of the clone's")
	}
}

func TestOneFieldInTwoLanguagesIsOneThing(t *testing.T) {
	kind, warnings := &schema.Kind{}, 0
	list, _ := settings.Parse([]string{"Orc.hp=1", "Orc.lp=2"}, nil, func(error) { warnings++ })
	if err := kind.Fields.Add(&schema.Field{Word: schema.Word{Name: "hp", German: []string{"lp"}}}); err != nil {
		t.Fatal(err)
	}
	if found, err := list.ForFields("orc", kind); len(found) != 2 || err != nil || warnings != 1 {
		t.Errorf("found %d with %d warnings (%v)", len(found), warnings, err)
	}
}

func TestIsForMember(t *testing.T) {
	for text, want := range map[string]bool{"Orc.hp=1": true, "Orc12.hp=1": true, "Orca.hp=1": false, "Orc1=1": false, "Or.hp=1": false} {
		if one, err := settings.ParseOne(text, "--set"); err != nil || one.IsForMember("orc") != want {
			t.Errorf("%s: want %v (%v)", text, want, err)
		}
	}
}
