package core

import (
	"bytes"
	"math"
	"strconv"
	"strings"

	"zset-playground/zset/ascii"
	"zset-playground/zset/glob"
	"zset-playground/zset/resp"
)

// Config is the settings that CONFIG SET changes, apart from those in zset.Env.
type Config struct {
	HashMaxListpackEntries, HashMaxListpackValue int
	SetMaxListpackEntries, SetMaxListpackValue   int
	SetMaxIntsetEntries                          int
	ListMaxListpackSize                          int
	RDBCompression                               int
	maxMemory                                    int
}

var defaultConfig = Config{
	HashMaxListpackEntries: 512, HashMaxListpackValue: 64,
	SetMaxListpackEntries: 128, SetMaxListpackValue: 64, SetMaxIntsetEntries: 512,
	ListMaxListpackSize: -2, RDBCompression: 1,
}

type settingKind uint8

const (
	settingCount  settingKind = iota // an integer from 0
	settingInt32                     // an integer of either sign
	settingBytes                     // a count with an optional unit
	settingBudget                    // bytes, up to the engine's ceiling
	settingSwitch                    // yes or no
	settingFixed                     // CONFIG SET accepts only the value that it has
	settingImmutable
)

type setting struct {
	name  string
	kind  settingKind
	field func(e *Engine) *int
	fixed string
}

var settings = withZiplistAliases([]setting{
	{name: "zset-max-listpack-entries", field: func(e *Engine) *int { return &e.env.MaxListpackEntries }},
	{name: "zset-max-listpack-value", kind: settingBytes, field: func(e *Engine) *int { return &e.env.MaxListpackValue }},
	{name: "hash-max-listpack-entries", field: func(e *Engine) *int { return &e.Config.HashMaxListpackEntries }},
	{name: "hash-max-listpack-value", kind: settingBytes, field: func(e *Engine) *int { return &e.Config.HashMaxListpackValue }},
	{name: "list-max-listpack-size", kind: settingInt32, field: func(e *Engine) *int { return &e.Config.ListMaxListpackSize }},
	{name: "set-max-listpack-entries", field: func(e *Engine) *int { return &e.Config.SetMaxListpackEntries }},
	{name: "set-max-listpack-value", field: func(e *Engine) *int { return &e.Config.SetMaxListpackValue }},
	{name: "set-max-intset-entries", field: func(e *Engine) *int { return &e.Config.SetMaxIntsetEntries }},
	{name: "rdbcompression", kind: settingSwitch, field: func(e *Engine) *int { return &e.Config.RDBCompression }},
	{name: "maxmemory", kind: settingBudget, field: func(e *Engine) *int { return &e.Config.maxMemory }},
	{name: "maxmemory-policy", kind: settingFixed, fixed: "noeviction"},
	{name: "save", kind: settingFixed},
	{name: "appendonly", kind: settingFixed, fixed: "no"},
	{name: "notify-keyspace-events", kind: settingFixed},
	{name: "timeout", kind: settingFixed, fixed: "0"},
	{name: "list-compress-depth", kind: settingFixed, fixed: "0"},
	{name: "stream-node-max-entries", kind: settingFixed, fixed: "100"},
	{name: "stream-node-max-bytes", kind: settingFixed, fixed: "4096"},
	{name: "hll-sparse-max-bytes", kind: settingFixed, fixed: "3000"},
	{name: "proto-max-bulk-len", kind: settingFixed, fixed: strconv.Itoa(resp.MaxArgument)},
	{name: "databases", kind: settingImmutable, fixed: strconv.Itoa(Databases)},
})

// withZiplistAliases adds the names from before Redis 7, when plain sets had no compact list.
func withZiplistAliases(all []setting) []setting {
	for _, s := range all {
		if before, after, ok := strings.Cut(s.name, "listpack"); ok && before != "set-max-" {
			s.name = before + "ziplist" + after
			all = append(all, s)
		}
	}
	return all
}

func findSetting(name []byte) int {
	for i := range settings {
		if ascii.EqualFold(name, settings[i].name) {
			return i
		}
	}
	return -1
}

