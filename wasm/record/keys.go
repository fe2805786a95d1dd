package record

import (
	"bytes"
	"math"
	"slices"
	"strconv"
	"strings"

	"zset-playground/zset/engine"
	"zset-playground/zset/resp"
	"zset-playground/zset/score"
	"zset-playground/zset/trace"
)

const itemsCopied = 64

// watchedKey is a key and a page of its value, from before a command.
type watchedKey struct {
	db     int
	name   []byte
	offset int
	from   int  // the first item to show
	bits   bool // the command reads a string as bits
	asked  trace.BitRun
	group  string // that it names
	before *trace.Value
	held   any // the value itself
}

// streamPicture is a stream, which knows where a command looks and has groups.
type streamPicture interface {
	Locate(command string, args [][]byte) (entry int, group string)
	CopyGroups(offset, count int, named string) (groups []trace.Group, total int)
}

// rowsAbove is how many rows are copied before the one that a command is about.
const rowsAbove = 1

// watch copies the page that a command is about, or without one the page at an offset.
func watch(e *engine.Engine, db int, name []byte, offset int, command *engine.Command, args [][]byte) *watchedKey {
	w := &watchedKey{db: db, name: bytes.Clone(name)}
	key, ok := e.Peek(db, name)
	stream, isStream := key.Value.(streamPicture)
	switch {
	case command == nil:
	case worksAtListEnd(command.Name):
		offset = key.Len
	case worksOnBits(command.Name):
		w.asked.First, w.asked.Count = askedBits(command.Name, args)
		w.bits, offset = true, w.asked.First/trace.RowBits-rowsAbove
	case isStream:
		offset, w.group = stream.Locate(command.Name, args)
		offset -= rowsAbove
	}
	if w.held, w.from = key.Value, offset; ok && key.Type != engine.TypeString {
		w.offset = max(min(offset, key.Len-itemsCopied/2), 0)
	}
	w.before = w.value(e)
	return w
}

func worksAtListEnd(command string) bool {
	return strings.HasPrefix(command, "rp") || strings.HasPrefix(command, "brp") || command == "xadd" || command == "xrevrange"
}

// value copies the page as it is now. A sorted set shows itself, so it has no items here.
func (w *watchedKey) value(e *engine.Engine) *trace.Value {
	value := &trace.Value{Key: trace.Text(w.name), Type: "none", TTL: -1}
	key, ok := e.Peek(w.db, w.name)
	if !ok {
		return value
	}
	value.Type, value.Encoding, value.TTL, value.Length = key.Type.String(), key.Encoding, int(key.TTL), key.Len
	if key.Set != nil {
		return value
	}
	if key.Type != engine.TypeString && w.offset < key.Len {
		value.Above = w.offset
	}
	for i, item := range key.Items(value.Above, itemsCopied) {
		if key.Type == engine.TypeString && key.Len > 0 && (w.bits || looksLikeBits(item.Value)) {
			copyBits(value, item.Value, w.from)
			break
		}
		label := trace.Text(item.Name)
		if key.Type == engine.TypeList {
			label = strconv.Itoa(value.Above + i)
		}
		value.Items = append(value.Items, trace.Item{Label: label, Text: trace.Text(item.Value)})
	}
	if stream, ok := key.Value.(streamPicture); ok {
		value.Groups, value.GroupCount = stream.CopyGroups(value.Above, len(value.Items), w.group)
	}
	return value
}

func differs(a, b *trace.Value) bool {
	return a.Type != b.Type || a.Length != b.Length || !slices.Equal(a.Items, b.Items)
}

func (r *Recording) show(w *watchedKey) {
	e, recorder := r.engine, &r.recorder
	if key, _ := e.Peek(w.db, w.name); key.Set != nil {
		if w.before.Type == "zset" && w.before.TTL != int(key.TTL) && len(recorder.CommandFacts()) == 0 {
			recorder.Add(trace.Expiring{TTL: int(key.TTL)})
		}
		key.Set.Show(recorder, w.offset, nil)
	} else {
		if s := r.storedValue(w.held); s != nil && s.steps[0].Access == trace.Sought && !s.at.Named { // a read far into a list
			w.offset = s.at.Index
			w.before = w.value(e)
		}
		recorder.Add(trace.Touched{Before: *w.before, After: *w.value(e), From: w.from, Asked: w.asked, Steps: r.storageSteps(w)})
	}
}

// Rest is the trace of a key as it stands. It changes nothing.
func Rest(e *engine.Engine, db int, name []byte, focus Focus) *trace.Trace {
	var recorder trace.Recorder
	if key, _ := e.Peek(db, name); key.Set != nil {
		key.Set.Show(&recorder, focus.Rank, typedMember(focus.Member))
	} else {
		value := watch(e, db, name, focus.Rank, nil, nil).before
		recorder.Add(trace.Touched{Before: *value, After: *value, From: focus.Rank, Steps: standing(e, key.Value, focus.Rank)})
	}
	recorder.Now = e.PeekNow()
	return &recorder.Trace
}

// typedMember reads one quoted argument; anything else is taken as it stands.
func typedMember(typed string) []byte {
	if typed == "" {
		return nil
	}
	if args, ok := resp.SplitInline([]byte(typed)); ok && len(args) == 1 {
		return append([]byte{}, args[0]...)
	}
	return []byte(typed)
}

// DrawsNow says whether a trace has a score that may be a time, and so a picture that marks the clock.
func DrawsNow(t *trace.Trace) bool {
	const earliest = 1e9 // in seconds, which is the largest unit
	for _, fact := range t.Facts {
		var rows []trace.Row
		switch f := fact.(type) {
		case trace.Began:
			rows = f.Rows.Rows
			for _, text := range [...]string{f.Score, f.Query.Min.Text, f.Query.Max.Text} {
				value, _ := score.Parse([]byte(text))
				rows = append(rows[:len(rows):len(rows)], trace.Row{Value: value})
			}
		case trace.Ended:
			rows = f.Rows.Rows
		}
		for _, row := range rows {
			if earliest <= row.Value && row.Value <= math.MaxFloat64 {
				return true
			}
		}
	}
	return false
}
