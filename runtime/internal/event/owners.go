package event

// Owners says whose each name among an event's fields is. A combatant is its own, and gear its bearer's.
// A thing that nobody bears has the empty owner.
type Owners map[Name]string

// WithOwners returns an event that knows its Owners. They are no exported field, since Event is a released type.
func WithOwners(told Event, owners Owners) Event {
	told.owners = owners
	return told
}

// OwnersOf returns what WithOwners was given.
func OwnersOf(told Event) Owners { return told.owners }
