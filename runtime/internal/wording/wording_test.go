package wording_test

import (
	"errors"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/event"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/wording"
	"github.com/holmgang/holmgang/stdlib/modifiers"
)

// narrate words an event by a text, which serves for both languages.
func narrate(t *testing.T, text, why string, language message.Language) wording.Narration {
	declared := &schema.Schema{Mods: []*schema.Mod{{ModCredit: schema.ModCredit{Source: "house"}}}, Texts: map[string]schema.Wording{
		"hit": {Text: message.Verbatim(text), Why: message.Verbatim(why)},
		"far": {Text: message.New("{n} too far", "{n} zu weit")},
	}}
	if err := errors.Join(
		declared.Conditions.Add(&schema.Condition{Word: schema.Word{Name: "flat_footed", German: []string{"überrascht"}}}),
		declared.Rules.Add(&schema.Rule{Word: schema.Word{Name: "strike"}}),
		declared.Rules.Add(&schema.Rule{Word: schema.Word{Name: "cover"}, Versions: []schema.Code{{Source: "game"}, {Source: "house"}}}),
	); err != nil {
		t.Fatal(err)
	}
	return wording.Narrate(declared, event.Event{
		Type: "hit", Rule: "strike", Consulted: []string{"strike", "cover"},
		Rolls: []event.Roll{{Purpose: "attack", Shown: "[14]"}}, Earlier: []event.Roll{{Purpose: "luck", Shown: "[1]"}, {Purpose: "luck", Shown: "[2]"}},
		Fields: map[string]any{
			"who": event.Name("Two\tLines\n{one}"), "one": int64(1), "less": int64(-2), "no": false, "empty": []any{},
			"state": "flat_footed", "list": []any{true, event.Point{X: 1, Y: 2}}, "dice": event.Formula("2d6[d4] + d8"),
			"reason": event.Message{Key: "far", Fields: map[string]any{"n": int64(5)}}, "quick": event.Message{Key: "no_text", Fields: map[string]any{"n": int64(5)}},
			"bonus": event.Sum{Total: 1, Parts: modifiers.Sum{{Amount: 3, Label: "luck", Type: "t", Source: "house"}, {Amount: 1, Label: "charm", Type: "t"}, {Amount: -2, Label: "flat_footed"}}},
		},
	}, language)
}

func TestPlaceholders(t *testing.T) {
	for _, c := range []struct{ text, english, german string }{
		{"{who}{missing}!", "Two Lines {one}!", ""},
		{"{one:+} {less:+} {less:add}", "+1 -2 - 2", ""},
		{"{one|die|dice} {less|die|dice}", "die dice", ""},
		{"{one?a {less?{less}|c}|b} {no?a|b} {empty?a|b} {missing?a}", "a -2 b b ", ""},
		{"{one} {open", "1 {open", ""},
		{"{list}", "true, (1, 2)", "wahr, (1, 2)"},
		{"{dice}", "2d6[d4] + d8", "2W6[d4] + W8"},
		{"{state:word}, so {state:word}", "Flat footed, so flat footed", "Überrascht, so überrascht"},
		{"{reason}; {quick}", "5 too far; no text: n 5", "5 zu weit; no text: n 5"},
		{"{bonus:sum}", "1 = luck 3 - 2 flat footed", "1 = luck 3 - 2 überrascht"},
		{"{attack:dice} {luck:dice}", "[14] [2]", ""},
	} {
		if c.german == "" {
			c.german = c.english
		}
		for language, want := range map[message.Language]string{message.English: c.english, message.German: c.german} {
			if got := narrate(t, c.text, "", language).Sentence; got != want {
				t.Errorf("%s: got %q, want %q", c.text, got, want)
			}
		}
	}
}

func TestANarrationExplainsItself(t *testing.T) {
	want := wording.Narration{
		Sentence: "It hits", Figures: "+1",
		Why:   []string{"Bonus 1 = luck 3 (mod house) + 1 charm (does not stack: t) - 2 flat footed"},
		Rule:  []string{"It needs 1.", "Cover, z. B. Walls, counts.", "So does luck"},
		Named: "Rules: strike, cover (mod house)", Modded: true,
	}
	got := narrate(t, "It hits\t{bonus:+}", "It needs {one}. Cover, z. B. Walls, counts.\nSo does luck", message.English)
	got.Terms = nil // Why is made of them
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
