package story

import "zset-playground/zset/trace"

// Ahead is the facts after the current one.
func (t *Teller) Ahead() []trace.Fact { return t.facts[t.at+1:] }

// Previous is the fact before the current one.
func (t *Teller) Previous() trace.Fact { return t.facts[t.at-1] }

// Upcoming copies the next fact of a type in this operation. Without one it gives the zero fact.
func Upcoming[F any](t *Teller) (found *F, ok bool) {
	found = new(F)
	for _, fact := range t.Ahead() {
		_, ended := fact.(trace.Ended)
		if *found, ok = fact.(F); ok || ended {
			break
		}
	}
	return found, ok
}

// Outcome is how this operation will end.
func (t *Teller) Outcome() *trace.Ended {
	if end, ending := t.facts[t.at].(trace.Ended); ending {
		return &end
	}
	end, _ := Upcoming[trace.Ended](t)
	return end
}

// Reply is what this command will answer.
func (t *Teller) Reply() trace.Replied {
	for _, fact := range t.Ahead() {
		if reply, ok := fact.(trace.Replied); ok {
			return reply
		}
	}
	return trace.Replied{}
}

// Prelude is the fact before this operation, which may say why a set is shown at rest.
func (t *Teller) Prelude() trace.Fact {
	if t.operation == 0 {
		return nil
	}
	return t.facts[t.operation-1]
}
