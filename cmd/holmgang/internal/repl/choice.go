package repl

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// menus has the keys of all answers that a combatant has been offered to a question. An answer's number is its place
// among them, so it does not change when an answer before it is no longer on offer.
type menus map[menuKey][]string

type menuKey struct{ chooser, topic string }

// number returns a choice's answers in the order of their numbers.
func (m menus) number(choice runtime.Choice) []Answer {
	menu := menuKey{choice.Chooser, choice.Topic}
	answers := make([]Answer, len(choice.Answers))
	alike := map[string]int{}
	for i, text := range choice.Answers {
		alike[choice.Keys[i]]++
		key := choice.Keys[i] + "#" + strconv.Itoa(alike[choice.Keys[i]])
		if !slices.Contains(m[menu], key) {
			m[menu] = append(m[menu], key)
		}
		answers[i] = Answer{Number: slices.Index(m[menu], key) + 1, Text: text, Default: i+1 == choice.Default, Position: i + 1}
	}
	slices.SortFunc(answers, func(a, b Answer) int { return a.Number - b.Number })
	return answers
}

// numbers returns the number of each answer, by its position.
func (q Question) numbers() map[int]int {
	numbers := map[int]int{}
	for _, answer := range q.Answers {
		numbers[answer.Position] = answer.Number
	}
	return numbers
}

// Effect reports whether a line counts at the question, as a view or a slip at a choice does not.
// If it picks one of the Answers, chosen is the position of that.
func (q Question) Effect(line string) (chosen int, counts bool) {
	switch {
	case line == "", !q.InRule():
		return 0, true
	case readAside(line) != nil && !q.IsAnswer(line):
		return 0, false
	case q.Choice == nil, isKeyword(line, "quit"), meansBack(line):
		return 0, true
	}
	chosen = readChoice(line, *q.Choice, q.Answers)
	return chosen, chosen > 0
}

// Choose implements runtime.Players.
func (a *asker) Choose(choice runtime.Choice) (int, error) {
	if a.dialogue == nil {
		return choice.Default, nil
	}
	answers := a.menus.number(choice)
	usual := answers[slices.IndexFunc(answers, func(answer Answer) bool { return answer.Default })]
	question := Question{
		Text:     a.out.Say("%s: which one (Enter takes %d)?", "%s: welche (Enter nimmt %d)?", choice.Chooser, usual.Number),
		Subject:  choice.Question.In(a.out.Language),
		Choice:   &choice,
		Answers:  answers,
		IsAnswer: func(line string) bool { return isNumber(line) || readChoice(line, choice, answers) > 0 },
	}
	list := func() {
		a.out.Paragraph(0, screen.Plain, question.Subject)
		for _, answer := range answers {
			a.out.Line(a.out.Paint(screen.Strong, fmt.Sprintf("%3d  ", answer.Number)) + screen.Sanitize(answer.Text.In(a.out.Language)))
		}
	}
	typed, err := a.ask(question, list, func(typed string) message.Text {
		if readChoice(typed, choice, answers) > 0 {
			return message.Text{}
		}
		return notOnOffer(answers)
	})
	if err != nil || typed == "" {
		return choice.Default, err
	}
	return readChoice(typed, choice, answers), nil
}

func notOnOffer(answers []Answer) message.Text {
	numbers := make([]string, len(answers))
	for i, answer := range answers {
		numbers[i] = strconv.Itoa(answer.Number)
	}
	last := len(numbers) - 1
	return message.New("That is not on offer now. Type %s or %s. `help` says what else works here.",
		"Das steht jetzt nicht zur Wahl. Tippe %s oder %s. `hilfe` sagt, was hier sonst geht.", strings.Join(numbers[:last], ", "), numbers[last])
}

// readChoice returns the position of the answer that a number, its first letters or its name mean, or 0.
func readChoice(typed string, choice runtime.Choice, answers []Answer) int {
	key := lang.Fold(typed)
	meant := slices.DeleteFunc(slices.Clone(answers), func(answer Answer) bool {
		if number, err := strconv.Atoi(typed); err == nil {
			return number != answer.Number
		}
		return !strings.HasPrefix(lang.Fold(answer.Text.En), key) && !strings.HasPrefix(lang.Fold(answer.Text.De), key)
	})
	if len(meant) == 1 {
		return meant[0].Position
	}
	return choice.Names[key]
}
