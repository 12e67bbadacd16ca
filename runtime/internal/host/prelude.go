package host

import (
	_ "embed"
	"sync"

	"github.com/holmgang/holmgang/runtime/internal/loader"
	"github.com/holmgang/holmgang/runtime/internal/sandbox"
)

// Engine is the source of what no ruleset or mod declared.
const Engine = "holmgang"

const preludeName = loader.ShippedPrefix + "prelude.lua"

//go:embed prelude.lua
var prelude string

var compilePrelude = sync.OnceValues(func() (*sandbox.Chunk, error) { return sandbox.Compile(preludeName, prelude) })

// unitOf names the ruleset or mod that a chunk belongs to.
func (b *bridge) unitOf(chunk string) string {
	if chunk == preludeName {
		return Engine
	}
	unit, _ := b.program.Origin(chunk)
	return unit
}

// texts returns all the Lua that was loaded.
func (b *bridge) texts() []string { return append(b.program.Texts(), prelude) }
