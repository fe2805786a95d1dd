package lua

import (
	"encoding/binary"
	"fmt"
	"math"
	"strconv"

	glua "github.com/yuin/gopher-lua"
)

// cjson is written out here because Go's JSON packages replace bytes that are not UTF-8, and escape and refuse other things.

// jsonSettings are numbers, with 1 and 0 for on and off.
type jsonSettings struct {
	convertSparse, sparseRatio, sparseSafe int
	encodeDepth, decodeDepth, precision    int
	encodeInvalid, decodeInvalid           int
	keepBuffer, markArrays                 int
}

var defaultJSON = jsonSettings{
	sparseRatio: 2, sparseSafe: 10, encodeDepth: maxJSONDepth, decodeDepth: maxJSONDepth, precision: 14, decodeInvalid: 1, keepBuffer: 1,
}

const (
	maxJSONDepth  = 1000
	invalidAsNull = 2
	arrayMark     = "__is_cjson_array"
)

func (s *jsonSettings) all() []*int {
	return []*int{
		&s.convertSparse, &s.sparseRatio, &s.sparseSafe, &s.encodeDepth, &s.decodeDepth, &s.precision,
		&s.encodeInvalid, &s.decodeInvalid, &s.keepBuffer, &s.markArrays,
	}
}

// save gives the settings for the engine to keep. The default ones are no bytes.
func (s *jsonSettings) save() (saved []byte) {
	if *s != defaultJSON {
		for _, setting := range s.all() {
			saved = binary.LittleEndian.AppendUint32(saved, uint32(*setting))
		}
	}
	return saved
}

func (s *jsonSettings) load(saved []byte) {
	if *s = defaultJSON; len(saved) > 0 {
		for i, setting := range s.all() {
			*setting = int(binary.LittleEndian.Uint32(saved[4*i:]))
		}
	}
}

func (m *machine) jsonTable(s *jsonSettings) *glua.LTable {
	number := func(setting *int, most int) builtin {
		return func(c call) int { return c.give(c.setNumber(1, setting, 1, most)) }
	}
	onOff := func(setting *int) builtin {
		return func(c call) int { return c.give(c.setSwitch(setting)) }
	}
	return m.tableOf(library{
		"encode": func(c call) int {
			c.check(c.count() == 1, 1, "expected 1 argument")
			e := jsonEncoder{call: c, jsonSettings: s}
			e.encode(c.arg(1), 1)
			return c.giveText(string(e.built))
		},
		"decode": func(c call) int {
			c.check(c.count() == 1, 1, "expected 1 argument")
			return c.give(decodeJSON(c, s, c.text(1)))
		},
		"new": func(c call) int {
			fresh := defaultJSON
			return c.give(c.jsonTable(&fresh))
		},
		"encode_sparse_array": func(c call) int {
			return c.give(c.setSwitch(&s.convertSparse),
				c.setNumber(2, &s.sparseRatio, 0, math.MaxInt32), c.setNumber(3, &s.sparseSafe, 0, math.MaxInt32))
		},
		"encode_max_depth":           number(&s.encodeDepth, math.MaxInt32),
		"decode_max_depth":           number(&s.decodeDepth, math.MaxInt32),
		"encode_number_precision":    number(&s.precision, 14),
		"encode_invalid_numbers":     onOff(&s.encodeInvalid),
		"decode_invalid_numbers":     onOff(&s.decodeInvalid),
		"encode_keep_buffer":         onOff(&s.keepBuffer),
		"decode_array_with_array_mt": onOff(&s.markArrays),
	}, constants{"null": m.null, "_NAME": glua.LString("cjson"), "_VERSION": glua.LString("2.1.0")})
}

func (c call) setNumber(n int, setting *int, least, most int) glua.LValue {
	value := c.integerOr(n, *setting)
	c.check(least <= value && value <= most, 1, fmt.Sprintf("expected integer between %d and %d", least, most))
	*setting = value
	return glua.LNumber(value)
}

func (c call) setSwitch(setting *int) glua.LValue {
	switch choice := c.arg(1); {
	case choice == glua.LTrue || choice == glua.LString("on"):
		*setting = 1
	case choice == glua.LFalse || choice == glua.LString("off"):
		*setting = 0
	case choice == glua.LString("null") && c.name == "encode_invalid_numbers":
		*setting = invalidAsNull
	case choice != glua.LNil:
		c.check(false, 1, "invalid option '"+c.text(1)+"'")
	}
	return [...]glua.LValue{glua.LFalse, glua.LTrue, glua.LString("null")}[*setting]
}

