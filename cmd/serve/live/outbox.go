package live

import "sync"

// outbox holds bytes for the one goroutine that writes them, so that adding never waits, and
// all that gathers during one write goes out in the next.
type outbox struct {
	mu      sync.Mutex
	changed sync.Cond
	bytes   []byte
	ended   bool
}

func newOutbox() *outbox {
	o := &outbox{}
	o.changed.L = &o.mu
	return o
}

// add lets grow append to what waits, unless the outbox has ended.
func (o *outbox) add(grow func(waiting []byte) []byte) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if !o.ended {
		o.bytes = grow(o.bytes)
		o.changed.Signal()
	}
}

// end refuses further bytes. Those that wait can still be taken.
func (o *outbox) end() {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.ended = true
	o.changed.Signal()
}

// take waits for bytes. It gives none once the outbox has ended and is empty.
func (o *outbox) take() (bytes []byte) {
	o.mu.Lock()
	defer o.mu.Unlock()
	for len(o.bytes) == 0 && !o.ended {
		o.changed.Wait()
	}
	bytes, o.bytes = o.bytes, nil
	return bytes
}
