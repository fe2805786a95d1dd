// Package geo is the commands that keep places in a sorted set. Package geohash has the geometry.
package geo

import (
	"math"
	"strconv"

	"zset-playground/zset"
	"zset-playground/zset/engine/core"
	"zset-playground/zset/engine/sortedsets"
	"zset-playground/zset/geohash"
	"zset-playground/zset/score"
)

// Family is the name of these commands' group.
const Family core.Family = "geo"

const (
	unitSyntax   = "M|KM|FT|MI"
	orderSyntax  = " [ASC|DESC] [COUNT count [ANY]]"
	withSyntax   = " [WITHCOORD] [WITHDIST] [WITHHASH]"
	storeSyntax  = " [STORE destination|STOREDIST destination]"
	searchSyntax = "<FROMMEMBER member|FROMLONLAT longitude latitude> " +
		"<BYRADIUS radius <" + unitSyntax + ">|BYBOX width height <" + unitSyntax + ">>" + orderSyntax
	aroundPlace  = "key longitude latitude radius " + unitSyntax + orderSyntax + withSyntax
	aroundMember = "key member radius " + unitSyntax + orderSyntax + withSyntax
)

var searchCost = core.Complexity{O: "log N + M", Note: core.ForCells}

// Commands are their rows of the table.
var Commands = []core.Command{
	{Name: "geoadd", Arity: -5, Flags: core.Writes | core.Grows, KeysAt: core.FirstKey, Run: geoadd, Syntax: "key [NX|XX] [CH] longitude latitude member [longitude latitude member ...]", Complexity: core.Complexity{O: "log N", Note: core.PerMember}},
	{Name: "geodist", Arity: -4, KeysAt: core.FirstKey, Run: geodist, Syntax: "key member1 member2 [" + unitSyntax + "]", Complexity: core.Complexity{O: "1"}},
	{Name: "geohash", Arity: -2, KeysAt: core.FirstKey, Run: hashTexts, Syntax: "key [member [member ...]]", Complexity: core.Complexity{O: "1", Note: core.PerMember}},
	{Name: "geopos", Arity: -2, KeysAt: core.FirstKey, Run: geopos, Syntax: "key [member [member ...]]", Complexity: core.Complexity{O: "1", Note: core.PerMember}},
	{Name: "geosearch", Arity: -7, KeysAt: core.FirstKey, Run: geosearch, Syntax: "key " + searchSyntax + withSyntax, Complexity: searchCost},
	{Name: "geosearchstore", Arity: -8, Flags: core.Writes | core.Grows, KeysAt: core.FirstTwoKeys, Run: geosearchstore, Syntax: "destination source " + searchSyntax + " [STOREDIST]", Complexity: searchCost},
	{Name: "georadius", Arity: -6, Flags: core.Writes | core.Grows, KeysAt: core.FirstKeyAndStores, Run: georadius, Syntax: aroundPlace + storeSyntax, Complexity: searchCost},
	{Name: "georadius_ro", Arity: -6, KeysAt: core.FirstKey, Run: georadius, Syntax: aroundPlace, Complexity: searchCost},
	{Name: "georadiusbymember", Arity: -5, Flags: core.Writes | core.Grows, KeysAt: core.FirstKeyAndStores, Run: georadiusbymember, Syntax: aroundMember + storeSyntax, Complexity: searchCost},
	{Name: "georadiusbymember_ro", Arity: -5, KeysAt: core.FirstKey, Run: georadiusbymember, Syntax: aroundMember, Complexity: searchCost},
}

