package repl

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
	"github.com/holmgang/holmgang/stdlib/dice"
)

// Throw implements runtime.Players. It asks until it has all faces, or an empty answer.
func (a *asker) Throw(throw runtime.Throw) ([]int, error) {
	var faces []int
	for throw.Count > 0 {
		subject := a.request(throw)
		text := a.out.Say("%s (Enter throws for you)", "%s (Enter würfelt für dich)", subject)
		answer, err := a.ask(Question{Text: text, Subject: subject, Throw: &throw, IsAnswer: looksLikeFaces}, nil, func(answer string) message.Text {
			_, remark := readFaces(answer, throw)
			return remark
		})
		if err != nil || answer == "" {
			return faces, err
		}
		given, _ := readFaces(answer, throw)
		faces, throw.Count = append(faces, given...), throw.Count-len(given)
	}
	return faces, nil
}

func (a *asker) request(throw runtime.Throw) string {
	what := message.New("throw %s", "wirf %s", diceName(throw.Count, throw.Die))
	if throw.Roller == "" {
		return what.In(a.out.Language)
	}
	purpose := message.Text{En: throw.Purpose.En, De: cases.Title(language.German, cases.NoLower).String(throw.Purpose.De)}
	return a.out.Say("%s, %s: %s", "%s, %s: %s", throw.Roller, purpose, what)
}

func diceName(count int, die dice.Die) message.Text {
	english := strconv.Itoa(count) + die.String()
	return message.Text{En: english, De: strings.Replace(english, "d", "W", 1)}
}

func wordsOf(answer string) []string {
	answer = strings.NewReplacer("−", "-", "–", "-").Replace(answer)
	return strings.FieldsFunc(answer, func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
}

func meansSum(word string) bool { return lang.Means(lang.Name{Key: lang.Fold(word)}, "sum") }

func looksLikeFaces(answer string) bool {
	words := wordsOf(answer)
	return len(words) > 0 && (isNumber(strings.TrimLeft(words[0], "+-")) || meansSum(words[0]))
}

// readFaces reads the faces of some of the dice, or the sum of all. If it cannot, it returns what to tell the thrower.
func readFaces(answer string, throw runtime.Throw) ([]int, message.Text) {
	words := wordsOf(answer)
	isSum := len(words) == 2 && meansSum(words[0])
	if isSum {
		words = words[1:]
	}
	faces := make([]int, len(words))
	for i, word := range words {
		var err error
		if faces[i], err = strconv.Atoi(word); err != nil {
			return nil, message.New("Type what the dice show, such as %d. Ctrl-C drops this line, and `help` says what else works here.",
				"Tippe, was die Würfel zeigen, etwa %d. Strg-C verwirft diese Zeile, und `hilfe` sagt, was hier sonst geht.", throw.Die.High)
		}
	}
	lacking := slices.IndexFunc(faces, func(face int) bool { return face < throw.Die.Low || face > throw.Die.High })
	switch {
	case isSum:
		return spread(faces[0], throw)
	case len(faces) > throw.Count:
		return nil, message.New("These are %d faces, for %s.", "Das sind %d Augenzahlen, für %s.", len(faces), diceName(throw.Count, throw.Die))
	case lacking >= 0:
		return nil, noSuchFace(faces[lacking], throw)
	default:
		return faces, message.Text{}
	}
}

func spread(sum int, throw runtime.Throw) ([]int, message.Text) {
	faces := make([]int, throw.Count)
	switch {
	case !throw.Plain && throw.Count > 1:
		return nil, message.New("Here each die counts, so give them one by one.", "Hier zählt jeder Würfel, also nenne sie einzeln.")
	case !dice.Spread(throw.Die, sum, faces):
		return nil, message.New("%s cannot add up to %d.", "%s können zusammen nicht %d ergeben.", diceName(throw.Count, throw.Die), sum)
	default:
		return faces, message.Text{}
	}
}

func noSuchFace(face int, throw runtime.Throw) message.Text {
	advice := message.New("Give the face alone, from %d to %d; the modifiers are added for you.",
		"Nenne nur die Augenzahl, von %d bis %d; die Modifikatoren kommen von selbst dazu.", throw.Die.Low, throw.Die.High)
	if _, remark := spread(face, throw); remark.IsZero() {
		advice = message.New("If that is all dice together, type `sum %d`.", "Sind das alle Würfel zusammen, tippe `summe %d`.", face)
	} else if shown := face - throw.Bonus; throw.Count == 1 && throw.Die.Low <= shown && shown <= throw.Die.High {
		advice = message.New("If that is the total with your %+d, the die shows %d.", "Ist das die Summe mit deinen %+d, zeigt der Würfel %d.", throw.Bonus, shown)
	}
	die := diceName(1, throw.Die)
	return message.New("A %s has no %d. %s", "Ein %s hat keine %d. %s", message.Text{En: die.En[1:], De: die.De[1:]}, face, advice)
}
