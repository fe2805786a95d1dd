package workspace

import (
	"math"
	"strconv"

	"zset-playground/zset"
	"zset-playground/zset/cli/read"
	"zset-playground/zset/engine"
	"zset-playground/zset/engine/core"
	"zset-playground/zset/score"
)

const (
	// MaxExport is the most bytes of commands that an export may come to.
	MaxExport = 400 << 20

	exportedPerLine = 100      // few enough that a small sorted set stays a listpack
	exportedLine    = 12 << 10 // bytes, so that even escaped it is within Redis's limit on an inline command
	copiedItems     = 1 << 19  // at a time, and not fewer, since finding an offset takes a pass over the key
)

func creatorOf(kind engine.Type) string {
	switch kind {
	case engine.TypeHash:
		return "HSET"
	case engine.TypeList:
		return "RPUSH"
	case engine.TypeSet:
		return "SADD"
	case engine.TypeSortedSet:
		return "ZADD"
	}
	return "SET"
}

// export is the job that writes the data as commands for redis-cli.
type export struct {
	w        *Workspace
	keys     []exportedKey
	offset   int           // in the first of them
	items    []engine.Item // a copy of its elements around there
	selected int
	next     func() [][]byte // its commands, if it gives its own

	args        [][]byte // of the latest line
	room        []byte   // holds a sorted set's items
	text        []byte
	size        int
	done, total int
	stopped     bool
}

type exportedKey struct {
	engine.Key
	db int
}

// Export makes the job that writes out the data.
func (w *Workspace) Export() Job {
	j := &export{w: w}
	for db := range engine.Databases {
		keys, _ := w.world.engine.Keys(db, math.MaxInt)
		for _, key := range keys {
			j.keys, j.total = append(j.keys, exportedKey{key, db}), j.total+key.Len
		}
	}
	return j
}

func (j *export) Stop() { j.stopped = true }

func (j *export) Step(s *Slice) {
	for len(j.keys) > 0 && !j.stopped && s.more() {
		j.writeNext(&j.keys[0])
	}
	report := JobReport{State: JobOver, Kind: WorkExport, Done: j.done + j.offset, Total: j.total, Text: string(j.text)}
	j.size, j.text = j.size+len(j.text), j.text[:0]
	switch {
	case j.stopped:
	case j.size > MaxExport:
		report.Refusal = notice(NoticeExportTooLarge)
	case len(j.keys) > 0:
		report.State = JobRunning
	default:
		report.Complete = true
	}
	j.w.update.Job = report
}

func (j *export) writeNext(key *exportedKey) {
	if key.db != j.selected {
		j.selected = key.db
		j.write([][]byte{[]byte("SELECT"), strconv.AppendInt(nil, int64(key.db), 10)})
	}
	if !j.writeSome(key) {
		return
	}
	if key.TTL >= 0 {
		j.write([][]byte{[]byte("PEXPIRE"), key.Name, strconv.AppendInt(nil, max(key.TTL, 1), 10)})
	}
	j.keys, j.offset, j.done, j.next = j.keys[1:], 0, j.done+key.Len, nil
}

// writeSome writes a line of a key, and says whether the key is done.
func (j *export) writeSome(key *exportedKey) (done bool) {
	if value, ok := key.Value.(core.Rebuilder); ok {
		if j.next == nil {
			j.next = value.Rebuild(key.Name)
		}
		args := j.next()
		if j.offset = min(j.offset+1, key.Len); args != nil {
			j.write(args)
		}
		return args == nil
	}
	args, size := append(j.args[:0], []byte(creatorOf(key.Type)), key.Name), 0
	for _, item := range j.page(key) {
		if size += len(item.Name) + len(item.Value) + 2; size > exportedLine && len(args) > 2 {
			break
		}
		switch j.offset++; key.Type {
		case engine.TypeSortedSet:
			args = append(args, item.Value, item.Name)
		case engine.TypeHash:
			args = append(args, item.Name, item.Value)
		default:
			args = append(args, item.Value)
		}
	}
	j.write(args)
	j.args = args
	return key.Type == engine.TypeString || j.offset >= key.Len
}

func (j *export) page(key *exportedKey) []engine.Item {
	if key.Set == nil {
		at := j.offset % copiedItems
		if at == 0 {
			j.items = key.Items(j.offset, copiedItems)
		}
		return j.items[at:min(at+exportedPerLine, len(j.items))]
	}
	room, items := j.room[:0], j.items[:0]
	key.Set.Range(&zset.Query{By: zset.ByRank, Start: j.offset, Stop: j.offset + exportedPerLine - 1}, func(member []byte, value float64) {
		start := len(room)
		if start > exportedLine {
			return
		}
		room = score.Append(append(room, member...), value)
		items = append(items, engine.Item{Name: room[start : start+len(member)], Value: room[start+len(member):]})
	})
	j.room, j.items = room, items
	return items
}

func (j *export) write(args [][]byte) { j.text = append(read.AppendExported(j.text, args), '\n') }
