package streams

import (
	"slices"
	"strconv"

	"github.com/cespare/xxhash/v2"

	"zset-playground/zset/engine/core"
)

// repeats is what an idempotent XADD remembers, so that a message sent twice is added once.
type repeats struct {
	seconds, most     int // for how long, and how many of each producer's
	producers         []*producer
	added, duplicates int
	bytes             int
}

var defaultRepeats = repeats{seconds: 100, most: 100}

type producer struct {
	name string
	sent []*sent // oldest first
}

type sent struct {
	message string
	id      id
}

// messageName is the one that was given, or else a hash of the fields in any order.
func (a *addition) messageName() string {
	if a.message != nil {
		return string(a.message)
	}
	var sum uint64
	for i := 0; i < len(a.words); i += 2 {
		sum += xxhash.Sum64(append(strconv.AppendUint(nil, xxhash.Sum64(a.words[i]), 16), a.words[i+1]...))
	}
	return "\x00" + strconv.FormatUint(sum, 16)
}

func (r repeats) clone() repeats {
	r.producers = slices.Clone(r.producers)
	for i, p := range r.producers {
		r.producers[i] = &producer{p.name, slices.Clone(p.sent)}
	}
	return r
}

func (r *repeats) dropOldest(p *producer) {
	r.bytes -= recordBytes + len(p.sent[0].message)
	p.sent = without(p.sent, 0)
}

// expire forgets the old messages, and counts the others.
func (r *repeats) expire(c *core.Client) (left int) {
	for i := len(r.producers) - 1; i >= 0; i-- {
		p, had := r.producers[i], len(r.producers[i].sent)
		for len(p.sent) > 0 && p.sent[0].id.ms <= uint64(max(now(c)-r.seconds*core.MsPerSecond, 0)) && now(c) > 0 {
			r.dropOldest(p)
		}
		if left += len(p.sent); had > 0 && len(p.sent) == 0 {
			r.producers, r.bytes = without(r.producers, i), r.bytes-recordBytes-len(p.name)
		}
	}
	return left
}

// producer finds one, or starts to track it. Redis does so even for a message that it then cannot add.
func (r *repeats) producer(name []byte) *producer {
	for _, p := range r.producers {
		if p.name == string(name) {
			return p
		}
	}
	r.producers, r.bytes = append(r.producers, &producer{name: string(name)}), r.bytes+recordBytes+len(name)
	return r.producers[len(r.producers)-1]
}

func (r *repeats) find(c *core.Client, name []byte, message string) (id, bool) {
	r.expire(c)
	for _, earlier := range r.producer(name).sent {
		if earlier.message == message {
			r.duplicates++
			return earlier.id, true
		}
	}
	return id{}, false
}

func (r *repeats) remember(name []byte, message string, a id) {
	p := r.producer(name)
	r.added++
	r.bytes += recordBytes + len(message)
	if p.sent = append(p.sent, &sent{message, a}); len(p.sent) > r.most {
		r.dropOldest(p)
	}
}

func xcfgset(c *core.Client, args [][]byte) {
	s, o := existing(c, args[1])
	ok, seconds, most := o != nil, 0, 0
	read := func(setting *int, arg []byte, name string, limit int, unit string) bool {
		if !c.Check(*setting == 0, "ERR "+name+" specified multiple times") {
			return false
		}
		*setting, ok = c.IntArg(arg)
		return ok && c.Check(*setting >= 1 && *setting <= limit, "ERR "+name+" must be between 1 and "+strconv.Itoa(limit)+unit)
	}
	for i := 2; i < len(args) && ok; i += 2 {
		switch more := i+1 < len(args); {
		case more && core.Is(args[i], "idmp-duration"):
			ok = read(&seconds, args[i+1], "IDMP-DURATION", 86400, " seconds")
		case more && core.Is(args[i], "idmp-maxsize"):
			ok = read(&most, args[i+1], "IDMP-MAXSIZE", 10000, " entries")
		default:
			ok = c.Check(false, core.ErrSyntax)
		}
	}
	if !ok || !c.Check(len(args) > 2, "ERR At least one parameter must be specified") {
		return
	}
	r := &s.repeats
	if seconds == 0 {
		seconds = r.seconds
	}
	if most == 0 {
		most = r.most
	}
	if seconds != r.seconds || most != r.most {
		r.seconds, r.most, r.producers, r.bytes = seconds, most, nil, 0
		c.Rearranged(o)
	}
	c.Out.OK()
}
