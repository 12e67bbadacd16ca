package lang_test

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/holmgang/holmgang/lang"
)

func TestFold(t *testing.T) {
	for name, want := range map[string]string{
		"Guard_1": "guard_1", "GRÖẞE": "groesse", "Ba\u0308r": "baer", "Οδυσσεύς": "οδυσσεύσ", "Haupt\u00admann": "hauptmann",
	} {
		if got := lang.Fold(name); got != want {
			t.Errorf("Fold(%q) = %q, want %q", name, got, want)
		}
	}
}

func TestSuggest(t *testing.T) {
	candidates := []string{"attack", "hp", "Gardist", "Kämpfer"}
	for word, want := range map[string]string{
		"atack": "did you mean `attack`?", "ph": "did you mean `hp`?", "GARDSIT": "did you mean `Gardist`?",
		"kampfer": "did you mean `Kämpfer`?", "ac": "", "banana": "", "": "",
	} {
		if got := lang.Suggest(word, candidates).En; got != want {
			t.Errorf("Suggest(%q) = %q, want %q", word, got, want)
		}
	}
}

func TestQuoteName(t *testing.T) {
	for name, want := range map[string]string{
		"Bär": "Bär", "Wolf": "Wolf", "W1": `"W1"`, "Start": `"Start"`, "und": `"und"`, "Hill Giant": `"Hill Giant"`,
		"2nd": `"2nd"`, "d6x3": `"d6x3"`, "M": `"M"`,
	} {
		if got := lang.QuoteName(name); got != want {
			t.Errorf("QuoteName(%q) = %s, want %s", name, got, want)
		}
	}
}

func TestQuotedTextReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringOf(rapid.OneOf(rapid.Rune(), rapid.RuneFrom([]rune("\\\"{}nu\n\r\t“#")))).Draw(t, "text")
		expr, err := lang.ParseExpr(source(lang.QuoteText(text)))
		if quote, ok := expr.(*lang.Quote); !ok || quote.Name.Text != text {
			t.Fatalf("%s reads back as %s, %v", lang.QuoteText(text), show(expr), err)
		}
	})
}

func TestKeywords(t *testing.T) {
	name := func(text string) lang.Name { return lang.Name{Text: text, Key: lang.Fold(text)} }
	for text, want := range map[string]bool{
		"Start": true, "und": true, "self": true, "Kämpfer": true,
		"sum": false, "count": false, "max": false, "Sage": false, "Held": false, "Gegner": false, "waffe": false,
	} {
		if got := lang.Reserved(name(text)); got != want {
			t.Errorf("Reserved(%s) = %v", text, got)
		}
	}
	quoted := lang.Name{Text: "like", Key: "like", Quoted: true}
	if !lang.Means(name("Wie"), "like") || lang.Means(name("wie"), "to") || lang.Means(quoted, "like") {
		t.Error("only the bare words like and wie mean like")
	}
}
