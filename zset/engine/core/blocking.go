package core

import (
	"math"

	"zset-playground/zset/longdouble"
	"zset-playground/zset/score"
)

// wait is a blocking command that found nothing.
type wait struct {
	args      [][]byte
	keys      []string
	kind      *Type
	until     Waiting // in place of a kind
	deadline  int64   // Unix milliseconds, or 0 for none
	footprint int
}

// Waiting is a command that needs more than a key of some type. It is run again when it is ready, and may wait again.
type Waiting interface {
	// Ready is asked after a key has changed. The value is nil if the key has gone.
	Ready(key string, v Value) bool
	// ReadyAt is when time alone will make it ready, in Unix milliseconds, or math.MaxInt64.
	ReadyAt() int64
}

// WaitedKeyBytes is what it costs to remember that a client waits for, or watches, a key.
const WaitedKeyBytes = 128

// TimeoutArg reads a number of seconds and gives the deadline, which is 0 for "for ever".
func (c *Client) TimeoutArg(arg []byte) (deadline int64, ok bool) {
	if _, ok = longdouble.Parse(arg); !c.Check(ok, "ERR timeout is not a float or out of range") {
		return 0, false
	}
	seconds, _, _ := score.ParseBound(arg)
	// The nudge keeps a product such as 0.07 * 1000 from rounding up to 71.
	ms := math.Ceil(seconds * 1000 * (1 - 0x1p-50))
	if ms == 0 {
		return 0, true
	}
	if !c.Check(ms > 0, "ERR timeout is negative") ||
		!c.Check(ms < 0x1p63 && int64(ms) <= never-c.Engine.Now(), "ERR timeout is out of range") {
		return 0, false
	}
	return c.Engine.Now() + int64(ms), true
}

// Block makes the running command wait until one of the keys holds a type, when it is run again.
// It returns false if the client may not wait; otherwise the command must write no reply.
func (c *Client) Block(keys [][]byte, kind *Type, deadline int64) bool {
	if c.inMulti || c.send == nil {
		return false
	}
	footprint := ArgsFootprint(c.args) + TotalLength(keys) + WaitedKeyBytes*len(keys)
	if !c.Borrow(footprint) {
		return true
	}
	c.wait = &wait{args: CloneArgs(c.args), kind: kind, deadline: deadline, footprint: footprint}
	for _, key := range keys {
		if name := string(key); c.Database.waiters.add(name, c) {
			c.wait.keys = append(c.wait.keys, name)
		}
	}
	c.Engine.used += footprint
	c.Engine.blocked = append(c.Engine.blocked, c)
	return true
}

// BlockUntil is Block for a command that says itself when it is ready. When it runs again, Client.Woken is what it gave.
func (c *Client) BlockUntil(keys [][]byte, until Waiting, deadline int64) bool {
	blocked := c.Block(keys, nil, deadline)
	if c.wait != nil {
		c.wait.until = until
	}
	return blocked
}

func (c *Client) stopWaiting() {
	if c.wait == nil {
		return
	}
	for _, key := range c.wait.keys {
		c.Database.waiters.remove(key, c)
	}
	c.Engine.used -= c.wait.footprint
	c.Engine.blocked = without(c.Engine.blocked, c)
	c.wait = nil
}

// serveWaiters wakes, first come first served, the clients whose keys the last command filled.
func (e *Engine) serveWaiters() {
	e.sendPushes()
	// A woken command, such as BLMOVE, may fill more keys.
	for i := 0; i < len(e.ready); i++ {
		for c := e.nextWaiter(e.ready[i]); c != nil; c = e.nextWaiter(e.ready[i]) {
			c.retry()
		}
	}
	e.ready, e.clockRead = nil, false
}

func (c *Client) retry() {
	args := c.wait.args
	c.Woken = c.wait.until
	c.stopWaiting()
	c.replyEnd = MaxReply
	c.call(c.Command, args)
	c.Woken = nil
	c.woken()
}

func (e *Engine) nextWaiter(at dbKey) *Client {
	var v Value
	if o, _ := at.db.Objects.Peek([]byte(at.key)); o != nil && !o.expired(e.Now()) {
		v = o.Value
	}
	for _, c := range at.db.waiters[at.key] {
		if w := c.wait; v != nil && w.kind == v.Type() || w.until != nil && w.until.Ready(at.key, v) {
			return c
		}
	}
	return nil
}

func (c *Client) woken() {
	c.flush()
	if c.in.Buffered() > 0 {
		c.Engine.resumed = append(c.Engine.resumed, c)
	}
}

// giveUp ends a wait with an error, or as a timeout does if there is none.
func (c *Client) giveUp(message string) {
	c.stopWaiting()
	if message == "" {
		c.Out.NullArray()
	} else {
		c.Out.Error(message)
	}
	c.woken()
}

// Blocked says whether the client waits in a blocking command.
func (c *Client) Blocked() bool { return c.wait != nil }

// Unblock answers a blocked client now, as if its time were up.
func (c *Client) Unblock() {
	if c.wait != nil {
		c.giveUp("")
		c.Engine.resumeStreams()
	}
}

// NextDeadline is when Tick is next needed, in Unix milliseconds.
func (e *Engine) NextDeadline() (ms int64, ok bool) {
	_, ms = e.firstReady()
	if c := e.mostUrgent(); c != nil {
		ms = min(ms, c.wait.deadline)
	}
	return ms, ms != never
}

// firstReady is the wait that time alone will next make ready, before its deadline.
func (e *Engine) firstReady() (first *Client, ms int64) {
	ms = never
	for _, c := range e.blocked {
		if w := c.wait; w.until != nil {
			if at := w.until.ReadyAt(); at < ms && (w.deadline == 0 || at <= w.deadline) {
				first, ms = c, at
			}
		}
	}
	return first, ms
}

// WakeReady runs the waiting commands that time has made ready, and says whether there were any.
func (e *Engine) WakeReady() (woke bool) {
	for c, at := e.firstReady(); c != nil && at <= e.Now(); c, at = e.firstReady() {
		c.retry()
		woke = true
	}
	e.serveWaiters()
	return woke
}

// Tick answers the blocked clients whose time has come or is up.
func (e *Engine) Tick() {
	e.WakeReady()
	for c := e.mostUrgent(); c != nil && c.wait.deadline <= e.clock(); c = e.mostUrgent() {
		c.giveUp("")
	}
	e.resumeStreams()
}

func (e *Engine) mostUrgent() (first *Client) {
	for _, c := range e.blocked {
		if c.wait.deadline != 0 && (first == nil || c.wait.deadline < first.wait.deadline) {
			first = c
		}
	}
	return first
}
