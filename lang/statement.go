package lang

// Statement is one line of a script, with the block that it opens.
type Statement struct {
	Span        // all of it, without a trailing comment
	Bare  Span  // without the rolls clause
	Node  Node  // what it says
	Rolls []Fix // the entries of its rolls clause
}

// Node is what a Statement says: a pointer to a Rules, Mod, Include, Seed, Option, Binding, Tactic, Terrain, Line, Then,
// Clock, Fight, Set, Apply, Remove, Postpone, Roll, Say, Expect, Refuse, If, Repeat, While, For, On, Test, Whatif,
// Odds, Amend or Table. A later version may add more.
type Node interface{ parts() parts }

// Fix is one entry of a rolls clause. Roller and Purpose have an empty Key where they are left out.
type Fix struct {
	Span
	Roller, Purpose Name
	Faces           []Face
}

// Face is one die's face or, after the word sum, the sum of one plain throw. After the purpose choice it may be
// an Answer instead.
type Face struct {
	Span
	Value  int
	Sum    bool
	Answer *Answer
}

// Answer names an answer to one of the rules' questions. With, which may have an empty Key, tells apart several
// of one name: it is something that the answer is about, such as a weapon.
type Answer struct {
	Span
	Name, With Name
}

// Entry is a field with its value, or a flag if Value is nil.
type Entry struct {
	Span
	Field Name
	Value Expr
}

// TacticLine is one choice of a tactic. When is nil if it always holds.
// A line that starts with "on" has a Question and an Answer in place of Actions.
type TacticLine struct {
	Span
	When     Expr
	Actions  []Phrase
	Question Name
	Answer   *Answer
}

// Duration is an amount of the clock's Unit, "tick" or "round".
type Duration struct {
	Span
	Amount Expr
	Unit   string
}

type (
	// Rules names a shipped ruleset or, in quotes, a Lua file. Revision is 0 if the line names none.
	Rules struct {
		Name     Name
		Revision int
	}
	// Mod names a house rule's Lua file.
	Mod struct{ Path Name }
	// Include names a script to play in this place.
	Include struct{ Path Name }
	// Seed chooses the dice.
	Seed struct{ Value Expr }
	// Option sets a switch of the ruleset. Value is nil for a bare flag.
	Option struct {
		Name  Name
		Value Expr
	}
	// Binding names a value. Keyword is "let", "param" or "measure".
	Binding struct {
		Keyword string
		Name    Name
		Value   Expr
	}
	// Tactic declares how a combatant chooses its actions.
	Tactic struct {
		Name  Name
		Lines []TacticLine
	}
	// Terrain marks cells. Keyword is "wall", "difficult", or "remove" for open ground; To is nil for one cell.
	Terrain struct {
		Keyword  string
		From, To Expr
	}
	// Line starts with a word that is no keyword: a declaration, a command or a turn, as the ruleset decides.
	// Phrases holds what follows Head, split at each "and" outside brackets.
	Line struct {
		Head    Name
		Phrases []Phrase
		Braced  bool
		Entries []Entry
	}
	// Then adds actions to the turn just played.
	Then struct{ Actions []Phrase }
	// Clock moves the fight on. Keyword is "start", "next", "auto" or "end".
	Clock struct{ Keyword string }
	// Fight plays by tactics. Until may be nil.
	Fight struct{ Until Expr }
	// Set overrides a field.
	Set struct {
		Target *Field
		Value  Expr
	}
	// Apply puts on a condition. For may be nil; Edge is "start" or "end" if Until is not nil.
	Apply struct {
		Condition Name
		Target    Expr
		For       *Duration
		Edge      string
		Until     Expr
	}
	// Remove takes off a condition.
	Remove struct {
		Condition Name
		Target    Expr
	}
	// Postpone moves a combatant's next turn.
	Postpone struct {
		Target Expr
		By     Duration
	}
	// Roll throws dice and shows them.
	Roll struct{ Value Expr }
	// Say prints.
	Say struct{ Value Expr }
	// Expect fails unless its condition holds.
	Expect struct{ Condition Expr }
	// Refuse fails unless the rules refuse its line. A rolls clause belongs to the outer Statement.
	Refuse struct{ Line *Statement }
	// If holds an "else if" as the only statement of Else.
	If struct {
		Condition  Expr
		Body, Else []*Statement
	}
	// Repeat plays its body Count times.
	Repeat struct {
		Count Expr
		Body  []*Statement
	}
	// While plays its body as long as Condition holds.
	While struct {
		Condition Expr
		Body      []*Statement
	}
	// For plays its body for each of a side or group. If anything but a name follows "in", that is List, and Group is empty.
	For struct {
		Variable, Group Name
		List            Expr
		Body            []*Statement
	}
	// On plays its body once, before the first turn at which Condition holds.
	On struct {
		Condition Expr
		Body      []*Statement
	}
	// Test plays its body on a copy of the state.
	Test struct {
		Name Name
		Body []*Statement
	}
	// Whatif narrates its body on a copy of the state, with other dice.
	Whatif struct{ Body []*Statement }
	// Odds asks for the distribution of Question, after Line if that is not nil. With a Line, Question may be nil.
	// A Fight takes the place of a Line.
	Odds struct {
		Line     *Line
		Fight    *OddsFight
		Question Expr
	}
	// Amend replaces the numbered line of a session. A rolls clause belongs to Line. Without a Line it corrects the
	// dice that the statement's own clause names, and then a Number of 0 means the latest line with dice.
	Amend struct {
		Number int
		Line   *Statement
	}
	// Table is a view or a word of the REPL. Keyword is one of status, timeline, map, why, actions, dice,
	// control, history, undo, redo, sim, save, load, reload, help, learn and quit. Rest is the remainder
	// of the line; after save, load, help and learn it is not split into words, so Args is empty.
	Table struct {
		Keyword string
		Args    Phrase
		Rest    string
	}
)

// OddsFight is `fight [until EXPR]` after `odds`. Word is the keyword as it was written, since a script may have it as a name.
type OddsFight struct {
	Span
	Word  Name
	Until Expr
}
