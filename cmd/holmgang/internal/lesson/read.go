package lesson

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
)

const maxSteps = 100

// read makes a lesson of a file. The error names the place of its first mistake.
func read(source *lang.Source) (*lesson, error) {
	entries, err := entriesOf(source)
	if err != nil {
		return nil, err
	}
	if len(entries) == 0 || entries[0].key != "lesson" {
		return nil, lang.Errorf(lang.Span{Source: source}, "a lesson begins with `lesson: TITLE`", "eine Lektion beginnt mit `lektion: TITEL`")
	}
	if at := slices.IndexFunc(entries, func(e entry) bool { return e.prose() == "" }); at >= 0 {
		return nil, lang.Errorf(entries[at].head, "nothing follows this key", "auf diesen Schlüssel folgt nichts")
	}
	groups := splitAtSteps(entries[1:])
	switch {
	case len(groups) == 0:
		return nil, lang.Errorf(entries[0].head, "this lesson has no `step: TITLE`", "diese Lektion hat keinen `schritt: TITEL`")
	case len(groups) > maxSteps:
		return nil, lang.Errorf(groups[maxSteps][0].head, "a lesson has at most %d steps", "eine Lektion hat höchstens %d Schritte", maxSteps)
	}
	l := &lesson{title: entries[0].prose(), steps: make([]*step, len(groups))}
	for i, group := range groups {
		if l.steps[i], err = readStep(group); err != nil {
			return nil, err
		}
	}
	return l, nil
}

// splitAtSteps returns the entries of each step. Those before the first step count as its own.
func splitAtSteps(entries []entry) [][]entry {
	var groups [][]entry
	start := 0
	for i, e := range entries {
		if e.key != "step" {
			continue
		}
		if len(groups) > 0 {
			groups[len(groups)-1], start = entries[start:i], i
		}
		groups = append(groups, entries[start:])
	}
	return groups
}

func readStep(entries []entry) (*step, error) {
	s := &step{}
	passages := &s.before
	var ofExercise []entry
	for _, e := range entries {
		switch e.key {
		case "lesson":
			return nil, lang.Errorf(e.head, "a file holds one lesson", "eine Datei enthält nur eine Lektion")
		case "step":
			s.title = e.prose()
		case "text":
			*passages = append(*passages, passage{prose: e.prose()})
		case "setup", "show":
			statements, err := readStatements(e)
			if err != nil {
				return nil, err
			}
			*passages = append(*passages, passage{statements: statements, shown: e.key == "show"})
		default:
			ofExercise, passages = append(ofExercise, e), &s.after
		}
	}
	var err error
	if ofExercise != nil {
		s.exercise, err = readExercise(ofExercise[0], ofExercise[1:])
	}
	return s, err
}

func readStatements(e entry) ([]*lang.Statement, error) {
	statements, err := lang.Parse(e.code())
	if at := slices.IndexFunc(statements, forbidden); err == nil && at >= 0 {
		return nil, lang.Errorf(statements[at].Bare, "this word has no place in a lesson", "dieses Wort hat in einer Lektion keinen Platz")
	}
	return statements, err
}

// readExercise reads a task or a question with the entries that belong to it.
func readExercise(opening entry, details []entry) (*exercise, error) {
	if opening.key != "task" && opening.key != "question" {
		return nil, lang.Errorf(opening.head, "this key belongs after a `task:` or a `question:`", "dieser Schlüssel gehört hinter eine `aufgabe:` oder `frage:`")
	}
	x := &exercise{prompt: opening.prose(), replies: map[string]string{}}
	seen := map[string]bool{"task": true, "question": true}
	for _, e := range details {
		if seen[e.key] && e.key != "wrong" {
			return nil, lang.Errorf(e.head, "this is one too many for one step; begin another with `step:`",
				"das ist für einen Schritt eins zu viel; beginne mit `schritt:` einen neuen")
		}
		seen[e.key] = true
		if err := x.take(opening.key, e); err != nil {
			return nil, err
		}
	}
	switch {
	case !seen["solution"]:
		return nil, lang.Errorf(opening.head, "its `solution:` is missing", "dazu fehlt die `lösung:`")
	case opening.key == "task" && !seen["check"]:
		return nil, lang.Errorf(opening.head, "its `check:` is missing", "dazu fehlt `prüfe:`")
	}
	return x, nil
}

// take reads one entry of an exercise whose kind is "task" or "question".
func (x *exercise) take(kind string, e entry) (err error) {
	switch kind + " " + e.key {
	case "task hint", "question hint":
		x.hint = e.prose()
	case "task solution":
		x.solution, err = readSolution(e)
	case "task check":
		x.check, err = lang.ParseExpr(e.code())
	case "question solution":
		x.answer, err = answerIn(e.prose(), e.body)
	case "question wrong":
		var wrong answer
		wrong, err = answerIn(e.argument, e.head)
		for _, value := range wrong.values {
			x.replies[value] = e.prose()
		}
	default:
		err = lang.Errorf(e.head, "`check:` belongs to a task, and `wrong N:` to a question", "`prüfe:` gehört zu einer Aufgabe und `falsch N:` zu einer Frage")
	}
	return err
}

