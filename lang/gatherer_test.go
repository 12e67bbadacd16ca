package lang

import (
	"strings"
	"testing"
)

func TestGathererAgreesWithIncomplete(t *testing.T) {
	for _, text := range []string{
		"say 1", "# {", `say "{"`, "save {x", "}", "if a {\n# }\nsay \"}\"\n\n}", "if a {\nif b {\n}\n} else {\n}",
		"A attack B and\n\nmove to (1,\n2)", "say [1\n, 2\n]", "roll (1\nsay 2", "combatant A { hp 1,\nside b }",
	} {
		var gathered Gatherer
		for line := range strings.SplitSeq(text, "\n") {
			if whole := gathered.Add(line); whole == Incomplete(gathered.Text()) {
				t.Errorf("after %q, whole is %v", gathered.Text(), whole)
			}
		}
	}
}

func TestAGatherersSourcesAreReadApart(t *testing.T) {
	var gathered Gatherer
	for _, name := range []string{"first", "second"} {
		gathered.Reset()
		gathered.Add("let " + name + " = 1")
		statements, err := Parse(gathered.Source("pipe"))
		if err != nil || len(statements) != 1 || statements[0].Node.(*Binding).Name.Text != name {
			t.Errorf("for %s, read %v, %v", name, statements, err)
		}
	}
}
