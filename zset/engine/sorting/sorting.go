// Package sorting is SORT, which orders a list, a set or a sorted set, by its elements or by other keys.
package sorting

import (
	"bytes"
	"slices"

	"zset-playground/zset"
	"zset-playground/zset/ascii"
	"zset-playground/zset/engine/core"
	"zset-playground/zset/engine/hashes"
	"zset-playground/zset/engine/lists"
	"zset-playground/zset/engine/sets"
	"zset-playground/zset/engine/strings"
	"zset-playground/zset/score"
)

const syntax = "key [BY pattern] [LIMIT offset count] [GET pattern ...] [ASC|DESC] [ALPHA]"

// Commands are its rows of the table.
var Commands = []core.Command{
	{Name: "sort", Arity: -2, Flags: core.Writes | core.Grows, KeysAt: core.SortKeys, Run: sort, Syntax: syntax + " [STORE destination]", Complexity: core.Complexity{O: "N log N"}},
	{Name: "sort_ro", Arity: -2, KeysAt: core.SortKeys, Run: sort, Syntax: syntax, Complexity: core.Complexity{O: "N log N"}},
}

type request struct {
	by, destination     []byte
	key                 []byte // the last that a pattern named
	gets                [][]byte
	offset, count       int
	descending, alpha   bool
	unsorted, hasWeight bool
	stores              bool
}

type element struct {
	number       float64
	text, weight []byte
	weighed      bool // its weight exists
	place        int
}

const elementBytes = 160

func (r *request) read(c *core.Client, args [][]byte) bool {
	ok := true
	for i := 2; i < len(args) && ok; i++ {
		switch arg, more := args[i], len(args)-i-1; {
		case core.Is(arg, "asc") || core.Is(arg, "desc"):
			r.descending = core.Is(arg, "desc")
		case core.Is(arg, "alpha"):
			r.alpha = true
		case more > 1 && core.Is(arg, "limit"):
			r.offset, r.count, ok = c.TwoIntArgs(args[i+1:])
			i += 2
		case more > 0 && core.Is(arg, "store") && c.Command.Writes():
			i++
			r.destination, r.stores = args[i], true
		case more > 0 && core.Is(arg, "by"):
			i++
			r.by, r.hasWeight = args[i], true
			r.unsorted = r.unsorted || bytes.IndexByte(ascii.BeforeNUL(r.by), '*') < 0
		case more > 0 && core.Is(arg, "get"):
			i++
			r.gets = append(r.gets, args[i])
		default:
			ok = c.Check(false, core.ErrSyntax)
		}
	}
	return ok
}

// follow reads the string, or after "->" the hash's field, that a pattern names for an element.
func (r *request) follow(c *core.Client, pattern, text []byte) (value []byte, found bool) {
	if string(pattern) == "#" {
		return text, true
	}
	star := bytes.IndexByte(ascii.BeforeNUL(pattern), '*')
	if star < 0 {
		return text, core.Is(pattern, "#")
	}
	suffix, field, _ := bytes.Cut(pattern[star+1:], []byte("->"))
	if len(field) == 0 {
		suffix = pattern[star+1:]
	}
	r.key = append(append(append(r.key[:0], pattern[:star]...), text...), suffix...)
	switch o := c.Find(r.key); {
	case o == nil:
	case len(field) == 0 && o.Value.Type() == strings.Type:
		return strings.Text(o), true
	case len(field) > 0 && o.Value.Type() == hashes.Type:
		value, found = o.Value.(interface{ Get([]byte) ([]byte, bool) }).Get(field)
	}
	return bytes.Clone(value), found
}

// sizeOf replies if it returns false.
func sizeOf(c *core.Client, o *core.Object) (size int, ok bool) {
	if o == nil {
		return 0, true
	}
	v := o.Value
	sorted, isSorted := v.(core.Sorted)
	if !c.Check(isSorted || v.Type() == lists.Type || v.Type() == sets.Type, core.ErrWrongType) || !c.Borrow(v.Footprint()+elementBytes*v.Len()) {
		return 0, false
	}
	if isSorted && sorted.SortedSet().Unpack() {
		c.Rearranged(o)
	}
	return v.Len(), true
}