func (s *setting) text(e *Engine) string {
	switch {
	case s.field == nil:
		return s.fixed
	case s.kind == settingSwitch:
		return [...]string{"no", "yes"}[*s.field(e)]
	}
	return strconv.Itoa(*s.field(e))
}

// parse gives a new value, or else what is wrong with it.
func (s *setting) parse(e *Engine, text []byte) (n int, problem string) {
	least, most, ok := 0, math.MaxInt, false
	switch s.kind {
	case settingFixed:
		if !Is(text, s.fixed) {
			problem = "this engine supports only '" + s.fixed + "'"
		}
		return 0, problem
	case settingSwitch:
		if Is(text, "yes") {
			return 1, ""
		} else if !Is(text, "no") {
			problem = "argument must be 'yes' or 'no'"
		}
		return 0, problem
	case settingBytes, settingBudget:
		if n, ok = parseBytes(text); !ok {
			return 0, "argument must be a memory value"
		}
	default:
		if n, ok = ascii.ParseInt(text); !ok {
			return 0, "argument couldn't be parsed into an integer"
		}
	}
	switch s.kind {
	case settingInt32:
		least, most = math.MinInt32, math.MaxInt32
	case settingBudget:
		most = e.ceiling
	}
	if n < least || n > most {
		problem = "argument must be between " + strconv.Itoa(least) + " and " + strconv.Itoa(most) + " inclusive"
	}
	return n, problem
}

var byteUnits = []struct {
	name string
	size uint64
}{{"", 1}, {"b", 1}, {"k", 1e3}, {"kb", 1 << 10}, {"m", 1e6}, {"mb", 1 << 20}, {"g", 1e9}, {"gb", 1 << 30}}

// parseBytes reads a size such as 64 or 100mb. As in Redis, no digits mean 0, and too many a negative number.
func parseBytes(text []byte) (int, bool) {
	digits := 0
	for digits < len(text) && text[digits]-'0' < 10 {
		digits++
	}
	n, _ := strconv.ParseUint(string(text[:digits]), 10, 64)
	for _, unit := range byteUnits {
		if Is(text[digits:], unit.name) {
			return int(n * unit.size), true
		}
	}
	return 0, false
}

func configGet(c *Client, args [][]byte) {
	mark, pairs := c.Out.Begin(0), 0
	given := make([]bool, len(settings))
	for _, pattern := range args[2:] {
		exact := findSetting(pattern)
		loud := ascii.Upper(string(ascii.BeforeNUL(pattern)))
		wild := bytes.ContainsAny([]byte(loud), "*?[")
		for i := range settings {
			name := settings[i].name
			if given[i] || i != exact && !(wild && glob.Match([]byte(loud), []byte(ascii.Upper(name)))) {
				continue
			}
			if i == exact {
				name = string(pattern)
			}
			c.Out.Text(name)
			c.Out.Text(settings[i].text(c.Engine))
			given[i] = true
			pairs++
		}
	}
	c.Out.EndMap(mark, pairs)
}

// configSet checks every name, then every value, and only then changes anything.
func configSet(c *Client, args [][]byte) {
	if !c.Check(len(args)%2 == 0, ErrSyntax) {
		return
	}
	fail := func(name, problem string) {
		c.Out.Error("ERR CONFIG SET failed (possibly related to argument '" + name + "') - " + problem)
	}
	var chosen, values []int
	given := make([]bool, len(settings))
	for i := 2; i < len(args); i += 2 {
		at, name := findSetting(args[i]), string(ascii.BeforeNUL(args[i]))
		switch {
		case at < 0:
			c.Out.Error("ERR Unknown option or number of arguments for CONFIG SET - '" + name + "'")
		case settings[at].kind == settingImmutable:
			fail(name, "can't set immutable config")
		case given[at]:
			fail(name, "duplicate parameter")
		default:
			chosen, given[at] = append(chosen, at), true
			continue
		}
		return
	}
	for i, at := range chosen {
		n, problem := settings[at].parse(c.Engine, args[3+2*i])
		if problem != "" {
			fail(settings[at].name, problem)
			return
		}
		values = append(values, n)
	}
	for i, at := range chosen {
		if field := settings[at].field; field != nil {
			*field(c.Engine) = values[i]
		}
	}
	c.Engine.changes++
	c.Out.OK()
}