// geoadd is ZADD with a place for each score.
func geoadd(c *core.Client, args [][]byte) {
	first, nx, xx := 2, false, false
	for ; first < len(args) && core.OneOf(args[first], []string{"nx", "xx", "ch"}) != ""; first++ {
		nx, xx = nx || core.Is(args[first], "nx"), xx || core.Is(args[first], "xx")
	}
	if !c.Check((len(args)-first)%3 == 0 && !(nx && xx), core.ErrSyntax) {
		return
	}
	zadd := append(make([][]byte, 0, len(args)), args[:first]...)
	for rest := args[first:]; len(rest) > 0; rest = rest[3:] {
		place, ok := placeArgs(c, rest)
		if !ok {
			return
		}
		zadd = append(zadd, strconv.AppendInt(nil, int64(place.Score()), 10), rest[2])
	}
	if c.Engine.Env().Recorder != nil && first < len(args) {
		place, _ := placeArgs(c, args[first:])
		recordHalving(c, args[1], args[first+2], place)
	}
	sortedsets.Add(c, zadd)
}

// placeOf finds a member of a set that may be nil.
func placeOf(set *zset.Set, member []byte) (geohash.Place, bool) {
	if set == nil {
		return geohash.Place{}, false
	}
	value, found := set.Score(member)
	return geohash.PlaceOf(value), found
}

func geopos(c *core.Client, args [][]byte) {
	replyEach(c, args, c.Out.NullArray, func(place geohash.Place) { replyPlace(c, place) })
}

func hashTexts(c *core.Client, args [][]byte) {
	replyEach(c, args, c.Out.Null, func(place geohash.Place) { c.Out.Text(place.Text()) })
}

func replyEach(c *core.Client, args [][]byte, missing func(), reply func(geohash.Place)) {
	set, _, ok := sortedsets.Lookup(c, args[1])
	if !ok {
		return
	}
	c.Out.Array(len(args) - 2)
	for _, member := range args[2:] {
		if place, found := placeOf(set, member); found {
			reply(place)
		} else {
			missing()
		}
	}
}

func geodist(c *core.Client, args [][]byte) {
	unit, ok := 1.0, c.Check(len(args) <= 5, core.ErrSyntax)
	if len(args) == 5 {
		unit, ok = unitArg(c, args[4])
	}
	if !ok {
		return
	}
	set, _, ok := sortedsets.Lookup(c, args[1])
	if !ok {
		return
	}
	from, hasFrom := placeOf(set, args[2])
	if to, hasTo := placeOf(set, args[3]); hasFrom && hasTo {
		c.Out.Text(distanceText(geohash.Distance(from, to) / unit))
	} else {
		c.Out.Null()
	}
}

func replyPlace(c *core.Client, place geohash.Place) {
	c.Out.Array(2)
	c.Out.Double(place.Longitude)
	c.Out.Double(place.Latitude)
}

// distanceText has four decimals. It is a string in either protocol.
func distanceText(distance float64) string {
	const scale = 10_000
	n := int(math.RoundToEven(distance * scale))
	return strconv.Itoa(n/scale) + "." + strconv.Itoa(scale + n%scale)[1:]
}

// Each of the readers below replies with Redis's error when it returns false.

func placeArgs(c *core.Client, args [][]byte) (place geohash.Place, ok bool) {
	if place.Longitude, ok = score.Parse(args[0]); ok {
		place.Latitude, ok = score.Parse(args[1])
	}
	if c.Check(ok, core.ErrNotFloat) && !place.Valid() {
		ok = c.Check(false, "ERR invalid longitude,latitude pair "+sixDecimals(place.Longitude)+","+sixDecimals(place.Latitude))
	}
	return place, ok
}

func sixDecimals(f float64) string {
	if math.IsInf(f, 0) {
		return string(score.Append(nil, f))
	}
	return strconv.FormatFloat(f, 'f', 6, 64)
}

// unitArg gives the metres in a unit.
func unitArg(c *core.Client, arg []byte) (float64, bool) {
	switch {
	case core.Is(arg, "m"):
		return 1, true
	case core.Is(arg, "km"):
		return 1000, true
	case core.Is(arg, "ft"):
		return 0.3048, true
	case core.Is(arg, "mi"):
		return 1609.34, true
	}
	return 0, c.Check(false, "ERR unsupported unit provided. please use M, KM, FT, MI")
}
