package wording

import (
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/event"
	"github.com/holmgang/holmgang/runtime/internal/schema"
)

// WithoutOwner returns the rest of a name that starts with its owner's, or with that of the owner's group:
// "bite" of "Wolf bite" and Wolf2.
func WithoutOwner(name, owner string) (string, bool) {
	rest, found := strings.CutPrefix(name, strings.TrimRight(owner, "0123456789")+" ")
	return rest, found && rest != ""
}

// own shows a piece of gear without the name of its owner or its owner's template, where the event names the owner too.
func (w renderer) own(field any) string {
	shortest := w.show(field)
	name, _ := field.(event.Name)
	if w.inLibrary(string(name)) || shortest == withheld {
		return shortest
	}
	var owners []string
	if w.current != nil {
		owners = slices.Clone(event.ContextOf(w.current).Models)
	}
	for _, other := range w.fields {
		if owner, isName := other.(event.Name); isName {
			owners = append(owners, string(owner))
		}
	}
	for _, owner := range owners {
		if rest, ok := WithoutOwner(string(name), owner); ok && len(rest) < len(shortest) {
			shortest = w.guard.label(name, oneLine.Replace(rest))
		}
	}
	return shortest
}

// inLibrary reports whether a name is the game's own, and so has no owner in it: a Mage casts "Mage Armor".
func (w renderer) inLibrary(name string) bool {
	key := lang.Fold(name)
	return slices.ContainsFunc(w.declared.Kinds.All, func(kind *schema.Kind) bool {
		_, found := kind.Library.Find(key)
		return found
	})
}

// title shows a word of a script, such as a side, as prose would have it.
func (w renderer) title(field any) string {
	text := strings.ReplaceAll(w.show(field), "_", " ")
	if w.language == message.German {
		return capitalize(text)
	}
	return text
}

// noun shows a field by its label. Without one, German has the longest of its names: "Trefferpunkte" and not "tp".
func (w renderer) noun(field any) string {
	name, _ := field.(string)
	word, ok := w.declared.WordIn("field", name)
	if !ok || !word.Label.IsZero() || w.language != message.German {
		return w.words("field", field)
	}
	if len(word.German) == 0 {
		return w.title(w.declaredWord(word))
	}
	if name := w.title(slices.MaxFunc(word.German, func(a, b string) int { return len(a) - len(b) })); len(name) > 3 {
		return name
	}
	return w.title(w.declaredWord(word))
}

// Length writes a length in the game's unit. German has metres, if the game knows them.
func Length(game schema.Game, length int64) message.Text {
	text := message.Verbatim(strconv.FormatInt(length, 10) + " " + game.Unit)
	if metre, known := game.Units["m"]; known && game.Unit != "m" {
		metres, _ := new(big.Rat).Mul(big.NewRat(length, 1), big.NewRat(metre[1], metre[0])).Float64()
		rounded := strings.TrimSuffix(strconv.FormatFloat(metres, 'f', 1, 64), ".0")
		text.De = strings.Replace(rounded, ".", ",", 1) + " m"
	} else if game.Unit == "ft" {
		text.De = strconv.FormatInt(length, 10) + " Fuß"
	}
	return text
}
