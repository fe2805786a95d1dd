package lua

import (
	"fmt"
	"strconv"
	"strings"

	glua "github.com/yuin/gopher-lua"
)

const maxProtectedDepth = 200

var baseLibrary = library{
	"assert": func(c call) int {
		if glua.LVIsFalse(c.value(1)) {
			c.fail(c.textOr(2, "assertion failed!"))
		}
		return c.count()
	},
	"collectgarbage": giveZero,
	"gcinfo":         giveZero,
	"error":          raise,
	"getmetatable": func(c call) int {
		if table, ok := c.value(1).(*glua.LTable); ok && c.contents(table) != table {
			return c.give(glua.LNil)
		}
		if kind := c.arg(1).Type(); kind != glua.LTTable && kind != glua.LTString {
			return c.give(glua.LNil)
		}
		return c.give(c.L.GetMetatable(c.arg(1)))
	},
	"setmetatable": setMetatable,
	"load":         loadPieces,
	"loadstring":   func(c call) int { return c.load(c.text(1)) },
	"next":         next,
	"pcall":        protectedCall,
	"xpcall":       handledCall,
	"rawequal":     func(c call) int { return c.give(glua.LBool(c.value(1) == c.value(2))) },
	"rawget":       func(c call) int { return c.give(c.table(1).RawGet(c.value(2))) },
	"rawset": func(c call) int {
		c.L.RawSet(c.writable(1), c.value(2), c.value(3))
		return c.give(c.arg(1))
	},
	"select":   selectArguments,
	"tonumber": toNumber,
	"tostring": func(c call) int {
		if method := c.L.GetMetaField(c.value(1), "__tostring"); method != glua.LNil {
			return c.give(c.apply(method, c.arg(1)))
		}
		return c.giveText(c.show(c.arg(1)))
	},
	"type":   func(c call) int { return c.giveText(typeOf(c.value(1))) },
	"unpack": unpack,
}

// show is tostring. Addresses are handed out in turn, so that a script says the same each time.
func (m *machine) show(value glua.LValue) string {
	if text, ok := asText(value); ok {
		return text
	}
	switch {
	case value == glua.LNil || value.Type() == glua.LTBool:
		return value.String()
	case value == m.null:
		return "userdata: (nil)"
	case m.addresses == nil:
		m.addresses = map[glua.LValue]int{}
	}
	if m.addresses[value] == 0 {
		m.addresses[value] = len(m.addresses) + 1
	}
	return fmt.Sprintf("%s: 0x%012x", typeOf(value), 64*m.addresses[value])
}

func raise(c call) int {
	message, isText := asText(c.arg(1))
	level := c.integerOr(2, 1)
	if !isText || level <= 0 {
		return c.throw(c.arg(1))
	}
	if where := c.L.Where(c.frameOf(level)); where != "" && !strings.HasPrefix(where, "[G]") {
		c.grow(len(message), len(where)+len(message))
		message = where + " " + message
	}
	return c.throw(glua.LString(message))
}

// frameOf passes over the frames of our own operators, which in Lua are instructions.
func (c call) frameOf(level int) int {
	for at := 1; at <= level; at++ {
		frame, ok := c.L.GetStack(at)
		if !ok {
			break
		}
		if function, _ := c.L.GetInfo("f", frame, glua.LNil); c.isOperator[function] {
			level++
		}
	}
	return level
}

func setMetatable(c call) int {
	table := c.writable(1)
	c.check(c.count() >= 2 && (c.arg(2) == glua.LNil || c.arg(2).Type() == glua.LTTable), 2, "nil or table expected")
	if c.L.GetMetaField(table, "__metatable") != glua.LNil {
		c.fail("cannot change a protected metatable")
	}
	table.Metatable = c.arg(2)
	return c.give(table)
}

func (c call) load(source string) int {
	c.spend(8 * min(len(source), MaxSource))
	function, err := c.compile(c.L, source, "[string]")
	if err != nil {
		return c.give(glua.LNil, glua.LString(err.Error()))
	}
	if c.divert(function.Proto, protos{}); function.hasMinusZero {
		c.keepSigns()
	}
	return c.give(function.LFunction)
}

func loadPieces(c call) int {
	var source []byte
	for {
		piece, _ := asText(c.apply(c.callable(1)))
		if piece == "" {
			return c.load(string(source))
		}
		source = c.add(source, piece)
	}
}

func next(c call) int {
	table, key := c.table(1), c.arg(2)
	// gopher-lua would skip a field if trim has shortened the array to below this key.
	if index, _ := key.(glua.LNumber); 1 <= index && index < glua.LNumber(glua.MaxArrayIndex) && index == glua.LNumber(int(index)) &&
		table.RawGet(key) == glua.LNil && int(index) > table.Len() {
		if key = glua.LNumber(table.Len()); table.Len() == 0 {
			key = glua.LNil
		}
	}
	key, value := table.Next(key)
	if key == glua.LNil {
		return c.give(key)
	}
	return c.give(key, value)
}

