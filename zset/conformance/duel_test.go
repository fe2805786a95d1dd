//go:build conformance

package conformance

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"zset-playground/zset"
	"zset-playground/zset/engine"
)

// duel is an engine and an emptied Redis that are given the same commands.
type duel struct {
	server *server
	engine *engine.Engine
	clock  int64
	// The session's clients, and last the one through which the test looks and tidies up.
	seats   [clients + 1]seat
	aside   *connection // to Redis alone
	referee referee
	record  func(exchange) // nil unless the corpus is being recorded
}

// seat is one client on both sides.
type seat struct {
	ours     *engine.Client
	theirs   *connection
	id       string // in Redis
	received []byte // what the engine has sent unasked
}

// difference is what a duel panics with, to end at once from any depth.
type difference struct{ what, ours, theirs string }

func (d *difference) String() string {
	return fmt.Sprintf("%s\n  ours:  %.600q\n  Redis: %.600q", d.what, d.ours, d.theirs)
}

func newDuel(s *server, counts tally) *duel {
	d := &duel{server: s, clock: engineClock, aside: s.connect()}
	d.engine = engine.New(engine.Options{Seed: 1, Now: func() int64 { return d.clock }})
	env := d.engine.Env()
	env.Index, env.Compare, env.Fanout = zset.Index(*index), zset.Index(*compare), *fanout
	d.referee = referee{engine: d.engine, counts: counts}
	d.engine.Observer = &d.referee
	d.aside.do("FLUSHALL")
	for client := range d.seats {
		d.seat(client)
	}
	return d
}

func (d *duel) seat(client int) {
	s := &d.seats[client]
	s.ours = d.engine.NewClient(func(reply []byte) { s.received = append(s.received, reply...) })
	s.theirs = d.server.connect()
	s.id = strconv.Itoa(parse(s.theirs.do("CLIENT", "ID")).Int)
}

// run ends the duel after body, or at the first difference.
func (d *duel) run(body func()) (found *difference) {
	defer func() {
		for _, s := range d.seats {
			d.aside.do("CLIENT", "KILL", "ID", s.id)
			s.theirs.Close()
		}
		d.aside.Close()
		if cause := recover(); cause != nil {
			if found, _ = cause.(*difference); found == nil {
				found = &difference{what: fmt.Sprint("panic: ", cause)}
			}
		}
	}()
	body()
	return nil
}

// play runs steps and says how many agreed.
func (d *duel) play(steps []step) (agreed int, found *difference) {
	found = d.run(func() {
		for ; agreed < len(steps) && !d.referee.void; agreed++ {
			d.take(steps[agreed])
		}
	})
	return agreed, found
}

func (d *duel) take(next step) {
	s, name := &d.seats[next.client], nameOf(next.args)
	authenticates := slices.ContainsFunc(next.args, func(arg string) bool { return strings.EqualFold(arg, "auth") })
	switch {
	case d.record != nil && (s.ours.Blocked() || name == "quit"):
		return // a corpus has no way to unblock or reconnect
	case s.ours.InMulti() && name == "spop":
		return // the two sides would part with no chance to tidy up
	case s.ours.InMulti() && authenticates:
		return // Redis 8.8.0 leaves a failed AUTH out of EXEC's reply, which then never ends
	}
	if s.ours.Blocked() {
		s.ours.Unblock()
		d.aside.do("CLIENT", "UNBLOCK", s.id)
		d.settle()
	}
	if d.referee.leftToChance(s.ours, toBytes(next.args)) {
		return
	}
	if strings.HasSuffix(name, "scan") && !s.ours.InMulti() && d.record == nil {
		d.compareFullScans(s, next.args)
	}
	ours, theirs := d.exchange(next)
	if name == "spop" && (ours != theirs || d.record != nil) {
		d.exchange(step{clients, []string{"SELECT", strconv.Itoa(s.ours.DB())}})
		d.exchange(step{clients, []string{"SCARD", next.args[1%len(next.args)]}})
		d.exchange(step{clients, []string{"DEL", next.args[1%len(next.args)]}})
	}
	if s.ours.Closed() {
		s.theirs.Close()
		d.seat(next.client)
	}
}

// exchange gives both sides a command and compares all that follows from it.
func (d *duel) exchange(next step) (ours, theirs string) {
	s := &d.seats[next.client]
	s.theirs.send(next.args...)
	d.referee.begin(s.ours)
	ours = string(s.ours.Do(toBytes(next.args)))
	if d.referee.void {
		return "", ""
	}
	exact := true
	if !s.ours.Blocked() {
		theirs = s.theirs.receive()
		exact = d.referee.judge(ours, theirs)
	}
	replies := d.settle()
	if replies[next.client] = theirs; !exact {
		replies[next.client] = anyReply
	}
	if d.record != nil {
		d.record(exchange{next.client, next.args, replies})
	}
	return ours, theirs
}

// settle compares what blocked clients were sent, and waits until Redis has as many blocked as the engine.
func (d *duel) settle() (replies []string) {
	replies = make([]string, len(d.seats))
	blocked := 0
	for client := range d.seats {
		s := &d.seats[client]
		if s.ours.Blocked() {
			blocked++
		} else if len(s.received) > 0 {
			d.referee.counts["wake-ups and timeouts"]++
			if replies[client] = s.theirs.receive(); replies[client] != string(s.received) {
				panic(&difference{"what blocked client " + strconv.Itoa(client) + " is sent", string(s.received), replies[client]})
			}
			s.received = nil
		}
	}
	want := "blocked_clients:" + strconv.Itoa(blocked)
	for start := time.Now(); blocked > 0; time.Sleep(time.Since(start) / 4) {
		info := d.aside.do("INFO", "clients")
		if strings.Contains(info, "\n"+want+"\r") {
			break
		}
		if time.Since(start) > patience {
			panic(&difference{"how many clients are blocked", want, info})
		}
	}
	return replies
}

// compareFullScans follows a scan from cursor 0 to its end on each side. Both must meet the same elements.
func (d *duel) compareFullScans(s *seat, args []string) {
	cursorAt, width := 2, 1
	switch nameOf(args) {
	case "scan":
		cursorAt = 1
	case "zscan":
		width = 2
	}
	if len(args) <= cursorAt {
		return
	}
	walk := func(do func(args ...string) string) string {
		var seen []string
		page := slices.Clone(args)
		for page[cursorAt] = "0"; ; {
			reply := parse(do(page...))
			if len(reply.Items) != 2 {
				return string(reply.Text)
			}
			seen = append(seen, groups(reply.Items[1].Items, width)...)
			if page[cursorAt] = string(reply.Items[0].Text); page[cursorAt] == "0" {
				slices.Sort(seen)
				return strings.Join(slices.Compact(seen), " ")
			}
		}
	}
	d.referee.counts["full scans, in any order"]++
	if ours, theirs := walk(func(args ...string) string { return string(s.ours.Do(toBytes(args))) }), walk(s.theirs.do); ours != theirs {
		panic(&difference{"the elements of a full scan", ours, theirs})
	}
}
