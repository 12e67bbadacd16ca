package lesson

import (
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"github.com/holmgang/holmgang/lang"
)

// answer is what a lesson gives as the solution of a question, or as a wrong answer: a number, or else words.
type answer struct {
	written string
	// values has one for each alternative. Each is the same for all ways of writing that.
	values  []string
	numeric bool
}

// readAnswer reads a number, or words whose alternatives are parted by bars. It fails if one has neither digit nor letter.
func readAnswer(text string) (answer, bool) {
	if value, ok := readNumber(text); ok {
		return answer{written: text, values: []string{value}, numeric: true}, true
	}
	alternatives := strings.Split(text, "|")
	read := answer{written: strings.TrimSpace(alternatives[0])}
	for _, alternative := range alternatives {
		read.values = append(read.values, readWords(alternative))
	}
	return read, !slices.Contains(read.values, "")
}

// valueOf reads what a learner has typed as this answer was read. It fails for no number where one is wanted.
func (a answer) valueOf(typed string) (string, bool) {
	if !a.numeric {
		return readWords(typed), true
	}
	if value, ok := readNumber(typed); ok {
		return value, true
	}
	return readNumber(inDigits(typed))
}

// numberPattern allows a few words on either side, as in "on tick 7" and "7 ticks".
var numberPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:\pL+ +){0,3}([+-]?) *(\d{1,30}(?:[.,]\d{1,30})?)(?:/(\d{1,30}))?(?: *%| *\pL+)?[.!]?$`)
})

func readNumber(text string) (value string, ok bool) {
	parts := numberPattern().FindStringSubmatch(minusSigns.Replace(text))
	if parts == nil {
		return "", false
	}
	number, _ := new(big.Rat).SetString(parts[1] + strings.Replace(parts[2], ",", ".", 1))
	if divisor, divided := new(big.Rat).SetString(parts[3]); divided {
		if divisor.Sign() == 0 {
			return "", false
		}
		number.Quo(number, divisor)
	}
	return number.RatString(), true
}

var minusSigns = strings.NewReplacer("−", "-", "–", "-", "minus ", "-", "Minus ", "-")

// numerals has the folded words for each number up to 20.
var numerals = []string{
	"zero none null keine kein keinen keiner", "one once eins ein eine einen einer", "two twice zwei", "three drei", "four vier", "five fuenf", "six sechs",
	"seven sieben", "eight acht", "nine neun", "ten zehn", "eleven elf", "twelve zwoelf", "thirteen dreizehn", "fourteen vierzehn",
	"fifteen fuenfzehn", "sixteen sechzehn", "seventeen siebzehn", "eighteen achtzehn", "nineteen neunzehn", "twenty zwanzig",
}

// inDigits replaces the last word that is a number, so that "eine neun" is 9.
func inDigits(typed string) string {
	words := strings.Fields(lang.Fold(strings.TrimRight(typed, ".!")))
	for i, word := range slices.Backward(words) {
		if number := slices.IndexFunc(numerals, func(names string) bool {
			return slices.Contains(strings.Fields(names), strings.TrimSuffix(word, "mal"))
		}); number >= 0 {
			words[i] = strconv.Itoa(number)
			break
		}
	}
	return strings.Join(words, " ")
}

// fillers may stand before the word that matters: "with the shield".
var fillers = strings.Fields("a an the with by to he she it his her its der die das den dem ein eine einen einem einer mit er sie es sein seine seinem ihr ihre ihrem")

// readWords folds words, and drops their punctuation and any fillers before them. Yes and no are the same in both languages.
func readWords(text string) string {
	words := strings.FieldsFunc(lang.Fold(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	for len(words) > 1 && slices.Contains(fillers, words[0]) {
		words = words[1:]
	}
	switch joined := strings.Join(words, " "); joined {
	case "y", "j", "ja":
		return "yes"
	case "n", "nein":
		return "no"
	default:
		return joined
	}
}
