package host

import (
	"errors"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/memo"
	"github.com/holmgang/holmgang/runtime/internal/sandbox"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// Call runs a rule, which may be nil, and returns its first result. The steps that it queues go on the state's line.
func (h *Host) Call(called *schema.Rule, args ...value.Value) (value.Value, error) {
	if called == nil || h.rules[called.Index].function == nil {
		return value.Value{}, nil
	}
	return h.enter(&h.rules[called.Index].entry, args...)
}

// Consult is Call for a rule that may only answer.
func (h *Host) Consult(called *schema.Rule, args ...value.Value) (value.Value, error) {
	h.pure++
	answer, err := h.Call(called, args...)
	h.pure--
	return answer, err
}

// enter calls Lua. The outermost call is one step, with a budget of its own.
func (h *Host) enter(function *memo.Func, args ...value.Value) (value.Value, error) {
	if h.depth == 0 {
		h.vm.ResetBudget()
		if h.memo.Enabled {
			h.memo.Setting = h.setting()
		}
	}
	h.depth++
	result, err := h.memo.Call(function, args...)
	if h.depth--; h.depth > 0 {
		return result, err
	}
	if err == nil {
		slices.Reverse(h.queued)
		h.State.Line.Steps = append(h.State.Line.Steps, h.queued...)
		h.tellLeftoverRolls()
	} else {
		h.suspectOverride(err)
	}
	h.queued, h.running, h.rolls, h.told = h.queued[:0], h.running[:0], nil, 0
	h.consulted, h.latestOverride = h.consulted[:0], overrideResult{}
	return result, err
}

// overrideResult is what a mod's version of a rule returned first.
type overrideResult struct {
	rule   *rule
	result lua.LValue
}

// suspectOverride adds the latest result of an override to an error in the ruleset's own Lua, which it most likely caused.
func (h *Host) suspectOverride(err error) {
	latest := h.latestOverride
	failure, ok := errors.AsType[*sandbox.Error](err)
	if !ok || latest.rule == nil || len(latest.rule.Versions) == 0 || h.unitOf(failure.Chunk) != h.program.Units[0].Name {
		return
	}
	result := h.typeName(latest.result)
	if latest.result.Type() == lua.LTNumber {
		result = latest.result.String()
	}
	code := latest.rule.Versions[len(latest.rule.Versions)-1]
	failure.Message = message.New("%s; before that, the override of `%s` at %s:%d returned %s",
		"%s; zuvor lieferte die überschriebene Regel `%s` in %s:%d den Wert %s", failure.Message, latest.rule.Name, code.File, code.Line, result)
}
