package lua

import (
	"bytes"
	"strconv"
	"strings"

	glua "github.com/yuin/gopher-lua"

	"zset-playground/zset/ascii"
	"zset-playground/zset/luawire"
	"zset-playground/zset/resp"
)

// readReply turns the first reply of the engine's into a Lua value.
func (c call) readReply(data []byte) (value glua.LValue, rest []byte) {
	c.spend(1)
	end := bytes.IndexByte(data, '\n')
	kind, line, rest := resp.Kind(data[0]), data[1:end-1], data[end+1:]
	n, _ := ascii.ParseInt(line)
	switch kind {
	case resp.Integer:
		return c.box(float64(n)), rest
	case resp.Status:
		return c.tagged("ok", glua.LString(line)), rest
	case resp.Error:
		return c.errorTable(string(line)), rest
	case resp.Null:
		return glua.LNil, rest
	case resp.Boolean:
		return glua.LBool(line[0] == 't'), rest
	case resp.Double:
		f, _ := parseNumber(string(line))
		return c.tagged("double", c.box(f)), rest
	case resp.BigNumber:
		return c.tagged("big_number", glua.LString(line)), rest
	case resp.Verbatim:
		verbatim := c.tagged("string", glua.LString(rest[len("txt:"):n]))
		verbatim.RawSetString("format", glua.LString(rest[:len("txt")]))
		return c.tagged("verbatim_string", verbatim), rest[n+2:]
	case resp.Map, resp.Set:
		return c.readMembers(kind, n, rest)
	}
	switch {
	case n < 0:
		return glua.LFalse, rest
	case kind == resp.Bulk:
		return glua.LString(rest[:n]), rest[n+2:]
	}
	list := c.L.CreateTable(min(n, glua.MaxArrayIndex), 0)
	for i := range n {
		value, rest = c.readReply(rest)
		list.RawSetInt(i+1, value)
	}
	return list, rest
}

func (c call) readMembers(kind resp.Kind, count int, data []byte) (glua.LValue, []byte) {
	members := c.L.CreateTable(0, count)
	for range count {
		var key, value glua.LValue = nil, glua.LTrue
		if key, data = c.readReply(data); kind == resp.Map {
			value, data = c.readReply(data)
		}
		members.RawSet(key, value)
	}
	if kind == resp.Map {
		return c.tagged("map", members), data
	}
	return c.tagged("set", members), data
}

const (
	maxReplyDepth = 60 // within what package resp reads back
	maxReply      = 128 << 20
)

// writeReply turns what a script has returned into its reply.
func (m *machine) writeReply(value glua.LValue, depth int) {
	out := &m.reply
	if len(out.Buf) > maxReply {
		m.stop("ERR reply exceeds the limit of " + strconv.Itoa(maxReply>>20) + " MiB")
	}
	if !m.afford(1) {
		return
	}
	switch value := value.(type) {
	case glua.LString:
		out.Text(string(value))
	case glua.LNumber:
		out.Int(truncate(float64(value)))
	case glua.LBool:
		m.writeBool(bool(value))
	case *glua.LTable:
		if depth == maxReplyDepth {
			out.Error("ERR reached lua stack limit")
		} else if table := m.contents(value); !m.writeTagged(table, depth) {
			count := 0
			for item(table, count+1) != glua.LNil {
				count++
			}
			out.Array(count)
			for i := 1; i <= count && m.stopped == ""; i++ {
				m.writeReply(item(table, i), depth+1)
			}
		}
	default:
		out.Null()
	}
}

// writeBool gives a real boolean only if both the script and its client have asked for RESP3.
func (m *machine) writeBool(truth bool) {
	switch out, asked := &m.reply, m.callOptions&luawire.RESP3 != 0; {
	case asked && out.RESP3:
		out.Buf = append(out.Buf, byte(resp.Boolean), strconv.FormatBool(truth)[0], '\r', '\n')
	case asked || truth:
		out.Bool(truth)
	default:
		out.Null()
	}
}

var onOneLine = strings.NewReplacer("\r", " ", "\n", " ")

// writeTagged writes a table such as {err = "..."} or {map = {...}}, and says whether it was one.
func (m *machine) writeTagged(table *glua.LTable, depth int) bool {
	out := &m.reply
	if text, ok := table.RawGetString("err").(glua.LString); ok {
		out.Error(strings.TrimRight(beforeNUL(string(text)), "\r\n"))
	} else if text, ok := table.RawGetString("ok").(glua.LString); ok {
		out.Status(beforeNUL(string(text)))
	} else if f, ok := table.RawGetString("double").(glua.LNumber); ok {
		out.Double(float64(f))
	} else if text, ok := table.RawGetString("big_number").(glua.LString); ok {
		if digits := onOneLine.Replace(string(text)); out.RESP3 {
			out.Buf = append(append(out.Buf, byte(resp.BigNumber)), digits+"\r\n"...)
		} else {
			out.Text(digits)
		}
	} else if verbatim, ok := table.RawGetString("verbatim_string").(*glua.LTable); ok {
		return m.writeVerbatim(verbatim)
	} else if pairs, ok := table.RawGetString("map").(*glua.LTable); ok {
		m.writeMembers(pairs, resp.Map, depth)
	} else if members, ok := table.RawGetString("set").(*glua.LTable); ok {
		m.writeMembers(members, resp.Set, depth)
	} else {
		return false
	}
	return true
}

func (m *machine) writeVerbatim(verbatim *glua.LTable) bool {
	format, hasFormat := verbatim.RawGetString("format").(glua.LString)
	text, hasText := verbatim.RawGetString("string").(glua.LString)
	if !hasFormat || !hasText {
		return false
	}
	if m.reply.Verbatim([]byte(text)); m.reply.RESP3 {
		copy(m.reply.Buf[len(m.reply.Buf)-len(text)-len("txt:\r\n"):], (format + "   ")[:len("txt")])
	}
	return true
}

func (m *machine) writeMembers(table *glua.LTable, kind resp.Kind, depth int) {
	mark, count := m.reply.Begin(0), 0
	for key, value := range eachPair(m.contents(table)) {
		if m.writeReply(key, depth+1); kind == resp.Map {
			m.writeReply(value, depth+1)
		}
		if count++; m.stopped != "" {
			return
		}
	}
	if kind == resp.Map {
		m.reply.EndMap(mark, count)
	} else {
		m.reply.EndSet(mark, count)
	}
}
