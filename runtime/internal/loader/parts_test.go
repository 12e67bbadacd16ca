package loader_test

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/holmgang/holmgang/runtime/internal/host"
	"github.com/holmgang/holmgang/runtime/internal/loader"
	"github.com/holmgang/holmgang/runtime/internal/schema"
)

var update = flag.Bool("update", false, "write the index of the parts anew")

func TestTheIndexOfThePartsIsCurrent(t *testing.T) {
	const path = "../../../rulesets/parts/d20.txt"
	var index strings.Builder
	index.WriteString("# Written by `make docs`, which keeps the lines that begin with `part`.\n")
	var loaded []string
	core, filesBefore := declared(t, loaded)
	before := core
	for _, part := range loader.Parts("d20") {
		loaded = append(loaded, part.Module)
		after, files := declared(t, loaded)
		_, _ = fmt.Fprintln(&index, "part", part.Module)
		for _, file := range files {
			if !slices.Contains(filesBefore, file) {
				_, _ = fmt.Fprintln(&index, "file", file)
			}
		}
		for _, name := range shortest(gained(core, before, after)) {
			_, _ = fmt.Fprintln(&index, "name", name)
		}
		before, filesBefore = after, files
	}
	if *update {
		if err := os.WriteFile(path, []byte(index.String()), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	kept, err := os.ReadFile(path)
	if diff := cmp.Diff(string(kept), index.String()); err != nil || diff != "" {
		t.Errorf("%v; run `make docs` (-kept +now):\n%s", err, diff)
	}
}

func declared(t *testing.T, modules []string) (*schema.Schema, []string) {
	files := loader.With(func(part loader.Part) bool { return slices.Contains(modules, part.Module) })
	program, err := files.Compile([]loader.Unit{{Name: "d20"}})
	if err != nil {
		t.Fatal(err)
	}
	game, err := host.Declarations(program)
	if err != nil {
		t.Fatal(err)
	}
	return game, slices.Sorted(slices.Values(program.Paths()))
}

// gained returns the words through which a script can come at what a part has added. What lies within something
// that is not the core's needs no entry. For a kind that only parts make use of, it is enough to name what can hold one.
func gained(core, old, now *schema.Schema) []*schema.Word {
	words := slices.Concat(
		added(&old.Kinds, &now.Kinds), added(&old.Actions, &now.Actions), added(&old.Commands, &now.Commands),
		added(&old.Conditions, &now.Conditions), added(&old.Options, &now.Options), added(&old.Purposes, &now.Purposes),
		added(&old.Items, &now.Items), added(&old.Questions, &now.Questions))
	for _, kind := range now.Kinds.All {
		was, existed := old.Kinds.Named(kind.Name)
		if !existed {
			continue
		}
		news := slices.Concat(added(&was.Library, &kind.Library), added(&was.Fields, &kind.Fields))
		if len(news) > 0 && slices.Contains([]string{"spell", "item"}, kind.Name) {
			news = holders(now, kind)
		}
		words = append(words, news...)
	}
	for i := range core.Sets.All {
		words = append(words, added(&old.Sets.All[i].Words, &now.Sets.All[i].Words)...)
	}
	for i := range core.Actions.All {
		words = append(words, added(&old.Actions.All[i].Options, &now.Actions.All[i].Options)...)
	}
	return words
}

func holders(game *schema.Schema, kind *schema.Kind) []*schema.Word {
	words := []*schema.Word{&kind.Word}
	for _, field := range game.Combatant().Fields.All {
		if slices.Contains(field.Type.Names, kind.Name) {
			words = append(words, &field.Word)
		}
	}
	return words
}

func added[D schema.Declaration](old, now *schema.Table[D]) (words []*schema.Word) {
	for _, declaration := range now.All {
		word := declaration.AsWord()
		if _, known := old.Named(word.Name); !known && !word.Internal {
			words = append(words, word)
		}
	}
	return words
}

// shortest returns the spellings as words, without those that hold all the words of another.
func shortest(words []*schema.Word) (kept []string) {
	var all []string
	for _, word := range words {
		for _, spelling := range append(word.Spellings(), word.Variants...) {
			all = append(all, strings.Join(loader.Words(spelling), " "))
		}
	}
	slices.Sort(all)
	all = slices.Compact(all)
	for _, name := range all {
		own := strings.Fields(name)
		if !slices.ContainsFunc(all, func(other string) bool {
			return len(other) < len(name) && !slices.ContainsFunc(strings.Fields(other), func(word string) bool { return !slices.Contains(own, word) })
		}) {
			kept = append(kept, name)
		}
	}
	return kept
}
