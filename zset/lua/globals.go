package lua

import (
	"maps"
	"math"
	"slices"

	glua "github.com/yuin/gopher-lua"
)

const errReadOnly = "Attempt to modify a readonly table"

// openLibraries makes all that a script can reach.
func (m *machine) openLibraries() {
	L := m.main
	m.null = L.NewUserData()
	for _, operator := range operators {
		m.operators = append(m.operators, m.operator(operator.name, operator.run))
	}
	for _, operator := range m.operators[:len(standIns)] {
		m.standIns = append(m.standIns, L.NewFunction(func(L *glua.LState) int {
			m.steps -= stepsAroundStandIn
			return operator.(*glua.LFunction).GFunction(L)
		}))
	}
	m.locate = m.function("", func(c call) int {
		c.failedAt = c.line(c.L)
		return 1
	})

	m.keys, m.arguments = L.CreateTable(0, 0), L.CreateTable(0, 0)
	m.globals = m.tableOf(baseLibrary, constants{"_VERSION": glua.LString("Lua 5.1"), "KEYS": m.keys, "ARGV": m.arguments})
	m.globals.Metatable = m.tableOf(library{"__index": func(c call) int {
		return c.fail("Script attempted to access nonexistent global variable '" + c.text(2) + "'")
	}}, nil)
	m.openIterators()
	stringTable := m.readOnly(m.tableOf(stringLibrary, nil))
	hidden := m.tableOf(ownArithmetic, nil)
	ofStrings := m.tableOf(ownArithmetic, constants{
		"__index": m.contents(stringTable), "__metatable": m.readOnly(m.tableOf(nil, constants{"__index": stringTable})),
	})
	L.SetMetatable(glua.LString(""), ofStrings)
	for _, kind := range []glua.LValue{glua.LNil, glua.LTrue, glua.LNumber(0), m.locate} {
		L.SetMetatable(kind, hidden)
	}
	m.isOperator = map[glua.LValue]bool{}
	for _, operator := range slices.Concat(m.operators, m.standIns) {
		m.isOperator[operator] = true
	}
	for event := range ownArithmetic {
		m.isOperator[hidden.RawGetString(event)], m.isOperator[ofStrings.RawGetString(event)] = true, true
	}
	m.globals.RawSetString("string", stringTable)
	for _, module := range []struct {
		name  string
		table *glua.LTable
	}{
		{"table", m.tableOf(tableLibrary, nil)},
		{"math", m.tableOf(mathLibrary, constants{"pi": glua.LNumber(math.Pi), "huge": glua.LNumber(math.Inf(1))})},
		{"os", m.tableOf(library{"clock": giveZero}, nil)},
		{"coroutine", m.coroutineTable()},
		{"redis", m.tableOf(redisLibrary, redisConstants)},
		{"cjson", m.jsonTable(&m.json)},
		{"cmsgpack", m.tableOf(msgpackLibrary, nil)},
		{"struct", m.tableOf(structLibrary, nil)},
		{"bit", m.tableOf(bitLibrary, nil)},
	} {
		m.globals.RawSetString(module.name, m.readOnly(module.table))
	}
	L.Env = m.readOnly(m.globals)
	m.globals.RawSetString("_G", L.Env)
}

type constants map[string]glua.LValue

// tableOf adds its fields in order, which is the order in which pairs finds them.
func (m *machine) tableOf(functions library, values constants) *glua.LTable {
	table := m.main.CreateTable(0, len(functions)+len(values))
	for _, name := range slices.Sorted(maps.Keys(functions)) {
		table.RawSetString(name, m.function(name, functions[name]))
	}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		table.RawSetString(name, values[name])
	}
	return table
}

// readOnly is an empty table that shows another and refuses every write.
func (m *machine) readOnly(table *glua.LTable) *glua.LTable {
	front := m.main.CreateTable(0, 0)
	refuse := library{"__newindex": func(c call) int { return c.fail(errReadOnly) }}
	front.Metatable = m.tableOf(refuse, constants{"__index": table, "__metatable": glua.LFalse})
	m.behind[front] = table
	return front
}

// contents looks through a read-only table.
func (m *machine) contents(table *glua.LTable) *glua.LTable {
	if table.Metatable != glua.LNil {
		if shown := m.behind[table]; shown != nil {
			return shown
		}
	}
	return table
}

// giveZero stands for the clock and the size of the heap, on which nothing that a script does may depend.
func giveZero(c call) int { return c.giveInt(0) }
