package event

// Queue keeps events back until their line is sure to stand. A nil Queue takes none.
type Queue struct {
	// Any callback may be nil. Added hears of each event at once, and Deliver when it is flushed.
	Added, Deliver func(Event)
	// Delivered is called after each flush that had events.
	Delivered func()
	// Held suspends flushing, and InTest marks the events that are added.
	Held, InTest bool

	pending []Event
}

// Add takes an event.
func (q *Queue) Add(told Event) {
	told.InTest = q.InTest
	q.pending = append(q.pending, told)
	if q.Added != nil {
		q.Added(told)
	}
}

// Len counts the events that are kept back.
func (q *Queue) Len() int {
	if q == nil {
		return 0
	}
	return len(q.pending)
}

// Discard drops the events after the first so many, as far as they are still kept back.
func (q *Queue) Discard(keep int) {
	if keep < q.Len() {
		q.pending = q.pending[:keep]
	}
}

// Flush delivers the events that were kept back.
func (q *Queue) Flush() {
	if q.Len() == 0 || q.Held {
		return
	}
	pending := q.pending
	q.pending = nil
	for i := 0; i < len(pending) && q.Deliver != nil; i++ {
		pending[i].First = i == 0
		q.Deliver(pending[i])
	}
	if q.Delivered != nil {
		q.Delivered()
	}
}
