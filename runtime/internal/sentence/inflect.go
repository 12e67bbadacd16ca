package sentence

import (
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/schema"
)

// What English and German do to words, whatever the game. All words here are folded.

var (
	articles = map[message.Language][]string{
		message.English: strings.Fields("the a an his her its their my your"),
		message.German: strings.Fields("der die das den dem des ein eine einen einem einer eines " +
			"sein seine seinen seinem seiner ihr ihre ihren ihrem ihrer mein meine meinen meinem meiner dein deine deinen deinem deiner"),
	}
	// pluralArticles may stand before the name of a side or a group.
	pluralArticles = strings.Fields("the die his her its their my your seine ihre meine deine")
	// subjectArticles may stand before the actor. "Den Ork greift Leif an" starts with its target.
	subjectArticles = strings.Fields("the a an der die das ein eine")
	// contractions hold an article in the singular.
	contractions = strings.Fields("zum zur vom beim am im")
	// particles are the prefixes that a German verb puts at the end, the longer before those that they start with.
	particles = strings.Fields("zurueck nieder durch fest nach auf aus ein los hin her vor weg mit ab an um zu")
	// variants are the other forms of some German words.
	variants = map[string][]string{
		"zu": {"zum", "zur"}, "von": {"vom"}, "bei": {"beim"}, "in": {"im", "ins"}, "an": {"am", "ans"}, "auf": {"aufs"},
		"zum": {"zu", "zur"}, "beim": {"bei"}, "sich": {"mich", "dich"},
	}
	// preambles add nothing to the action that follows them.
	preambles = [][]string{
		{"then"}, {"now"}, {"also"}, {"i"}, {"he"}, {"she"}, {"it"}, {"will"},
		{"tries", "to"}, {"try", "to"}, {"attempts", "to"}, {"wants", "to"}, {"want", "to"}, {"manages", "to"}, {"fails", "to"},
		{"dann"}, {"danach"}, {"jetzt"}, {"nun"}, {"ich"}, {"er"}, {"sie"}, {"zuerst"}, {"anschliessend"}, {"moechte"}, {"versucht"}, {"versuche"}, {"versucht", "vergeblich"},
	}
	// asides add nothing after a verb.
	asides = strings.Fields("er sie ich erst zuerst dann danach anschliessend jetzt nun auch ebenfalls sofort noch nochmal nochmals " +
		"erneut wieder erfolgreich vergeblich again now too instead")
	// sequels may stand before a later item of a list.
	sequels   = strings.Fields("then dann danach anschliessend")
	pronouns  = strings.Fields("him her it them ihn ihm sie ihr es")
	reflexive = strings.Fields("himself herself itself myself sich mich mir")
	// foes may follow a selector: "the nearest enemy".
	foes = strings.Fields("enemy foe opponent gegner feind widersacher")

	cardinals = numbered("one two three four five six seven eight nine ten eleven twelve",
		"eins zwei drei vier fuenf sechs sieben acht neun zehn elf zwoelf", "ein", "eine", "einen", "a")
	ordinals = numbered("first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth",
		"erst zweit dritt viert fuenft sechst siebt acht neunt zehnt elft zwoelft")
	multiples = map[string]string{"once": "one", "twice": "two", "thrice": "three"}

	adjectiveEndings = []string{"en", "em", "er", "es", "e"}
	nounEndings      = []string{"n", "en", "s", "es", "ns"}
	verbEndings      = []string{"", "e", "t", "et", "st", "est", "n", "en"}
)

// numbered gives each word its place in its row, from 1.
func numbered(rows ...string) map[string]int64 {
	numbers := map[string]int64{}
	for _, row := range rows {
		for i, word := range strings.Fields(row) {
			numbers[word] = int64(i + 1)
		}
	}
	return numbers
}

// Cardinal returns the small number that a folded word spells, as "eine" and "three" do.
func Cardinal(key string) (int64, bool) {
	number, ok := cardinals[key]
	return number, ok
}

func isArticle(key string) bool {
	return slices.Contains(articles[message.English], key) || slices.Contains(articles[message.German], key)
}

// splitMultiple takes "dreimal" and "twice" apart, into a number and the word for times.
func splitMultiple(key string) (number, times string, ok bool) {
	if number, ok = multiples[key]; ok {
		return number, "times", true
	}
	number, ok = strings.CutSuffix(key, "mal")
	return number, "mal", ok && cardinals[number] > 0
}

// stem returns a word without the first of some endings that it has, if three letters stay.
func stem(key string, endings ...string) (string, bool) {
	const shortest = 3
	for _, ending := range endings {
		if rest, found := strings.CutSuffix(key, ending); found && len(rest) >= shortest {
			return rest, true
		}
	}
	return key, false
}

func hasEnding(typed, root string, endings []string) bool {
	ending, found := strings.CutPrefix(typed, root)
	return found && slices.Contains(endings, ending)
}

// declines reports whether two words are one German adjective: "voller" and "vollen".
func declines(typed, key string) bool {
	root, found := stem(key, adjectiveEndings...)
	return found && hasEnding(typed, root, adjectiveEndings)
}

// inflects reports whether a typed word is another case of a name's: "Gardisten" of "Gardist".
func inflects(typed, key string) bool {
	const shortest = 3
	return len(key) >= shortest && hasEnding(typed, key, nounEndings) || declines(typed, key)
}

// conjugates reports whether two words are forms of one regular verb.
func conjugates(typed, key string, language message.Language) bool {
	if language == message.English {
		return typed == key || isThirdPerson(typed, key) || isThirdPerson(key, typed)
	}
	root, found := stem(key, "en", "et", "t", "n", "e")
	return typed == key || found && hasEnding(typed, root, verbEndings)
}

func isThirdPerson(form, verb string) bool {
	root, inY := strings.CutSuffix(verb, "y")
	return hasEnding(form, verb, []string{"s", "es"}) || inY && hasEnding(form, root, []string{"ies"})
}

// takes reports whether a typed word is one of an element's, in any of its forms.
func (e element) takes(typed string, language message.Language) bool {
	if e.particles != nil {
		return slices.ContainsFunc(e.particles, func(particle string) bool {
			verb, found := strings.CutPrefix(typed, particle)
			bare := element{keys: e.keys, verb: true}
			return found && (bare.takes(verb, language) || bare.takes(strings.TrimPrefix(verb, "zu"), language))
		})
	}
	return slices.ContainsFunc(e.keys, func(key string) bool {
		switch {
		case typed == key, e.verb && conjugates(typed, key, language):
			return true
		case isMeasure(typed):
			return measures.Replace(typed) == key
		case language == message.English:
			return len(typed) > 3 && len(key) > 3 && typed[:2] == key[:2] && schema.British(typed) == schema.British(key)
		default:
			return slices.Contains(variants[key], typed) || declines(typed, key)
		}
	})
}

// measures writes a typed length as a phrasing has it: "1,5 m" is 1.5m.
var measures = strings.NewReplacer(" ", "", ",", ".")

func isMeasure(key string) bool { return key != "" && key[0] >= '0' && key[0] <= '9' }

// isArticle reports whether an element stands for any article of its language, or none.
func (e element) isArticle(language message.Language) bool {
	return len(e.keys) == 1 && slices.Contains(articles[language], e.keys[0]) && e.keys[0] != "ein"
}