func readSolution(e entry) (*lang.Statement, error) {
	statements, err := readStatements(e)
	if err != nil {
		return nil, err
	}
	if len(statements) != 1 {
		return nil, lang.Errorf(e.head, "a solution is one line; give each line a step of its own", "eine Lösung ist eine Zeile; gib jeder Zeile einen eigenen Schritt")
	}
	return statements[0], nil
}

func answerIn(text string, at lang.Span) (answer, error) {
	found, ok := readAnswer(text)
	if !ok {
		return answer{}, lang.Errorf(at, "a number or a word belongs here", "hierher gehört eine Zahl oder ein Wort")
	}
	return found, nil
}

// keys are the words that begin an entry. The English one is the key's name.
var keys = []message.Text{
	{En: "lesson", De: "lektion"}, {En: "step", De: "schritt"},
	{En: "text", De: "text"}, {En: "setup", De: "aufbau"}, {En: "show", De: "zeige"},
	{En: "task", De: "aufgabe"}, {En: "question", De: "frage"},
	{En: "solution", De: "lösung"}, {En: "check", De: "prüfe"},
	{En: "hint", De: "tipp"}, {En: "wrong", De: "falsch"},
}

// entry is a line `key argument: value`, with the indented lines below it.
type entry struct {
	key, argument string
	// head is what stands before the colon, and body all after it.
	head, body lang.Span
	// skipped is the number of lines before it.
	skipped int
}

// entriesOf cuts a file into entries. A line that begins with # is a comment.
func entriesOf(source *lang.Source) ([]entry, error) {
	var entries []entry
	start, skipped := 0, 0
	for line := range strings.Lines(source.Text) {
		span := lang.Span{Source: source, Start: start, End: start + len(strings.TrimRightFunc(line, unicode.IsSpace))}
		first, _ := utf8.DecodeRuneInString(line)
		switch {
		case span.End == span.Start, first == '#':
		case unicode.IsSpace(first) && len(entries) > 0:
			entries[len(entries)-1].body.End = span.End
		default:
			next, err := entryAt(span, skipped)
			if err != nil {
				return nil, err
			}
			entries = append(entries, next)
		}
		start, skipped = start+len(line), skipped+1
	}
	return entries, nil
}

func entryAt(line lang.Span, skipped int) (entry, error) {
	head, _, hasColon := strings.Cut(line.Excerpt(), ":")
	if !hasColon {
		return entry{}, lang.Errorf(line, "a line of a lesson begins with a key and a colon, such as `text:`",
			"eine Zeile einer Lektion beginnt mit einem Schlüssel und einem Doppelpunkt, etwa `text:`").
			WithHint(message.New("Indent a line that goes on with the one above.", "Rücke eine Zeile ein, die die vorige fortsetzt."))
	}
	e := entry{head: line, body: line, skipped: skipped}
	e.head.End, e.body.Start = line.Start+len(head), line.Start+len(head)+1
	word, argument, _ := strings.Cut(strings.TrimSpace(head), " ")
	at := slices.IndexFunc(keys, func(key message.Text) bool { return spells(word, key) })
	if at < 0 || argument != "" && keys[at].En != "wrong" {
		return entry{}, unknownKey(e.head)
	}
	e.key, e.argument = keys[at].En, strings.TrimSpace(argument)
	return e, nil
}

// spells reports whether a word is one of a text's two.
func spells(word string, text message.Text) bool {
	folded := lang.Fold(word)
	return folded == lang.Fold(text.En) || folded == lang.Fold(text.De)
}

func unknownKey(head lang.Span) error {
	var spellings []string
	for _, key := range keys {
		spellings = append(spellings, key.En, key.De)
	}
	all := message.New("Indent a line that goes on with the one above. The keys are: %s.",
		"Rücke eine Zeile ein, die die vorige fortsetzt. Die Schlüssel sind: %s.", message.Join(keys, message.Verbatim(", ")))
	return lang.Errorf(head, "a lesson has no such key", "diesen Schlüssel gibt es in einer Lektion nicht").
		WithHint(cmp.Or(lang.Suggest(head.Excerpt(), spellings), all))
}

// prose returns the value with each paragraph on one line.
func (e entry) prose() string {
	var paragraphs, words []string
	for line := range strings.Lines(" " + e.body.Excerpt() + "\n\n") {
		switch more := strings.Fields(line); {
		case line[0] == '#':
		case len(more) > 0:
			words = append(words, more...)
		case words != nil:
			paragraphs, words = append(paragraphs, strings.Join(words, " ")), nil
		}
	}
	return strings.Join(paragraphs, "\n\n")
}

// code returns the value as a source in which all is at its line and column of the file.
func (e entry) code() *lang.Source {
	indent := strings.Repeat(" ", utf8.RuneCountInString(e.head.Excerpt())+1)
	source := lang.NewSource(e.head.Source.Name, indent+e.body.Excerpt())
	source.Skipped = e.skipped
	return source
}