func nextItem(c call) int {
	index := c.integer(2) + 1
	if value := item(c.table(1), index); value != glua.LNil {
		return c.give(c.box(float64(index)), value)
	}
	return 0
}

func (m *machine) openIterators() {
	open := func(name string, step builtin, first glua.LValue) {
		iterator := m.function(name, step)
		m.globals.RawSetString(name, m.function(name, func(c call) int {
			c.table(1)
			return c.give(iterator, c.arg(1), first)
		}))
	}
	open("pairs", next, glua.LNil)
	open("ipairs", nextItem, glua.LNumber(0))
}

// protect calls the first of some arguments with the rest, and pushes true and its results, or gives what it threw.
// It takes a thread of its own, because on an error gopher-lua cuts every closure of a thread off from its locals.
func (c call) protect(count int) (results int, thrown glua.LValue) {
	if c.depth == maxProtectedDepth {
		return 0, glua.LString("C stack overflow")
	}
	if c.depth == len(c.protected) {
		c.protected = append(c.protected, c.newThread())
	}
	thread, running := c.protected[c.depth], c.L.G.CurrentThread
	for n := 1; n <= count; n++ {
		thread.Push(c.arg(n))
	}
	c.depth++
	err := thread.PCall(count-1, glua.MultRet, nil)
	c.depth--
	defer thread.SetTop(0)
	c.L.G.CurrentThread = running
	if c.spend(count); err != nil {
		return 0, err.(*glua.ApiError).Object
	}
	c.L.Push(glua.LTrue)
	for n := 1; n <= thread.GetTop(); n++ {
		c.L.Push(thread.Get(n))
	}
	return 1 + thread.GetTop(), nil
}

// protectedCall is Redis's pcall, which turns a command's error back into a string.
func protectedCall(c call) int {
	c.value(1)
	results, thrown := c.protect(c.count())
	if table, ok := thrown.(*glua.LTable); ok && table.RawGetString("err").Type() == glua.LTString {
		thrown = table.RawGetString("err")
	}
	if thrown != nil {
		return c.give(glua.LFalse, thrown)
	}
	return results
}

func handledCall(c call) int {
	handler := c.value(2)
	results, thrown := c.protect(1)
	if thrown == nil {
		return results
	}
	c.L.SetTop(0)
	if _, thrown = c.protect(c.give(handler, thrown)); thrown != nil {
		return c.give(glua.LFalse, glua.LString("error in error handling"))
	}
	return c.give(glua.LFalse, c.arg(4)) // after the handler, its argument and true
}

func selectArguments(c call) int {
	if text, ok := c.arg(1).(glua.LString); ok && strings.HasPrefix(string(text), "#") {
		return c.giveInt(c.count() - 1)
	}
	from := c.integer(1)
	if from < 0 {
		from += c.count()
	}
	c.check(from >= 1, 1, "index out of range")
	return c.count() - min(from, c.count())
}

func toNumber(c call) int {
	base := c.integerOr(2, 10)
	if base == 10 {
		if f, ok := asNumber(c.value(1)); ok {
			return c.giveNumber(f)
		}
		return c.give(glua.LNil)
	}
	digits, negative := strings.CutPrefix(strings.Trim(c.text(1), spaces), "-")
	c.check(2 <= base && base <= 36, 2, "base out of range")
	if digits = strings.TrimPrefix(digits, "+"); base == 16 {
		digits = strings.TrimPrefix(strings.ToLower(digits), "0x")
	}
	whole, err := strconv.ParseUint(digits, base, 64)
	if err != nil && whole == 0 {
		return c.give(glua.LNil)
	}
	if negative && err == nil {
		whole = -whole
	}
	return c.giveNumber(float64(whole))
}

func unpack(c call) int {
	list := c.table(1)
	first, last := c.integerOr(2, 1), c.integerOr(3, length(list))
	if first > last {
		return 0
	}
	count := last - first + 1
	c.roomFor(count, "too many results to unpack")
	for i := range count {
		c.L.Push(item(list, first+i))
	}
	return count
}

// coroutineTable is gopher-lua's, with the meter put on each new thread.
func (m *machine) coroutineTable() *glua.LTable {
	glua.OpenCoroutine(m.main)
	stock := m.main.CheckTable(-1)
	m.main.Pop(1)
	values := constants{}
	for _, name := range []string{"resume", "running", "status", "yield"} {
		values[name] = stock.RawGetString(name)
	}
	maker := func(name string) builtin {
		run := stock.RawGetString(name).(*glua.LFunction).GFunction
		return func(c call) int {
			c.spend(stepsPerLook)
			run(c.L)
			made := c.L.Get(-1)
			if wrapper, ok := made.(*glua.LFunction); ok {
				made = wrapper.Upvalues[0].Value()
			}
			made.(*glua.LState).SetContext(&c.meter)
			return 1
		}
	}
	return m.tableOf(library{"create": maker("create"), "wrap": maker("wrap")}, values)
}
