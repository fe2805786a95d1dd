package geo

import (
	"zset-playground/zset"
	"zset-playground/zset/engine/core"
	"zset-playground/zset/engine/sortedsets"
	"zset-playground/zset/geohash"
	"zset-playground/zset/score"
)

// search is what GEOSEARCH and GEORADIUS ask, in any of their forms.
type search struct {
	geohash.Area
	key  []byte
	set  *zset.Set // nil if the key is missing
	size string    // of the area, in words

	count int // 0 for all
	any   bool
	order int // 1 for the nearest first, -1 for the farthest, 0 as they are found

	withDistance, withScore, withPlace bool

	stores, storesDistance bool
	destination            []byte

	// GEOSEARCH names its centre and shape among its options.
	byOptions             bool
	fromMember, fromPlace bool
	byRadius              bool
}

func geosearch(c *core.Client, args [][]byte) {
	if s := (search{byOptions: true}); s.keyArg(c, args[1]) {
		s.finish(c, args[0], args[2:])
	}
}

func geosearchstore(c *core.Client, args [][]byte) {
	if s := (search{byOptions: true, stores: true, destination: args[1]}); s.keyArg(c, args[2]) {
		s.finish(c, args[0], args[3:])
	}
}

func georadius(c *core.Client, args [][]byte) {
	if s := (search{}); s.keyArg(c, args[1]) && s.placeArgs(c, args[2:]) && s.radiusArgs(c, args[4:]) {
		s.finish(c, args[0], args[6:])
	}
}

// As in Redis, the radius around a member of a missing key is not even read.
func georadiusbymember(c *core.Client, args [][]byte) {
	if s := (search{}); s.keyArg(c, args[1]) && (s.set == nil || s.memberArg(c, args[2]) && s.radiusArgs(c, args[3:])) {
		s.finish(c, args[0], args[5:])
	}
}

func (s *search) finish(c *core.Client, name []byte, options [][]byte) {
	if s.optionArgs(c, options) && s.check(c, string(name)) {
		s.run(c)
	}
}

func (s *search) keyArg(c *core.Client, key []byte) (ok bool) {
	s.key = key
	s.set, _, ok = sortedsets.Lookup(c, key)
	return ok
}

func (s *search) placeArgs(c *core.Client, args [][]byte) (ok bool) {
	s.Centre, ok = placeArgs(c, args)
	s.fromPlace = true
	return ok
}

func (s *search) memberArg(c *core.Client, member []byte) bool {
	if s.fromMember = true; s.set == nil {
		return true
	}
	value, found := s.set.Peek(member)
	s.Centre = geohash.PlaceOf(value)
	return c.Check(found, "ERR could not decode requested zset member")
}

func (s *search) radiusArgs(c *core.Client, args [][]byte) bool {
	radius, ok := score.Parse(args[0])
	if ok = c.Check(ok, "ERR need numeric radius") && c.Check(radius >= 0, "ERR radius cannot be negative"); ok {
		s.Unit, ok = unitArg(c, args[1])
	}
	s.size = string(score.Append(nil, radius)) + " " + unitName(args[1])
	s.byRadius, s.HalfWidth, s.HalfHeight = true, radius, radius
	return ok
}

func (s *search) boxArgs(c *core.Client, args [][]byte) bool {
	width, hasWidth := score.Parse(args[0])
	height, hasHeight := score.Parse(args[1])
	ok := c.Check(hasWidth, "ERR need numeric width") && c.Check(hasHeight, "ERR need numeric height") &&
		c.Check(width >= 0 && height >= 0, "ERR height or width cannot be negative")
	if ok {
		s.Unit, ok = unitArg(c, args[2])
	}
	s.size = string(score.Append(nil, width)) + " × " + string(score.Append(nil, height)) + " " + unitName(args[2])
	s.Box, s.HalfWidth, s.HalfHeight = true, width/2, height/2
	return ok
}

func unitName(arg []byte) string { return core.OneOf(arg, []string{"m", "km", "ft", "mi"}) }

func (s *search) optionArgs(c *core.Client, args [][]byte) (ok bool) {
	o := optionCursor{rest: args}
	for ok = true; ok && len(o.rest) > 0; {
		mayName := c.Command.Writes() && !s.byOptions
		switch {
		case o.takes("withdist", 0):
			s.withDistance = true
		case o.takes("withhash", 0):
			s.withScore = true
		case o.takes("withcoord", 0):
			s.withPlace = true
		case o.takes("any", 0):
			s.any = true
		case o.takes("asc", 0):
			s.order = 1
		case o.takes("desc", 0):
			s.order = -1
		case o.takes("count", 1):
			s.count, ok = c.IntArg(o.values[0])
			ok = ok && c.Check(s.count > 0, "ERR COUNT must be > 0")
		case mayName && o.takes("store", 1):
			s.stores, s.storesDistance, s.destination = true, false, o.values[0]
		case mayName && o.takes("storedist", 1):
			s.stores, s.storesDistance, s.destination = true, true, o.values[0]
		case s.byOptions && s.stores && o.takes("storedist", 0):
			s.storesDistance = true
		case s.byOptions && !s.fromPlace && o.takes("frommember", 1):
			ok = s.memberArg(c, o.values[0])
		case s.byOptions && !s.fromMember && o.takes("fromlonlat", 2):
			ok = s.placeArgs(c, o.values)
		case s.byOptions && !s.Box && o.takes("byradius", 2):
			ok = s.radiusArgs(c, o.values)
		case s.byOptions && !s.byRadius && o.takes("bybox", 3):
			ok = s.boxArgs(c, o.values)
		default:
			ok = c.Check(false, core.ErrSyntax)
		}
	}
	return ok
}

type optionCursor struct{ rest, values [][]byte }

// takes matches an option that has enough values after it, and moves past them.
func (o *optionCursor) takes(word string, count int) bool {
	if len(o.rest) <= count || !core.Is(o.rest[0], word) {
		return false
	}
	o.values, o.rest = o.rest[1:], o.rest[1+count:]
	return true
}

func (s *search) check(c *core.Client, name string) bool {
	storing := "STORE option in GEORADIUS"
	if s.byOptions {
		storing = "GEOSEARCHSTORE"
	}
	return c.Check(!s.stores || s.extras() == 0, "ERR "+storing+" is not compatible with WITHDIST, WITHHASH and WITHCOORD options") &&
		c.Check(!s.byOptions || s.fromMember || s.fromPlace, "ERR exactly one of FROMMEMBER or FROMLONLAT can be specified for "+name) &&
		c.Check(!s.byOptions || s.byRadius || s.Box, "ERR exactly one of BYRADIUS and BYBOX can be specified for "+name) &&
		c.Check(!s.any || s.count > 0, "ERR the ANY argument requires COUNT argument")
}

// extras is how many things the reply gives beside each member.
func (s *search) extras() (count int) {
	for _, wanted := range [...]bool{s.withDistance, s.withScore, s.withPlace} {
		if wanted {
			count++
		}
	}
	return count
}
