package workspace

import (
	"bytes"
	"slices"

	"zset-playground/zset/engine"
)

// world is an engine with numbered clients. Undo and replay make a new one.
type world struct {
	engine      *engine.Engine
	lua         Lua
	clients     map[int]*client
	recent      *client  // the last one found, since a line asks several times
	woken       []answer // since they were last reported
	pushedBytes int      // of the messages that the latest line has published
	journal     journal  // of the latest command line
	failures    failures // likewise

	pinned   bool // time stands still for the line that is running
	time     int64
	timeRead bool
}

// A repeated line pauses once its messages come to pushBatch, counting pushBytes on top of each, so that they are handed on.
const (
	pushBatch = 1 << 20
	pushBytes = 256
)

type client struct {
	*engine.Client
	number     int
	waitsSince int // the position of its latest line
}

type answer struct {
	client *client
	reply  []byte
	pushed bool // a published message, which ends no wait
}

func newWorld(now func() int64, lua Lua) *world {
	w := &world{clients: map[int]*client{}, lua: lua}
	w.engine = engine.New(engine.Options{Now: func() int64 {
		if !w.pinned {
			return now()
		}
		w.timeRead = true
		return w.time
	}})
	if lua != nil && lua.Provided() {
		w.engine.Lua = lua
	}
	return w
}

func (w *world) pin(time int64) { w.pinned, w.time, w.timeRead = true, time, false }

// nextExpiry may be asked in the middle of a line, which has not thereby read the time.
func (w *world) nextExpiry() (ms int64, ok bool) {
	timeRead := w.timeRead
	ms, ok = w.engine.NextExpiry()
	w.timeRead = timeRead
	return ms, ok
}

func (w *world) find(number int) *client {
	if w.recent == nil || w.recent.number != number {
		w.recent = w.clients[number]
	}
	return w.recent
}

// client connects a number on first use, and again after QUIT, as redis-cli does.
func (w *world) client(number int) *client {
	c := w.find(number)
	if c == nil {
		c = &client{number: number}
		w.clients[number] = c
	}
	if c.Client == nil || c.Closed() {
		c.Client = w.engine.NewClient(func(reply []byte) { w.woken = append(w.woken, answer{c, bytes.Clone(reply), false}) })
		c.OnPush = func(message []byte) {
			w.woken, w.pushedBytes = append(w.woken, answer{c, message, true}), w.pushedBytes+pushBytes+len(message)
		}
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

func (w *world) inOrder() (clients []*client) {
	for _, number := range sortedNumbers(w.clients) {
		clients = append(clients, w.clients[number])
	}
	return clients
}

func sortedNumbers[Value any](numbered map[int]Value) (numbers []int) {
	for number := range numbered {
		numbers = append(numbers, number)
	}
	slices.Sort(numbers)
	return numbers
}

func (w *world) disconnect(number int) (found bool) {
	c := w.find(number)
	if c != nil {
		c.Close()
		delete(w.clients, number)
		w.recent = nil
	}
	return c != nil
}
