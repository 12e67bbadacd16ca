// Package runtime plays encounter scripts under a ruleset. Start at [New] and [Session.PlayFile].
//
// A statement travels straight through: package lang parses it, the interpreter checks it against the
// ruleset's declarations, a Lua rule changes the state, and what happened comes back as events.
//
//   - To show a fight, listen with [Options.OnEvent], word each [Event] with [Session.Narrate], and draw the [Scene].
//   - To play line by line, use [Session.Play], with [Session.Checkpoint] for undo and [Players] for real dice.
//   - To answer questions, there are [Session.Help], [Session.Why], [Session.Actions] and [Session.Complete].
//   - To judge play, there are [Session.Advise] and [Session.Review]; to play by pointing at a map, [Session.Pointer].
//   - To keep a session, save its [Session.Record], which is a script.
//   - [Check] finds a script's errors without playing it, and [Simulate] plays it many times.
//     [Balance] and [SweepOdds] try the values of a setting in turn.
//
// It reads files only for `rules`, `mod`, `include` and `require`, writes none, and knows no terminal.
// [Explain] words any error for a person, in English or German.
package runtime
