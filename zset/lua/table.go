package lua

import (
	"sort"
	"strconv"

	glua "github.com/yuin/gopher-lua"
)

var tableLibrary = library{
	"concat":   tableConcat,
	"foreach":  tableForEach,
	"foreachi": tableForEachItem,
	"getn":     func(c call) int { return c.giveInt(length(c.table(1))) },
	"insert":   tableInsert,
	"maxn":     tableMaxN,
	"remove":   tableRemove,
	"setn":     func(c call) int { return c.fail("'setn' is obsolete") },
	"sort":     tableSort,
}

// eachPair goes in the order of pairs. gopher-lua's ForEach would go in that of a Go map.
func eachPair(table *glua.LTable) func(yield func(key, value glua.LValue) bool) {
	return func(yield func(key, value glua.LValue) bool) {
		for key, value := table.Next(glua.LNil); key != glua.LNil && yield(key, value); {
			key, value = table.Next(key)
		}
	}
}

func tableConcat(c call) int {
	list, separator := c.table(1), c.textOr(2, "")
	var joined []byte
	for i, last := c.integerOr(3, 1), c.integerOr(4, length(list)); i <= last; i++ {
		text, ok := asText(item(list, i))
		if !ok {
			c.fail("invalid value (" + typeOf(item(list, i)) + ") at index " + strconv.Itoa(i) + " in table for 'concat'")
		}
		if joined = c.add(joined, text); i < last {
			joined = c.add(joined, separator)
		}
	}
	return c.giveText(string(joined))
}

func tableForEach(c call) int {
	visit := c.callable(2)
	for key, value := range eachPair(c.table(1)) {
		if result := c.apply(visit, key, value); result != glua.LNil {
			return c.give(result)
		}
	}
	return 0
}

func tableForEachItem(c call) int {
	list, visit := c.table(1), c.callable(2)
	for i := range length(list) {
		if result := c.apply(visit, glua.LNumber(i+1), item(list, i+1)); result != glua.LNil {
			return c.give(result)
		}
	}
	return 0
}

func tableMaxN(c call) int {
	var highest glua.LNumber
	for key := range eachPair(c.table(1)) {
		c.spend(1)
		if index, ok := key.(glua.LNumber); ok {
			highest = max(highest, index)
		}
	}
	return c.give(highest)
}

const movesPerStep = 8

func tableInsert(c call) int {
	list := c.writable(1)
	end := length(list) + 1
	at := end
	switch c.count() {
	case 2:
	case 3:
		at = int(int32(c.integer(2)))
	default:
		c.fail("wrong number of arguments to 'insert'")
	}
	c.spend(max(end-at, 0) / movesPerStep)
	for i := end; i > at; i-- {
		list.RawSetInt(i, item(list, i-1))
	}
	list.RawSetInt(at, c.arg(c.count()))
	return 0
}

func tableRemove(c call) int {
	list := c.writable(1)
	last := length(list)
	at := c.integerOr(2, last)
	if at < 1 || at > last {
		return 0
	}
	c.spend((last - at) / movesPerStep)
	removed := item(list, at)
	for i := at; i < last; i++ {
		list.RawSetInt(i, item(list, i+1))
	}
	list.RawSetInt(last, glua.LNil)
	return c.give(removed)
}

func tableSort(c call) int {
	list := c.writable(1)
	less := func(a, b glua.LValue) bool {
		c.spend(1)
		return c.L.LessThan(a, b)
	}
	if c.arg(2) != glua.LNil {
		order := c.callable(2)
		less = func(a, b glua.LValue) bool { return glua.LVAsBool(c.apply(order, a, b)) }
	}
	values := make([]glua.LValue, length(list))
	for i := range values {
		values[i] = item(list, i+1)
	}
	sort.SliceStable(values, func(i, j int) bool { return less(values[i], values[j]) })
	for i, value := range values {
		list.RawSetInt(i+1, value)
	}
	return 0
}
