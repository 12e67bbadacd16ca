package statblock

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
)

// entry is a field of a declaration with its value. A flag has none.
type entry struct {
	name  word
	value message.Text
}

// entries are written on one line, where they fit.
type entries []entry

func (e *entries) add(name word, value message.Text) { *e = append(*e, entry{name, value}) }

func (e *entries) addIf(wanted bool, name word, value message.Text) {
	if wanted {
		e.add(name, value)
	}
}

// set adds an entry, unless there is one of that name.
func (e *entries) set(name word, value message.Text) { e.addIf(!e.has(name), name, value) }

func (e *entries) addFlag(set bool, name word) { e.addIf(set, name, message.Text{}) }

func (e *entries) addList(name word, values []message.Text) {
	e.addIf(len(values) > 0, name, list(values))
}

func (e *entries) has(name word) bool {
	return slices.ContainsFunc(*e, func(other entry) bool { return other.name == name })
}

// in spells each entry in a language.
func (e *entries) in(language message.Language) []string {
	spelled := make([]string, len(*e))
	for i, each := range *e {
		spelled[i] = strings.TrimSpace(each.name.In(language) + " " + each.value.In(language))
	}
	return spelled
}

func count(n int) message.Text { return message.Verbatim(strconv.Itoa(n)) }

func bonus(n int) message.Text { return message.Verbatim(fmt.Sprintf("%+d", n)) }

// measure writes feet, which are metres in German.
func measure(feet int) message.Text {
	return message.Text{En: fmt.Sprintf("%d ft", feet), De: fmt.Sprintf("%g m", float64(3*feet)/10)}
}

var diceThenNumbers = pattern(`^(\d*d\d+)?(.*)`)

// formula writes printed dice with the language's letter, and sums the numbers after them.
func formula(printed string) message.Text {
	match := diceThenNumbers().FindStringSubmatch(strings.NewReplacer(" ", "", "w", "d").Replace(strings.ToLower(printed)))
	english, sum := match[1], 0
	for _, n := range eachBonus().FindAllString(match[2], -1) {
		sum += integer(n)
	}
	if english == "" {
		return count(sum)
	}
	if sum != 0 {
		english += bonus(sum).En
	}
	return message.Text{En: english, De: strings.ReplaceAll(english, "d", "W")}
}

// list writes values in brackets, which a single one does not need.
func list(values []message.Text) message.Text {
	if len(values) == 1 {
		return values[0]
	}
	return bracketed(values)
}

func bracketed(values []message.Text) message.Text {
	return message.New("[%s]", "[%s]", message.Join(values, message.Verbatim(", ")))
}

// quoted writes the name of an entry of the library.
func quoted(name word) message.Text {
	return message.Text{En: lang.QuoteName(name.In(message.English)), De: lang.QuoteName(name.In(message.German))}
}
