// Package view shows a session without changing it: status, timeline, map, actions, why and help. Start at View.Show.
package view

import (
	"github.com/holmgang/holmgang/cmd/holmgang/internal/narrate"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// View shows one session on one screen.
type View struct {
	session  *runtime.Session
	out      *screen.Screen
	language message.Language
}

// New returns a view.
func New(session *runtime.Session, out *screen.Screen, language message.Language) *View {
	return &View{session: session, out: out, language: language}
}

// Show writes status, timeline, map, actions, help, or why of a combatant or a field.
func (v *View) Show(table *lang.Table) error {
	return message.New("`%s` is no view", "`%s` ist keine Ansicht", table.Keyword)
}

// Why takes the events of a line apart.
func (v *View) Why(events []runtime.Event) {
	narrator := narrate.New(v.session, v.out, v.language, true)
	for _, told := range events {
		narrator.Show(told)
	}
}
