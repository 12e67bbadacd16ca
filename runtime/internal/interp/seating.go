package interp

import (
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/eval"
	"github.com/holmgang/holmgang/runtime/internal/fate"
	"github.com/holmgang/holmgang/runtime/internal/game"
)

// seat plays `dice` and `control`, which but for `dice used` mean nothing without players.
func seat(in *Interpreter, statement *lang.Statement, node *lang.Table) error {
	counts, rest := CountsDice(node)
	switch {
	case !counts && !in.Dice.Table.HasPlayers():
		return nil
	case in.Loaded == nil:
		return diag.NoRules(statement.Bare)
	case counts:
		return table{in.Game, in.Eval}.usedDice(statement, rest)
	case node.Keyword == "dice":
		return table{in.Game, in.Eval}.dice(statement, node.Args)
	default:
		return table{in.Game, in.Eval}.control(statement, node.Args)
	}
}

// CountsDice reports whether a line is `dice used`, and returns what follows those words.
func CountsDice(node *lang.Table) (bool, lang.Phrase) {
	mode, rest, _ := node.Args.Name()
	return node.Keyword == "dice" && lang.Means(mode, "used"), rest
}

// table plays the lines that say who throws which dice.
type table struct {
	*game.Game
	eval *eval.Evaluator
}

func (t table) dice(statement *lang.Statement, args lang.Phrase) error {
	mode, rest, _ := args.Name()
	switch {
	case lang.Means(mode, "auto") && rest.Empty():
		t.Dice.Table.Seating.AllDice, t.Dice.Table.Seating.Asked = false, nil
		t.Narrator.Tell("dice_auto", nil)
		return nil
	case lang.Means(mode, "ask"):
		asked, err := t.Names.Party(rest)
		if err == nil {
			t.Dice.Table.Seating.AllDice, t.Dice.Table.Seating.Asked = asked == nil, asked
			t.Narrator.Tell("dice_asked", namesOf(asked))
		}
		return err
	}
	err := lang.Errorf(statement.Bare, "who throws the dice?", "wer wirft die Würfel?")
	err.Hint = message.New("Write `dice ask`, `dice ask NAME` or `dice auto`. For a single throw: `roll 2d6`.",
		"Schreibe `würfel fragen`, `würfel fragen NAME` oder `würfel automatisch`. Für einen einzelnen Wurf: `wirf 2W6`.")
	return err
}

func (t table) control(statement *lang.Statement, args lang.Phrase) error {
	if args.Empty() {
		err := lang.Errorf(statement.Bare, "whom do the players control?", "wen steuern die Spieler?")
		err.Hint = message.New("Name combatants or sides, or write `control none`.", "Nenne Kämpfer oder Seiten, oder schreibe `steuere niemand`.")
		return err
	}
	var controlled fate.Party
	if first, rest, _ := args.Name(); !lang.Means(first, "none") || !rest.Empty() {
		var err error
		if controlled, err = t.Names.Party(args); err != nil {
			return err
		}
	}
	t.Dice.Table.Seating.Controlled = controlled
	t.Narrator.Tell("controlled", namesOf(controlled))
	return nil
}

// usedDice plays `dice used [NAME PURPOSE] N`.
func (t table) usedDice(statement *lang.Statement, args lang.Phrase) error {
	counter, args, err := t.diceCounter(args)
	if err != nil {
		return err
	}
	var count int64
	if expr, rest, malformed := args.Operand(); malformed != nil || !rest.Empty() {
		count = -1
	} else if count, err = t.eval.Int(expr); err != nil {
		return err
	}
	if count < 0 {
		err := lang.Errorf(statement.Bare, "this line ends in a count of dice, from 0", "diese Zeile endet mit einer Anzahl Würfel, ab 0")
		err.Hint = message.New("Write: dice used [NAME PURPOSE] N", "Schreibe: würfel verbraucht [NAME ZWECK] N")
		return err
	}
	*counter = uint64(count)
	return nil
}

// diceCounter reads a roller and a purpose. Without them the dice are the script's own.
func (t table) diceCounter(args lang.Phrase) (counter *uint64, rest lang.Phrase, err error) {
	name, rest, named := args.Name()
	if !named {
		return &t.State.Thrown, args, nil
	}
	combatant := t.State.Combatant(name.Key)
	if combatant == nil {
		return nil, rest, t.Names.UnknownCombatant(name)
	}
	word, after, _ := rest.Name()
	purposes := &t.Schema.Purposes
	purpose, known := purposes.Find(word.Key)
	if !known {
		return nil, rest, lang.Errorf(rest.Head(), "a purpose of dice belongs here, such as `target`", "hierher gehört ein Würfelzweck, etwa `ziel`")
	}
	roller := t.State.Edit(combatant.ID)
	if len(roller.Thrown) == 0 {
		roller.Thrown = make([]uint64, len(purposes.All))
	}
	return &roller.Thrown[purpose.Index], after, nil
}

func namesOf(party fate.Party) map[string]any {
	if party == nil {
		return nil
	}
	return map[string]any{"names": party.Join(", ")}
}
