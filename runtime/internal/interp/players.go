package interp

import (
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/fate"
	"github.com/holmgang/holmgang/runtime/internal/state"
)

// assignPlayers plays `dice` and `control`, which but for `dice used` mean nothing without players.
func (in *Interpreter) assignPlayers(statement *lang.Statement, node *lang.Table) error {
	counts, rest := CountsDice(node)
	switch {
	case !counts && !in.Dice.Table.HasPlayers():
		return nil
	case in.Loaded == nil:
		return diag.NoRules(statement.Bare)
	case counts:
		return in.gm.usedDice(statement, rest)
	case node.Keyword == "dice":
		return in.gm.dice(statement, node.Args)
	default:
		return in.gm.control(statement, node.Args)
	}
}

// CountsDice reports whether a line is `dice used`, and returns what follows those words.
func CountsDice(node *lang.Table) (bool, lang.Phrase) {
	mode, rest, _ := node.Args.Name()
	return node.Keyword == "dice" && lang.Means(mode, "used"), rest
}

func (m gameMaster) dice(statement *lang.Statement, args lang.Phrase) error {
	mode, rest, _ := args.Name()
	switch {
	case lang.Means(mode, "auto") && rest.Empty():
		m.Dice.Table.PlayerControl.AllDice, m.Dice.Table.PlayerControl.Asked = false, nil
		m.Narrator.Tell("dice_auto", nil)
		return nil
	case lang.Means(mode, "ask"):
		asked, err := m.Names.Party(rest)
		if err == nil {
			m.Dice.Table.PlayerControl.AllDice, m.Dice.Table.PlayerControl.Asked = asked == nil, asked
			m.Narrator.Tell("dice_asked", namesOf(asked))
		}
		return err
	}
	return lang.Errorf(statement.Bare, "who throws the dice?", "wer wirft die Würfel?").
		WithHint(message.New("Write `dice ask`, `dice ask NAME` or `dice auto`. For a single throw: `roll 2d6`.",
			"Schreibe `würfel fragen`, `würfel fragen NAME` oder `würfel automatisch`. Für einen einzelnen Wurf: `wirf 2W6`."))
}

func (m gameMaster) control(statement *lang.Statement, args lang.Phrase) error {
	if args.Empty() {
		return lang.Errorf(statement.Bare, "whom do the players control?", "wen steuern die Spieler?").
			WithHint(message.New("Name combatants or sides, or write `control none`.", "Nenne Kämpfer oder Seiten, oder schreibe `steuere niemand`."))
	}
	var controlled fate.Party
	if first, rest, _ := args.Name(); !lang.Means(first, "none") || !rest.Empty() {
		var err error
		if controlled, err = m.Names.Party(args); err != nil {
			return err
		}
	}
	m.Dice.Table.PlayerControl.Controlled = controlled
	m.Narrator.Tell("controlled", namesOf(controlled))
	return nil
}

// usedDice plays `dice used [NAME PURPOSE] N`.
func (m gameMaster) usedDice(statement *lang.Statement, args lang.Phrase) error {
	counter, args, err := m.diceCounter(args)
	if err != nil {
		return err
	}
	var count int64
	if expr, rest, malformed := args.Operand(); malformed != nil || !rest.Empty() {
		count = -1
	} else if count, err = m.eval.Int(expr); err != nil {
		return err
	}
	if count < 0 {
		return lang.Errorf(statement.Bare, "this line ends in a count of dice, from 0", "diese Zeile endet mit einer Anzahl Würfel, ab 0").
			WithHint(message.New("Write: dice used [NAME PURPOSE] N", "Schreibe: würfel verbraucht [NAME ZWECK] N"))
	}
	*counter = uint64(count)
	return nil
}

// diceCounter reads a roller and a purpose. Without them the dice are the script's own.
func (m gameMaster) diceCounter(args lang.Phrase) (counter *uint64, rest lang.Phrase, err error) {
	name, rest, named := args.Name()
	if !named {
		return &m.State.Thrown, args, nil
	}
	combatant := m.State.Combatant(name.Key)
	if combatant == nil {
		return nil, rest, m.Names.UnknownCombatant(name)
	}
	word, after, _ := rest.Name()
	purposes := &m.Schema.Purposes
	purpose, known := purposes.Find(word.Key)
	if !known {
		return nil, rest, lang.Errorf(rest.Head(), "a purpose of dice belongs here, such as `target`", "hierher gehört ein Würfelzweck, etwa `ziel`")
	}
	roller := m.State.Edit(combatant.ID)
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

// Progress is how far a statement had come when the players were asked.
type Progress struct {
	// State is the state at the question, with no line in progress.
	State Checkpoint
	// Played are the statements that replay what was complete, and Line is the action line that was not, with its dice so far.
	Played []string
	Line   string
	// Question is nil unless a choice was asked for.
	Question *Question
}

// Question is a choice in the middle of a statement, with all that it takes to come there again.
type Question struct {
	Statement *lang.Statement
	Before    Checkpoint
	fate.Pending
	// Side is the name of the chooser's, and InFight says that one was running.
	Side    string
	InFight bool
}

// Interrupt returns the progress of the statement in Rerun. It is for Players, who must then end that with an error.
func (in *Interpreter) Interrupt() Progress {
	progress := Progress{Played: in.Recorder.Since(in.recordBefore), Line: in.Recorder.InProgress()}
	if pending := in.Dice.Table.Pending(); pending != nil {
		asked := in.rerun
		if chooser := in.State.Combatant(pending.Chooser.Key); chooser != nil {
			asked.Side, asked.InFight = in.State.Sides[chooser.Side].Name, in.State.Running
		}
		asked.Pending, progress.Question = *pending, &asked
	}
	line := in.State.Line
	in.State.Line = state.Line{}
	progress.State, in.State.Line = in.Checkpoint(), line
	return progress
}
