// Package interptest plays scripts for the tests of other packages. The program does not import it. Start at Play.
package interptest

import (
	_ "embed"
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/interp"
	"github.com/holmgang/holmgang/runtime/internal/loader"
	"github.com/holmgang/holmgang/runtime/internal/state"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// Brawl is the least ruleset that can be fought to an end.
//
//go:embed brawl.lua
var Brawl []byte

// Duel is four lines that put two combatants of 10 hit points under the rules of Brawl. Anna goes first.
const Duel = `rules "brawl.lua"
weapon Club { damage 1d6 }
combatant Anna { side red, weapons Club }
combatant Bert { side blue, weapons Club }
`

// Config returns one with a fixed seed, whose only files are brawl.lua and mod.lua. It loads that mod.
func Config(mod string) interp.Config {
	files := fstest.MapFS{"brawl.lua": {Data: Brawl}, "mod.lua": {Data: []byte(mod)}}
	return interp.Config{Files: loader.On(files), Mods: []string{"mod.lua"}, Seed: new(uint64(1))}
}

// Run plays a script in an interpreter, up to its first error.
func Run(tb testing.TB, in *interp.Interpreter, script string) error {
	source := lang.NewSource("test.fight", script)
	statements, err := lang.Parse(source)
	in.Begin(tb.Context(), source)
	for i := 0; i < len(statements) && err == nil; i++ {
		err = in.Play(statements[i])
	}
	return err
}

// Play returns a new interpreter that has played a script, which must not fail.
// Its seed is 1, unless the config or the script has another.
func Play(tb testing.TB, config interp.Config, script string) *interp.Interpreter {
	tb.Helper()
	in, err := interp.New(config)
	if err != nil {
		tb.Fatal(err)
	}
	if config.Seed == nil {
		in.State.Seed = 1
	}
	if err := Run(tb, in, script); err != nil {
		tb.Fatalf("%v\nin:\n%s", err, script)
	}
	return in
}

// Picture is all of a state that a later line could depend on, but for the count of dice.
func Picture(st *state.State) string {
	var out strings.Builder
	turn := st.Turn
	turn.Typed = false // a record types what a tactic played
	fmt.Fprintln(&out, st.Running, turn, st.Timeline().Now, st.Timeline().Order(), len(st.Triggers))
	for id := value.ID(1); int(id) <= st.Count(); id++ {
		entity := st.Entity(id)
		due, _ := st.Timeline().Due(entity.Actor)
		fmt.Fprintf(&out, "%s %d %d %x", entity.Name, entity.Owner, due, value.OfList(entity.Values).AppendKey(nil))
		for _, applied := range entity.Applied {
			fmt.Fprintf(&out, " %d %x %v", applied.What.N, applied.Data.AppendKey(nil), applied.End)
		}
		out.WriteByte('\n')
	}
	return out.String()
}
