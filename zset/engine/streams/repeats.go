package streams

import (
	"slices"
	"sort"
	"strconv"

	"github.com/cespare/xxhash/v2"

	"zset-playground/zset/engine/core"
)

// repeats is what an idempotent XADD remembers, so that a message sent twice is added once.
type repeats struct {
	seconds, most     int         // for how long, and how many of each producer's
	producers         []*producer // by name
	sinceSweep        int         // messages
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

// expired counts a producer's messages that are too old.
func (r *repeats) expired(c *core.Client, p *producer) (count int) {
	for count < len(p.sent) && p.sent[count].id.ms <= uint64(max(now(c)-r.seconds*core.MsPerSecond, 0)) && now(c) > 0 {
		count++
	}
	return count
}

func (r *repeats) dropExpired(c *core.Client, p *producer) {
	for range r.expired(c, p) {
		r.dropOldest(p)
	}
}

// count says what expire would leave.
func (r *repeats) count(c *core.Client) (producers, messages int) {
	for _, p := range r.producers {
		if left := len(p.sent) - r.expired(c, p); left > 0 || len(p.sent) == 0 {
			producers, messages = producers+1, messages+left
		}
	}
	return producers, messages
}

// expire forgets the old messages.
func (r *repeats) expire(c *core.Client) {
	var kept []*producer
	for _, p := range r.producers {
		had := len(p.sent)
		if r.dropExpired(c, p); had > 0 && len(p.sent) == 0 {
			r.bytes -= recordBytes + len(p.name)
		} else {
			kept = append(kept, p)
		}
	}
	r.producers, r.sinceSweep = kept, 0
}

// producer finds one, or starts to track it. Redis does so even for a message that it then cannot add.
func (r *repeats) producer(name []byte) *producer {
	at := sort.Search(len(r.producers), func(i int) bool { return r.producers[i].name >= string(name) })
	if at == len(r.producers) || r.producers[at].name != string(name) {
		r.producers, r.bytes = slices.Insert(r.producers, at, &producer{name: string(name)}), r.bytes+recordBytes+len(name)
	}
	return r.producers[at]
}

func (r *repeats) find(c *core.Client, name []byte, message string) (id, bool) {
	if r.sinceSweep++; 2*r.sinceSweep > len(r.producers) { // seldom enough to cost each message a constant
		r.expire(c)
	}
	p := r.producer(name)
	r.dropExpired(c, p)
	for _, earlier := range p.sent {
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
