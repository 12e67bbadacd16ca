package interp

// untold plays a fight with nobody listening and the calls of rules cached, if the interpreter is quiet and the fight
// could be played again: its dice come from a known seed alone, and no `on` block or record takes part.
// One that fails, or in which Lua prints, is played again as ever.
func (in *Interpreter) untold(fight func() error) error {
	if !in.config.Quiet || in.tracing || !in.Narrator.Listening() || !in.State.Seeded || !in.Dice.OnlySeed() || len(in.State.Triggers) > 0 {
		return fight()
	}
	h, before, steps, effort := in.Host, in.Checkpoint(), in.Budget.Steps, in.Budget.Effort
	events, printLine := h.Narrator.Events, h.Print
	printed := false
	h.Narrator.Events, h.Print = nil, func(string) { printed = true }
	ok := h.Cache.Try(fight)
	h.Narrator.Events, h.Print = events, printLine
	if ok && !printed {
		return nil
	}
	in.Rewind(before)
	in.Budget.Steps, in.Budget.Effort = steps, effort
	return fight()
}
