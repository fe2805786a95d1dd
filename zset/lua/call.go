package lua

import (
	"math"
	"strconv"
	"strings"

	glua "github.com/yuin/gopher-lua"
)

// call is one call of a library's function. Its methods read arguments by Lua's rules, counting from 1.
type call struct {
	*machine
	L    *glua.LState
	name string
}

// builtin gives the number of its results.
type builtin func(c call) int

type library map[string]builtin

func (m *machine) function(name string, run builtin) *glua.LFunction {
	return m.main.NewFunction(func(L *glua.LState) int { return run(call{m, L, name}) })
}

func (c call) count() int            { return c.L.GetTop() }
func (c call) arg(n int) glua.LValue { return c.L.Get(n) }

func (c call) give(results ...glua.LValue) int {
	for _, result := range results {
		c.L.Push(result)
	}
	return len(results)
}

func (c call) giveText(text string) int { return c.give(glua.LString(text)) }
func (c call) giveNumber(f float64) int { return c.give(c.box(f)) }
func (c call) giveInt(n int) int        { return c.giveNumber(float64(n)) }

// box makes a value of a number, and any that may be -0 must come through it.
// Small whole ones, such as most counts, indexes and remainders, take no memory.
func (m *machine) box(f float64) glua.LValue {
	if 0 <= f && f < float64(len(smallNumbers)) && math.Float64bits(f) == math.Float64bits(float64(int(f))) {
		return smallNumbers[int(f)]
	}
	if isMinusZero(f) {
		m.keepSigns()
	}
	return glua.LNumber(f)
}

var smallNumbers = func() (numbers [1024]glua.LValue) {
	for n := range numbers {
		numbers[n] = glua.LNumber(n)
	}
	return numbers
}()

// fail raises an error that names the script's line. It does not return.
func (c call) fail(message string) int {
	c.L.RaiseError("%s", message)
	return 0
}

func (c call) throw(value glua.LValue) int {
	c.L.Error(value, 0)
	return 0
}

func (c call) check(ok bool, n int, complaint string) {
	if !ok {
		c.fail("bad argument #" + strconv.Itoa(n) + " to '" + c.name + "' (" + complaint + ")")
	}
}

func (c call) expected(n int, want string) {
	got := "no value"
	if n <= c.count() {
		got = typeOf(c.arg(n))
	}
	c.check(false, n, want+" expected, got "+got)
}

func (c call) value(n int) glua.LValue {
	c.check(n <= c.count(), n, "value expected")
	return c.arg(n)
}

func (c call) text(n int) string {
	text, ok := asText(c.arg(n))
	if !ok {
		c.expected(n, "string")
	}
	return text
}

func (c call) number(n int) float64 {
	f, ok := asNumber(c.arg(n))
	if !ok {
		c.expected(n, "number")
	}
	return f
}

func (c call) integer(n int) int { return truncate(c.number(n)) }

func (c call) integerOr(n, otherwise int) int {
	if c.arg(n) == glua.LNil {
		return otherwise
	}
	return c.integer(n)
}

func (c call) textOr(n int, otherwise string) string {
	if c.arg(n) == glua.LNil {
		return otherwise
	}
	return c.text(n)
}

func (c call) callable(n int) *glua.LFunction {
	function, ok := c.arg(n).(*glua.LFunction)
	if !ok {
		c.expected(n, "function")
	}
	return function
}

// table is an argument to read.
func (c call) table(n int) *glua.LTable {
	table, ok := c.arg(n).(*glua.LTable)
	if !ok {
		c.expected(n, "table")
	}
	return c.contents(table)
}

// writable is an argument to change.
func (c call) writable(n int) *glua.LTable {
	table := c.table(n)
	if table != c.arg(n) {
		c.throw(glua.LString(errReadOnly))
	}
	return table
}

// apply calls a function for one result.
func (c call) apply(function glua.LValue, args ...glua.LValue) glua.LValue {
	c.spend(1)
	c.L.Push(function)
	c.L.Call(c.give(args...), 1)
	result := c.L.Get(-1)
	c.L.Pop(1)
	return result
}

// maxResults is how many values a function of Lua's C libraries can hold.
const maxResults = 8000

func (c call) roomFor(results int, complaint string) {
	if results < 0 || results > maxResults-c.count() {
		c.fail(complaint)
	}
	c.spend(results)
}

func typeOf(value glua.LValue) string { return value.Type().String() }

func asText(value glua.LValue) (string, bool) {
	switch value := value.(type) {
	case glua.LString:
		return string(value), true
	case glua.LNumber:
		return formatNumber(float64(value)), true
	}
	return "", false
}

func asNumber(value glua.LValue) (float64, bool) {
	switch value := value.(type) {
	case glua.LNumber:
		return float64(value), true
	case glua.LString:
		return parseNumber(string(value))
	}
	return 0, false
}

// truncate is C's cast on x86-64, which Go leaves to the machine.
func truncate(f float64) int {
	if math.Abs(f) < 0x1p63 {
		return int(f)
	}
	return math.MinInt
}

func truncateUnsigned(f float64) uint64 {
	if f >= 0x1p63 {
		return uint64(truncate(f-0x1p63)) ^ 1<<63
	}
	return uint64(truncate(f))
}

func beforeNUL(text string) string {
	before, _, _ := strings.Cut(text, "\x00")
	return before
}
