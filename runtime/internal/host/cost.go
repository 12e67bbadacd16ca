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
	costOfAveraging   = 50_000 // notation that has not been seen before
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

var errTooLarge error = message.New(
	"this value is too large to leave Lua: the limits are 100,000 items, 20 levels and 1 MB of text",
	"dieser Wert ist zu groß, um Lua zu verlassen: die Grenzen sind 100.000 Einträge, 20 Ebenen und 1 MB Text")

// spend charges work to the budget. If that runs out, Lua stops at its next instruction.
func (vs *values) spend(work int) { _ = vs.vm.Budget.Charge(work) }

// charge is spend that stops Lua at once.
func (vs *values) charge(work int) { vs.check(vs.vm.Budget.Charge(work)) }

// weigh charges for a value that leaves Lua, and refuses one that could not be narrated in bounded time.
func (vs *values) weigh(v value.Value) error {
	bulk := vs.bulk(v, 0)
	if bulk > maxBulk {
		return errTooLarge
	}
	return vs.vm.Budget.Charge(bulk)
}

// bulk estimates the length of a value in words. It stops counting past maxBulk.
func (vs *values) bulk(v value.Value, depth int) int {
	if depth > maxNesting+1 {
		return maxBulk + 1
	}
	total := costOfItem
	switch v.Kind {
	case value.Text:
		total += len(v.Text()) + longest(vs.schema.Texts[v.Text()])
	case value.Sum:
		total += len(v.Sum()) * len(v.Sum()) / 4
		for _, part := range v.Sum() {
			total += vs.bulk(value.OfText(part.Label), depth)
		}
	case value.List, value.Record:
		total += vs.bulkOfItems(v, schema.Wording{}, depth)
	case value.Message:
		key, fields := v.Message()
		texts := vs.schema.Texts[key]
		total += len(key) + longest(texts) + vs.bulkOfItems(fields, texts, depth) + costOfShownDice*occurrences(texts, ":dice")
	}
	return total
}

// bulkOfItems counts each item as often as the texts show it, and at least once.
func (vs *values) bulkOfItems(group value.Value, texts schema.Wording, depth int) int {
	total, keys := 0, group.Keys()
	for i, item := range group.Items() {
		bulk := vs.bulk(item, depth+1)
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
	return max(len(texts.Text.En)+len(texts.Why.En)+len(texts.Hint.En)+len(texts.Seen.En), len(texts.Text.De)+len(texts.Why.De)+len(texts.Hint.De)+len(texts.Seen.De))
}

func occurrences(texts schema.Wording, piece string) int {
	count := 0
	for _, text := range [...]message.Text{texts.Text, texts.Why, texts.Hint, texts.Seen} {
		count += max(strings.Count(text.En, piece), strings.Count(text.De, piece))
	}
	return count
}

// CountStep adds the step just played to the work of its chain, and fails if that seems to have no end.
func (rs *Rules) CountStep(played *schema.Rule) error {
	line := &rs.state.Line
	if len(line.Steps) == 0 {
		line.Work = 0
		return nil
	}
	if line.Work += costOfStep + rs.vm.Budget.Spent(); line.Work <= maxChain {
		return nil
	}
	return diag.InRule(played, message.New(
		"steps that queue each other ran for more than 20,000,000 instructions, the last in `%s`; does fight.step go round in a circle?",
		"Schritte, die einander einreihen, liefen länger als 20.000.000 Anweisungen, zuletzt in `%s`; dreht sich fight.step im Kreis?",
		played.Name))
}
