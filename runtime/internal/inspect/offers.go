package inspect

import (
	"slices"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/moves"
	"github.com/holmgang/holmgang/runtime/internal/reference"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// offer is an open move in words.
type offer struct {
	move moves.Move
	reference.Entry
}

// The ranks of offers, in the order in which they are listed.
const (
	dealsDamage = iota
	mayFail
	isCertain
	lacksArgument
)

func (o offer) rank() int {
	switch {
	case !o.Second.IsZero():
		return dealsDamage
	case !o.Figure.IsZero():
		return mayFail
	case o.move.Lacks == nil:
		return isCertain
	}
	return lacksArgument
}

// abridge leaves out a harmless move that differs from an earlier one only in its gear,
// and lets those without figures share a row with others of the same cost.
func abridge(offers []offer) (entries []reference.Entry) {
	const longestTerm = 32
	for i, each := range offers {
		switch each.rank() {
		case mayFail:
			if slices.ContainsFunc(offers[:i], each.repeats) {
				continue
			}
		case lacksArgument:
			each.Text = message.Text{}
			fallthrough
		case isCertain:
			shared := slices.IndexFunc(entries, func(row reference.Entry) bool {
				joined := joinTerms(row.Term, each.Term)
				return row == reference.Entry{Term: row.Term, Text: each.Text} && max(len(joined.En), len(joined.De)) <= longestTerm
			})
			if shared >= 0 {
				entries[shared].Term = joinTerms(entries[shared].Term, each.Term)
				continue
			}
		}
		entries = append(entries, each.Entry)
	}
	return entries
}

// repeats reports whether another offer is of the same action, with the same figures and cost. Spells and the like,
// which are arguments and not options, make different moves whatever their figures.
func (o offer) repeats(other offer) bool {
	other.Term = o.Term
	differs := func(arg *schema.Param) bool {
		return !value.Identical(other.move.Record.Get(arg.Name), o.move.Record.Get(arg.Name))
	}
	return other.move.Action == o.move.Action && other.Entry == o.Entry && !slices.ContainsFunc(o.move.Action.Args, differs)
}

func joinTerms(first, second message.Text) message.Text {
	return message.Join([]message.Text{first, second}, message.Verbatim(", "))
}
