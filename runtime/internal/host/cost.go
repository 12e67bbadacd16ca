package host

import (
	"strings"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// The budget of Lua instructions pays for work done in Go at these rates.
const (
	costOfItem        = 8 // of a list that enters or leaves Lua
	costOfCell        = 8
	costOfDie         = 4
	costOfRoll        = 100
	costOfShownDice   = 64
	costOfStep        = 200
	costOfEvent       = 500
	costOfPath        = 1000
	costOfParsing     = 1000   // for each byte of dice notation
	costOfAveraging   = 50_000 // notation that has not been met before
	costOfWord        = 200
	costOfDeclaration = 1000
)

const (
	// maxBulk bounds a value that leaves Lua, in bytes once it is put into words.
	maxBulk = 1 << 20
	// shortText is the length up to which a string costs nothing extra.
	shortText = 64
	// maxChain bounds the instructions of a step and of all that it queues, and they in turn.
	maxChain = 20_000_000
)

// spend charges work to the budget. If that runs out, Lua stops at its next instruction.
func (h *Host) spend(work int) { _ = h.vm.Charge(work) }

// TakeWork returns the Lua instructions that were spent, and the dice thrown, since it was last called.
func (h *Host) TakeWork() (instructions, dice int64) {
	dice, h.thrower.untaken = h.thrower.untaken, 0
	return h.vm.TakeSpent(), dice
}

// spendOnEveryone charges for looking at each combatant.
func (h *Host) spendOnEveryone() { h.spend(len(h.State.Combatants)) }

// weigh charges for a value that leaves Lua, and refuses one that could not be narrated in bounded time.
func (h *Host) weigh(v value.Value) error {
	bulk := h.bulk(v, 0)
	if bulk > maxBulk {
		return tooLarge()
	}
	return h.vm.Charge(bulk)
}

func tooLarge() message.Text {
	return message.New(
		"this value is too large to leave Lua: the limits are 100,000 items, 20 levels and 1 MB of text",
		"dieser Wert ist zu groß, um Lua zu verlassen: die Grenzen sind 100.000 Einträge, 20 Ebenen und 1 MB Text")
}

// bulk estimates the length of a value in words. It stops counting past maxBulk.
func (h *Host) bulk(v value.Value, depth int) int {
	if depth > maxNesting+1 {
		return maxBulk + 1
	}
	total := costOfItem
	switch v.Kind {
	case value.Text:
		total += len(v.Text()) + longest(h.Schema.Texts[v.Text()])
	case value.Sum:
		total += len(v.Sum()) * len(v.Sum()) / 4
		for _, part := range v.Sum() {
			total += h.bulk(value.OfText(part.Label), depth)
		}
	case value.List, value.Record:
		total += h.bulkOfItems(v, schema.Wording{}, depth)
	case value.Message:
		key, fields := v.Message()
		texts := h.Schema.Texts[key]
		total += len(key) + longest(texts) + h.bulkOfItems(fields, texts, depth) + costOfShownDice*occurrences(texts, ":dice}")
	}
	return total
}

// bulkOfItems counts each item as often as the texts show it, and at least once.
func (h *Host) bulkOfItems(group value.Value, texts schema.Wording, depth int) int {
	total, keys := 0, group.Keys()
	for i, item := range group.Items() {
		bulk := h.bulk(item, depth+1)
		if keys != nil {
			if bulk += len(keys[i]); bulk > shortText {
				bulk *= max(1, occurrences(texts, "{"+keys[i]))
			}
		}
		if total += bulk; total > maxBulk {
			break
		}
	}
	return total
}

func longest(texts schema.Wording) int {
	return max(len(texts.Text.En)+len(texts.Why.En)+len(texts.Hint.En), len(texts.Text.De)+len(texts.Why.De)+len(texts.Hint.De))
}

func occurrences(texts schema.Wording, piece string) int {
	count := 0
	for _, text := range [...]message.Text{texts.Text, texts.Why, texts.Hint} {
		count += max(strings.Count(text.En, piece), strings.Count(text.De, piece))
	}
	return count
}

// CountStep adds the step just played to the work of its chain, and fails if that seems to have no end.
func (h *Host) CountStep(played *schema.Rule) error {
	line := &h.State.Line
	if len(line.Steps) == 0 {
		line.Work = 0
		return nil
	}
	if line.Work += costOfStep + h.vm.Spent(); line.Work <= maxChain {
		return nil
	}
	return diag.InRule(played, message.New(
		"steps that queue each other ran for more than 20,000,000 instructions, the last in `%s`; does fight.step go round in a circle?",
		"Schritte, die einander einreihen, liefen länger als 20.000.000 Anweisungen, zuletzt in `%s`; dreht sich fight.step im Kreis?",
		played.Name))
}