func elementsOf(c *core.Client, o *core.Object, start, end int) []*element {
	if start == end {
		return nil
	}
	block, elements := make([]element, end-start), make([]*element, 0, end-start)
	add := func(text []byte) {
		e := &block[len(elements)]
		e.text, e.place, elements = text, len(elements), append(elements, e)
	}
	if sorted, ok := o.Value.(core.Sorted); ok {
		env := c.Engine.Env()
		recorder := env.Recorder
		env.Recorder = nil // SORT has no picture of a range
		sorted.SortedSet().Range(&zset.Query{Start: start, Stop: end - 1}, func(member []byte, _ float64) { add(bytes.Clone(member)) })
		env.Recorder = recorder
		return elements
	}
	for _, item := range o.Value.Items(start, end-start) {
		add(item.Value)
	}
	return elements
}

// weigh finds what each element is compared by.
func (r *request) weigh(c *core.Client, elements []*element) bool {
	size := 0
	for _, e := range elements {
		if e.weight, e.weighed = e.text, true; r.hasWeight {
			if e.weight, e.weighed = r.follow(c, r.by, e.text); !e.weighed {
				e.weight = nil
			}
		}
		if size += len(e.weight); !c.Borrow(size) {
			return false
		}
		if r.alpha && !r.stores {
			e.weight = ascii.BeforeNUL(e.weight)
		}
		if !e.weighed || r.alpha {
			continue
		}
		var ok bool
		if e.number, ok = score.Parse(e.weight); !ok {
			return c.Check(false, "ERR One or more scores can't be converted into double")
		}
	}
	return true
}

// compareTexts is for elements of the same number, as all are with ALPHA.
func (r *request) compareTexts(a, b *element) int {
	switch {
	case !r.alpha:
		return bytes.Compare(a.text, b.text)
	case a.weighed != b.weighed:
		return sign(a.weighed)
	}
	return bytes.Compare(a.weight, b.weight)
}

func sign(isPositive bool) (one int) {
	if isPositive {
		one = 1
	}
	return 2*one - 1
}

func sort(c *core.Client, args [][]byte) {
	r := request{count: -1}
	if !r.read(c, args) {
		return
	}
	o := c.Find(args[1])
	size, ok := sizeOf(c, o)
	isSet := o != nil && o.Value.Type() == sets.Type
	if r.unsorted && isSet && (r.stores || c.Script != nil) { // a set has no order of its own to keep
		r.unsorted, r.hasWeight, r.alpha = false, false, true
	}
	start, end := min(max(r.offset, 0), size), size
	if r.count >= 0 {
		end = start + min(r.count, end-start)
	}
	switch {
	case !ok:
	case !r.unsorted:
		if elements := elementsOf(c, o, 0, size); r.weigh(c, elements) {
			stable, direction := !r.hasWeight || end-start == size, sign(!r.descending)
			core.SortFirst(elements, end, func(a, b *element) int {
				if a.number != b.number {
					return direction * sign(a.number > b.number)
				}
				if order := direction * r.compareTexts(a, b); order != 0 || !stable {
					return order
				}
				return a.place - b.place
			})
			r.output(c, elements[start:end])
		}
	case r.descending && !isSet:
		elements := elementsOf(c, o, size-end, size-start)
		slices.Reverse(elements)
		r.output(c, elements)
	default:
		r.output(c, elementsOf(c, o, start, end))
	}
}

func (r *request) output(c *core.Client, elements []*element) {
	if r.gets == nil {
		r.gets = [][]byte{[]byte("#")}
	}
	count := len(elements) * len(r.gets)
	if !r.stores {
		if c.ReplyFits(count * len("_\r\n")) {
			c.Out.Array(count)
			for i := 0; i < count && !c.Out.Overflowed; i++ {
				c.BulkOrNull(r.follow(c, r.gets[i%len(r.gets)], elements[i/len(r.gets)].text))
			}
		}
		return
	}
	var values [][]byte
	for size := 0; len(values) < count; {
		value, found := r.follow(c, r.gets[len(values)%len(r.gets)], elements[len(values)/len(r.gets)].text)
		if !found {
			value = nil
		}
		if values, size = append(values, value), size+len(value)+core.ElementBytes; !c.Afford(size) {
			return
		}
	}
	lists.Replace(c, r.destination, values)
	c.Out.Int(count)
}
