package host

import (
	"cmp"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/fate"
	"github.com/holmgang/holmgang/runtime/internal/schema"
	"github.com/holmgang/holmgang/runtime/internal/value"
)

// Choices puts the rules' questions to whoever answers them.
type Choices struct {
	*bridge
	// Policy, if not nil, returns the position of the answer that the chooser's tactic gives, or 0.
	// It takes the place of the rules' default, so players and rolls clauses still have the last word.
	Policy func(*Offer) (int, error)

	dice *Dice
	// spare is the offer of a choice that was answered, to be used again; nil while one is in use.
	spare *Offer
}

func (f *Choices) install() {
	f.module("fight").changes("choose", f.choose, call.combatant, call.value, call.value, call.integer)
	f.module("rules").declares("question", f.declareQuestion)
}

func (f *Choices) choose(args []value.Value) (value.Value, error) {
	answers, preferred := args[2].Items(), int(args[3].N)
	if args[2].Kind != value.List || preferred < 1 || preferred > len(answers) {
		return value.Value{}, message.New("a choice needs a list of answers, and the position of one as its default",
			"eine Wahl braucht eine Liste von Antworten und die Position einer davon als Vorgabe")
	}
	if len(answers) == 1 {
		return value.OfInt(1), nil
	}
	offer := f.spare
	f.spare = nil
	if offer == nil {
		offer = new(Offer)
	}
	*offer = Offer{Chooser: args[0].ID(), bridge: f.bridge, question: args[1], answers: answers, preferred: preferred}
	f.spend(costOfRoll)
	choice := fate.Choice{Chooser: f.state.Entity(offer.Chooser).Identity, Count: len(offer.answers), Default: offer.preferred, Offer: offer}
	if f.Policy != nil {
		answer, err := f.Policy(offer)
		if err != nil {
			return value.Value{}, err
		}
		choice.Default, choice.ByTactic = cmp.Or(answer, choice.Default), answer != 0
	}
	answer, err := f.dice.Source.Choose(choice)
	if err == nil {
		f.spare = offer
	}
	return value.OfInt(answer), err
}

// declareQuestion is rules.question.
func (f *Choices) declareQuestion(c call) {
	d, s := &declarations{bridge: f.bridge, unit: f.callingSource()}, c.spec(2)
	question := &schema.Question{Word: d.word(s, c.text(1))}
	question.Key = cmp.Or(s.text("key"), question.Name)
	answers := s.nested("answers")
	for _, name := range answers.keys() {
		answer := answers.nested(name)
		word := d.word(answer, name)
		question.AnswerKeys = append(question.AnswerKeys, cmp.Or(answer.text("key"), name))
		answer.close()
		d.check(question.Answers.Add(&word))
	}
	d.eachWord(s.nested("fields"), func(word schema.Word) error { return question.Fields.Add(&word) })
	s.close()
	d.check(d.schema.Questions.Add(question))
}
