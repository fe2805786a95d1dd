package workspace

import (
	"bytes"

	"zset-playground/zset/engine"
)

// world is an engine with numbered clients. Undo and replay make a new one.
type world struct {
	engine   *engine.Engine
	clients  []*client
	numbered map[int]*client
	recent   *client  // the last one found, since a line asks several times
	woken    []answer // since they were last reported

	pinned   bool // time stands still for the line that is running
	time     int64
	timeRead bool
}

type client struct {
	*engine.Client
	number     int
	waitsSince int // the position of its latest line
}

type answer struct {
	client *client
	reply  []byte
}

func newWorld(now func() int64) *world {
	w := &world{numbered: map[int]*client{}}
	w.engine = engine.New(engine.Options{Now: func() int64 {
		if !w.pinned {
			return now()
		}
		w.timeRead = true
		return w.time
	}})
	return w
}

func (w *world) pin(time int64) { w.pinned, w.time, w.timeRead = true, time, false }

func (w *world) find(number int) *client {
	if w.recent == nil || w.recent.number != number {
		w.recent = w.numbered[number]
	}
	return w.recent
}

// client connects a number on first use, and again after QUIT, as redis-cli does.
func (w *world) client(number int) *client {
	c := w.find(number)
	if c == nil {
		c = &client{number: number}
		w.clients, w.numbered[number] = append(w.clients, c), c
	}
	if c.Client == nil || c.Closed() {
		c.Client = w.engine.NewClient(func(reply []byte) { w.woken = append(w.woken, answer{c, bytes.Clone(reply)}) })
	}
	return c
}

func (w *world) isBlocked(number int) bool {
	c := w.find(number)
	return c != nil && c.Blocked()
}

func (w *world) db(number int) int {
	if c := w.find(number); c != nil {
		return c.DB()
	}
	return 0
}

// disconnect leaves the old list as it was, so that a loop over the clients may call it.
func (w *world) disconnect(number int) (found bool) {
	kept := make([]*client, 0, len(w.clients))
	for _, c := range w.clients {
		if c.number == number {
			c.Close()
			found = true
		} else {
			kept = append(kept, c)
		}
	}
	w.clients, w.recent = kept, nil
	delete(w.numbered, number)
	return found
}
