// Package lesson reads and plays interactive lessons, and holds those that come with the program.
// Like package repl, on which it builds, it knows no terminal and no disk. Start at Tutor.Teach.
//
// A lesson is a text file of `key: value` entries, which read.go makes into a lesson.
// Before the learner sees it, it has a dry run: it is played silently with its own solutions (session.go).
// That finds its mistakes, and tells which dice to give to whatever line the learner types (player.go).
package lesson

import (
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang"
)

// lesson is a title and its steps. The first step also holds what stands before it in the file.
type lesson struct {
	title string
	steps []*step
}

// step explains, sets at most one exercise, and says what follows from it.
type step struct {
	title         string
	before, after []passage
	// exercise is nil in a step that only explains.
	exercise *exercise
}

// passage is prose, or else lines of the fight.
type passage struct {
	prose      string
	statements []*lang.Statement
	shown      bool
}

// exercise is a task, with a solution and a check, or else a question, with an answer.
type exercise struct {
	prompt, hint string

	solution *lang.Statement
	check    lang.Expr

	answer answer
	// replies are to wrong answers, by their value.
	replies map[string]string
}

func (e *exercise) isTask() bool { return e.solution != nil }

// solved is what the learner would type.
func (e *exercise) solved() string {
	if e.isTask() {
		return e.solution.Bare.Excerpt()
	}
	return e.answer.written
}

// ruleset returns the name in the lesson's `rules` line.
func (l *lesson) ruleset() string {
	for _, opening := range l.steps[0].before {
		for _, statement := range opening.statements {
			if _, ok := statement.Node.(*lang.Rules); ok {
				_, name, _ := strings.Cut(statement.Bare.Excerpt(), " ")
				return name
			}
		}
	}
	return ""
}

// forbidden reports whether a statement would take the fight or its dice out of the lesson's hands.
func forbidden(statement *lang.Statement) bool {
	_, amends := statement.Node.(*lang.Amend)
	word, isWord := statement.Node.(*lang.Table)
	return amends || isWord && slices.Contains([]string{"undo", "redo", "load", "reload", "learn", "dice", "control"}, word.Keyword)
}
