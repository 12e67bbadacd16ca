package host

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/memo"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// engineEvents are those that Notify is called with.
const engineEvents = "fight_start fight_end declared joined turn_start turn_end applied removed"

var (
	// keyedCall matches a call that spells out the key of a text, and computedEmit one that does not.
	keyedCall    = regexp.MustCompile(`(emit|refusal|message)\s*\(?\s*["']([^"'\n]+)["']`)
	computedEmit = regexp.MustCompile(`emit\s*\(\s*(?:[^"'\s]|["'][^"'\n]*["']\s*\.\.)`)
	tableKey     = regexp.MustCompile(`(\w+)\s*=\s*["'{]`)
)

// handlers are those of one type of event. notify calls them for the engine.
type handlers struct {
	functions []lua.LValue
	notify    memo.Func
}

func (c call) declareHandler() {
	h, eventType := c.Host, c.text(1)
	group := h.handlers[eventType]
	if group == nil {
		group = &handlers{}
		group.notify.Run = func(args []value.Value) (value.Value, error) {
			return value.Value{}, h.handle(group, h.lua(value.OfRecord([]string{"combatant", "condition"}, args)))
		}
		h.handlers[eventType] = group
		h.later(func() error { return h.checkEmitted(eventType) })
	}
	group.functions = append(group.functions, c.function(2))
}

// checkEmitted fails for a handler that nothing can ever call.
func (h *Host) checkEmitted(eventType string) error {
	spelt := func(source string) bool { return strings.Contains(source, `emit("`+eventType+`"`) }
	if slices.Contains(strings.Fields(engineEvents), eventType) || slices.ContainsFunc(h.texts(), spelt) {
		return nil // as most do, without the cost of the search below
	}
	if h.emittable == nil {
		h.emittable = h.findEmittable()
	}
	if h.emittable[eventType] {
		return nil
	}
	return schema.Suggesting(message.New(
		"nothing emits the event `%s` (`holmgang run --json` shows those of a fight; of the engine's own, rules hear %s)",
		"nichts meldet das Ereignis `%s` (`holmgang run --json` zeigt die eines Kampfes; von denen der Engine hören Regeln %s)",
		eventType, strings.ReplaceAll(engineEvents, " ", ", ")), eventType, slices.Sorted(maps.Keys(h.emittable)))
}

// findEmittable collects the types that a call of emit spells out. One that is computed is taken to be the key of a text:
// of one that its file declares, or of one with placeholders, which no label has, that is no refusal or message.
func (h *Host) findEmittable() map[string]bool {
	types, said := map[string]bool{}, map[string]bool{}
	for eventType := range strings.FieldsSeq(engineEvents) {
		types[eventType] = true
	}
	for _, source := range h.texts() {
		for _, match := range keyedCall.FindAllStringSubmatch(source, -1) {
			if match[1] == "emit" {
				types[match[2]] = true
			} else {
				said[match[2]] = true
			}
		}
		if computedEmit.MatchString(source) {
			for _, match := range tableKey.FindAllStringSubmatch(source, -1) {
				if h.worded[match[1]] {
					types[match[1]] = true
				}
			}
		}
	}
	for key := range h.worded {
		if !said[key] && strings.Contains(h.Schema.Texts[key].Text.En, "{") {
			types[key] = true
		}
	}
	return types
}

func (h *Host) handle(group *handlers, fields lua.LValue) error {
	for _, function := range group.functions {
		if _, err := h.vm.Call(function, fields); err != nil {
			return err
		}
	}
	return nil
}

// Notify calls Lua's handlers of one of the engine's events. The combatant may be 0 and the condition empty.
func (h *Host) Notify(eventType string, combatant value.ID, condition string) error {
	if len(h.handlers) == 0 {
		return nil
	}
	group := h.handlers[eventType]
	if group == nil {
		return nil
	}
	var name value.Value
	if condition != "" {
		name = value.OfText(condition)
	}
	_, err := h.enter(&group.notify, h.State.Ref(combatant), name)
	return err
}
