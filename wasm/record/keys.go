package record

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"zset-playground/zset/engine"
	"zset-playground/zset/resp"
	"zset-playground/zset/trace"
)

const itemsCopied = 64

// watchedKey is a key and a page of its value, from before a command.
type watchedKey struct {
	db     int
	name   []byte
	offset int
	before trace.Value
	held   any // the value itself
}

func watch(e *engine.Engine, db int, name []byte, offset int, fromEnd bool) watchedKey {
	w := watchedKey{db: db, name: bytes.Clone(name)}
	key, ok := e.Peek(db, name)
	if w.held = key.Value; ok && key.Type != engine.TypeString {
		if fromEnd {
			offset = key.Len
		}
		w.offset = max(min(offset, key.Len-itemsCopied/2), 0)
	}
	w.before = w.value(e)
	return w
}

func worksAtListEnd(command string) bool {
	return strings.HasPrefix(command, "rp") || strings.HasPrefix(command, "brp") || command == "xadd" || command == "xrevrange"
}

// value copies the page as it is now. A sorted set shows itself, so it has no items here.
func (w *watchedKey) value(e *engine.Engine) trace.Value {
	value := trace.Value{Key: trace.Text(w.name), Type: "none", TTL: -1}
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
		label := trace.Text(item.Name)
		if key.Type == engine.TypeList {
			label = strconv.Itoa(value.Above + i)
		}
		value.Items = append(value.Items, trace.Item{Label: label, Text: trace.Text(item.Value)})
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
		recorder.Add(trace.Touched{Before: w.before, After: w.value(e), Steps: r.storageSteps(w)})
	}
}

// Rest is the trace of a key as it stands. It changes nothing.
func Rest(e *engine.Engine, db int, name []byte, focus Focus) *trace.Trace {
	var recorder trace.Recorder
	if key, _ := e.Peek(db, name); key.Set != nil {
		key.Set.Show(&recorder, focus.Rank, typedMember(focus.Member))
	} else {
		value := watch(e, db, name, focus.Rank, false).before
		recorder.Add(trace.Touched{Before: value, After: value, From: focus.Rank, Steps: standing(e, key, focus.Rank)})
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
