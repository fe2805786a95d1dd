package lua

import (
	"reflect"
	"sort"
	"strings"

	glua "github.com/yuin/gopher-lua"
)

// operators are what the rewriter calls.
var operators = [...]struct {
	name string
	run  builtin
}{
	{"(+)", ownArithmetic["__add"]},
	{"(-)", ownArithmetic["__sub"]},
	{"(*)", ownArithmetic["__mul"]},
	{"(/)", ownArithmetic["__div"]},
	{"(%)", arithmetic("__mod", "%")},
	{"(^)", arithmetic("__pow", "^")},
	{"(minus)", negate},
	{"(..)", concatenate},
	{"(#)", measure},
	{"(bound)", loopBound},
}

// A script should not pay steps for the way in which its arithmetic is done, so these are given back.
// Each is less than the fewest that the call can take, or a loop would never reach the limit.
const (
	stepsAroundCall    = 1 // it loads the operator
	stepsAroundStandIn = 5 // more, in zero.go: two jumps and three moves
)

// operator takes the shortest way for two numbers, since in WebAssembly each Go call is dear.
func (m *machine) operator(name string, run builtin) *glua.LFunction {
	if !strings.Contains("+-*/%^", name[1:2]) {
		return m.function(name, run)
	}
	return m.main.NewFunction(func(L *glua.LState) int {
		m.steps -= stepsAroundCall
		a, aIsNumber := L.Get(1).(glua.LNumber)
		b, bIsNumber := L.Get(2).(glua.LNumber)
		if !aIsNumber || !bIsNumber {
			return run(call{m, L, name})
		}
		L.Push(m.box(calculate(float64(a), name[1:], float64(b))))
		return 1
	})
}

// ownArithmetic goes in the metatable of strings, since gopher-lua would read "010" + 0 as octal,
// and in hidden ones for other types, since it would word its errors otherwise.
var ownArithmetic = library{
	"__add": arithmetic("__add", "+"), "__sub": arithmetic("__sub", "-"), "__mul": arithmetic("__mul", "*"), "__div": arithmetic("__div", "/"),
}

func calculate(a float64, operator string, b float64) float64 {
	switch operator[0] {
	case '+':
		return a + b
	case '-':
		return a - b
	case '*':
		return a * b
	case '/':
		return a / b
	case '%':
		return modulo(a, b)
	}
	return pow(a, b)
}

// byMetamethod does what an operator cannot do by itself. The culprit is the operand that is named if nothing can.
func (c call) byMetamethod(event, verb string, a, b, culprit glua.LValue) glua.LValue {
	for _, operand := range [...]glua.LValue{a, b} {
		if method := c.L.GetMetaField(operand, event); method != glua.LNil && operand.Type() == glua.LTTable {
			return c.apply(method, a, b)
		}
	}
	c.fail("attempt to " + verb + " a " + typeOf(culprit) + " value")
	return nil
}

func arithmetic(event, operator string) builtin {
	return func(c call) int {
		a, aIsNumber := asNumber(c.arg(1))
		b, bIsNumber := asNumber(c.arg(2))
		if aIsNumber && bIsNumber {
			return c.giveNumber(calculate(a, operator, b))
		}
		culprit := c.arg(1)
		if aIsNumber {
			culprit = c.arg(2)
		}
		return c.give(c.byMetamethod(event, "perform arithmetic on", c.arg(1), c.arg(2), culprit))
	}
}

func negate(c call) int {
	operand := c.arg(1)
	if f, ok := asNumber(operand); ok {
		return c.giveNumber(-f)
	}
	return c.give(c.byMetamethod("__unm", "perform arithmetic on", operand, operand, operand))
}

func concatenate(c call) int {
	var room [8]string
	parts, size := room[:0], 0
	for n := 1; n <= c.count(); n++ {
		part, ok := asText(c.arg(n))
		if !ok {
			return c.give(concatenateInPairs(c))
		}
		parts, size = append(parts, part), size+len(part)
	}
	c.grow(size, size)
	return c.giveText(strings.Join(parts, ""))
}

func concatenateInPairs(c call) glua.LValue {
	right := c.arg(c.count())
	for n := c.count() - 1; n >= 1; n-- {
		a, aIsText := asText(c.arg(n))
		b, bIsText := asText(right)
		switch {
		case !aIsText:
			right = c.byMetamethod("__concat", "concatenate", c.arg(n), right, c.arg(n))
		case !bIsText:
			right = c.byMetamethod("__concat", "concatenate", c.arg(n), right, right)
		default:
			c.grow(len(a)+len(b), len(a)+len(b))
			right = glua.LString(a + b)
		}
	}
	return right
}

func measure(c call) int {
	switch operand := c.arg(1).(type) {
	case glua.LString:
		return c.giveInt(len(operand))
	case *glua.LTable:
		return c.giveInt(length(operand))
	}
	return c.fail("attempt to get length of a " + typeOf(c.arg(1)) + " value")
}

func loopBound(c call) int {
	f, ok := asNumber(c.arg(1))
	if !ok {
		c.fail("'for' limit must be a number")
	}
	return c.giveNumber(f)
}

func item(list *glua.LTable, index int) glua.LValue {
	if 0 < index && index < glua.MaxArrayIndex {
		return list.RawGetInt(index)
	}
	return list.RawGetH(glua.LNumber(index))
}

var (
	arrayField, _  = reflect.TypeFor[glua.LTable]().FieldByName("array")
	othersField, _ = reflect.TypeFor[glua.LTable]().FieldByName("dict") // the keys that are neither strings nor in the array
)

// trim drops the nils from the end of a table's array, and gives its length.
// gopher-lua would pass over them each time, which makes a loop of t[#t] = nil quadratic.
func trim(list *glua.LTable) int {
	size := reflect.ValueOf(list).Elem().Field(arrayField.Index[0]).Len()
	for ; size > 0 && list.RawGetInt(size) == glua.LNil; size-- {
		list.Remove(size)
	}
	return size
}

// length also counts what gopher-lua keeps beyond a table's array. As in Lua, a lone t[1000] makes no list.
func length(list *glua.LTable) int {
	known := trim(list)
	isMissing := func(index int) bool { return item(list, index) == glua.LNil }
	if known > 4 && isMissing(known-1) && isMissing(known-2) && isMissing(known/2+1) {
		return sort.Search(known, func(i int) bool { return isMissing(i + 1) })
	}
	if known < glua.MaxArrayIndex-1 {
		return known
	}
	others := reflect.ValueOf(list).Elem().Field(othersField.Index[0]).Len()
	if !isMissing(known+others) && isMissing(known+others+1) {
		return known + others
	}
	return known + sort.Search(others, func(i int) bool { return isMissing(known + i + 1) })
}
