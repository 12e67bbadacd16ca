package event

// Context is what it takes to word an event, beyond its exported fields. Those are promised to other programs, and this is not.
type Context struct {
	Owners Owners
	// Models name what the combatants among its fields were declared to be like. Their gear may be named after those.
	Models []string
	// Carried are the Earlier rolls that still belong to this event, since a mod told of something in between.
	Carried []Roll
}

// Owners says whose each name among an event's fields is. A combatant is its own, and gear its bearer's.
// A thing that nobody bears has the empty owner.
type Owners map[Name]string

// ContextOf returns an event's context, to read or to fill in.
func ContextOf(told *Event) *Context { return &told.context }