type jsonEncoder struct {
	call
	*jsonSettings
	built []byte
}

var jsonEscapes = func() (escapes [256]string) {
	for b := range ' ' {
		escapes[b] = fmt.Sprintf(`\u%04x`, b)
	}
	for i, b := range []byte(jsonEscaped) {
		escapes[b] = `\` + jsonEscapeLetters[i:i+1]
	}
	escapes[0x7f] = `\u007f`
	return escapes
}()

const (
	jsonEscaped       = "\"\\/\b\f\n\r\t"
	jsonEscapeLetters = `"\/bfnrt`
)

func (e *jsonEncoder) write(text string) { e.built = e.add(e.built, text) }

func (e *jsonEncoder) refuse(value glua.LValue, why string) {
	e.fail("Cannot serialise " + typeOf(value) + ": " + why)
}

func (e *jsonEncoder) encode(value glua.LValue, depth int) {
	switch v := value.(type) {
	case glua.LString:
		e.quote(string(v))
	case glua.LNumber:
		e.write(e.numeral(v))
	case glua.LBool:
		e.write(v.String())
	case *glua.LTable:
		if depth > min(e.encodeDepth, maxJSONDepth) {
			e.fail("Cannot serialise, excessive nesting (" + strconv.Itoa(depth) + ")")
		}
		e.encodeTable(e.contents(v), depth)
	default:
		if value != glua.LNil && value != e.null {
			e.refuse(value, "type not supported")
		}
		e.write("null")
	}
}

func (e *jsonEncoder) numeral(number glua.LNumber) string {
	switch f := float64(number); {
	case math.Abs(f) <= math.MaxFloat64:
	case e.encodeInvalid == 0:
		e.refuse(number, "must not be NaN or Inf")
	case e.encodeInvalid == invalidAsNull:
		return "null"
	case math.IsNaN(f):
		return "nan"
	}
	if e.precision == defaultJSON.precision {
		return formatNumber(float64(number))
	}
	return formatFloat(float64(number), 'g', e.precision)
}

func (e *jsonEncoder) quote(text string) {
	e.write(`"`)
	plain := 0
	for i := range len(text) {
		if escape := jsonEscapes[text[i]]; escape != "" {
			e.write(text[plain:i])
			e.write(escape)
			plain = i + 1
		}
	}
	e.write(text[plain:])
	e.write(`"`)
}

// indexes counts a table's keys and finds the highest, unless one of them is not a whole number from 1 up.
func (c call) indexes(table *glua.LTable) (count, highest int, allAre bool) {
	allAre = true
	for key := range eachPair(table) {
		c.spend(1)
		index, _ := key.(glua.LNumber)
		count, highest = count+1, max(highest, truncate(float64(index)))
		allAre = allAre && index >= 1 && index == glua.LNumber(truncate(float64(index)))
	}
	return count, highest, allAre
}

func (e *jsonEncoder) encodeTable(table *glua.LTable, depth int) {
	count, highest, isArray := 0, 0, false
	if first, _ := table.Next(glua.LNil); first.Type() != glua.LTString { // or it is plainly an object
		count, highest, isArray = e.indexes(table)
	}
	if isArray && e.sparseRatio > 0 && highest > count*e.sparseRatio && highest > e.sparseSafe {
		if isArray = false; e.convertSparse == 0 {
			e.refuse(table, "excessively sparse array")
		}
	}
	if glua.LVAsBool(e.L.GetMetaField(table, arrayMark)) {
		isArray, highest = true, length(table)
	} else if count == 0 {
		isArray = false
	}
	separator := ""
	if isArray {
		e.write("[")
		for i := range highest {
			e.write(separator)
			e.encode(item(table, i+1), depth+1)
			separator = ","
		}
		e.write("]")
		return
	}
	e.write("{")
	for key, value := range eachPair(table) {
		e.write(separator)
		switch name := key.(type) {
		case glua.LString:
			e.quote(string(name))
		case glua.LNumber:
			e.quote(e.numeral(name))
		default:
			e.refuse(key, "table key must be a number or string")
		}
		e.write(":")
		e.encode(value, depth+1)
		separator = ","
	}
	e.write("}")
}
