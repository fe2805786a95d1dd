package workspace

import (
	"zset-playground/zset/engine"
	"zset-playground/zset/engine/core"
	"zset-playground/zset/index"
	"zset-playground/zset/resp"
)

// inspectedBytes ends a page of Inspect, so that a large set is never copied whole inside the module.
const inspectedBytes = 256 << 10

// Inspect appends a page of a sorted set's insides as a RESP2 reply, in which members stay bytes. It is null for a
// missing key, and otherwise [encoding, length, header's spans, listpack or null, nodes], with at most count nodes
// from a rank on. A node is [member, score, spans, path, size, red].
func (w *Workspace) Inspect(dst []byte, db int, name []byte, rank, count int) []byte {
	reply := resp.Writer{Buf: dst}
	if uint(db) >= engine.Databases {
		reply.Error("ERR DB index is out of range")
		return reply.Buf
	}
	key, found := w.world.engine.Peek(db, name)
	switch {
	case !found:
		reply.Null()
		return reply.Buf
	case key.Set == nil:
		reply.Error(core.ErrWrongType)
		return reply.Buf
	}
	numbers := func(all []int) {
		reply.Array(len(all))
		for _, n := range all {
			reply.Int(n)
		}
	}
	reply.Array(5)
	reply.Text(key.Set.Encoding())
	reply.Int(key.Len)
	numbers(key.Set.HeaderSpans())
	if bytes := key.Set.Listpack(); bytes != nil {
		reply.Bulk(bytes)
	} else {
		reply.Null()
	}
	mark, nodes, end := reply.Begin(count), 0, len(reply.Buf)+inspectedBytes
	key.Set.Inspect(rank, func(member []byte, score float64, standing index.Standing) bool {
		if nodes == count || len(reply.Buf) > end {
			return false
		}
		nodes++
		reply.Array(6)
		reply.Bulk(member)
		reply.Double(score)
		numbers(standing.Spans)
		numbers(standing.Path)
		reply.Int(standing.Size)
		reply.Bool(standing.Red)
		return true
	})
	reply.EndArray(mark, nodes)
	return reply.Buf
}
