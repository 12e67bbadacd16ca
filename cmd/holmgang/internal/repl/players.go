package repl

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
	"github.com/holmgang/holmgang/stdlib/dice"
)

// players asks those at the console for their dice and their choices.
type players struct{ *REPL }

// Throw implements runtime.Players. It asks until it has all faces, or an empty answer.
func (p players) Throw(throw runtime.Throw) ([]int, error) {
	p.nameRerunLine()
	var faces []int
	for throw.Count > 0 {
		answer, err := p.ask(p.request(throw), looksLikeFaces)
		if err != nil || answer == "" {
			return faces, err
		}
		given, remark := readFaces(answer, throw)
		if !remark.IsZero() {
			p.remark(remark)
			continue
		}
		faces, throw.Count = append(faces, given...), throw.Count-len(given)
	}
	return faces, nil
}

// ask puts a question in the middle of a line, which Ctrl-D cancels as Ctrl-C does.
func (p players) ask(question string, isAnswer func(string) bool) (string, error) {
	answer, err := p.console.Ask(p.ctx, question, isAnswer)
	if errors.Is(err, io.EOF) {
		err = context.Canceled
	}
	return answer, err
}

func (p players) request(throw runtime.Throw) string {
	what := message.New("throw %s (Enter throws for you)", "wirf %s (Enter würfelt für dich)", diceName(throw.Count, throw.Die))
	if throw.Roller == "" {
		return what.In(p.out.Language)
	}
	purpose := message.Text{En: throw.Purpose.En, De: cases.Title(language.German, cases.NoLower).String(throw.Purpose.De)}
	return p.out.Say("%s, %s: %s", "%s, %s: %s", throw.Roller, purpose, what)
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
			return nil, message.New("Type what the dice show, such as %d. Ctrl-C cancels the whole line.",
				"Tippe, was die Würfel zeigen, etwa %d. Strg-C bricht die ganze Zeile ab.", throw.Die.High)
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

// Choose implements runtime.Players.
func (p players) Choose(choice runtime.Choice) (int, error) {
	p.nameRerunLine()
	p.out.Paragraph(0, screen.Plain, choice.Question.In(p.out.Language))
	for i, answer := range choice.Answers {
		p.out.Line(p.out.Paint(screen.Strong, fmt.Sprintf("%3d  ", i+1)) + screen.Sanitize(answer.In(p.out.Language)))
	}
	request := p.out.Say("%s: which one (Enter takes %d)?", "%s: welche (Enter nimmt %d)?", choice.Chooser, choice.Default)
	for {
		answer, err := p.ask(request, func(line string) bool { return isNumber(line) || readChoice(line, choice) > 0 })
		if err != nil || answer == "" {
			return choice.Default, err
		}
		if chosen := readChoice(answer, choice); chosen > 0 {
			return chosen, nil
		}
		p.tell("Type a number from 1 to %d. Ctrl-C cancels the whole line.", "Tippe eine Zahl von 1 bis %d. Strg-C bricht die ganze Zeile ab.", len(choice.Answers))
	}
}

// readChoice returns the position of the answer that a number, its first letters or its name mean, or 0.
func readChoice(typed string, choice runtime.Choice) int {
	return cmp.Or(findChoice(typed, choice), choice.Names[lang.Fold(typed)])
}

func findChoice(typed string, choice runtime.Choice) int {
	if number, err := strconv.Atoi(typed); err == nil && 1 <= number && number <= len(choice.Answers) {
		return number
	}
	chosen := 0
	for i, answer := range choice.Answers {
		if key := lang.Fold(typed); strings.HasPrefix(lang.Fold(answer.En), key) || strings.HasPrefix(lang.Fold(answer.De), key) {
			if chosen > 0 {
				return 0
			}
			chosen = i + 1
		}
	}
	return chosen
}

// nameRerunLine says, once, which line of a rerun the question is about.
func (p players) nameRerunLine() {
	p.remark(message.Verbatim(p.rerunning))
	p.rerunning = ""
}
