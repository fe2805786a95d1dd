package zset

import (
	"zset-playground/zset/node"
	"zset-playground/zset/trace"
)

const (
	bucketsPerMember = 10 // bounds a scan of a sparse table
	bucketsRecorded  = 16
)

// Scan visits about count members and returns the cursor to go on from, which is 0 at the end.
// A member that is in the set from the first call to the last is visited at least once.
// A listpack is visited whole.
func (s *Set) Scan(cursor uint64, count int, visit Visit) uint64 {
	if s.env.Recorder != nil {
		s.begin(&trace.Began{Operation: trace.Scan}, nil)
	}
	visited := 0
	if s.packed() {
		visited, _ = s.walk(&Query{Stop: -1}, visit)
		cursor = 0
	}
	for buckets := 1; !s.packed(); buckets++ {
		cursor = s.indexed.dict.Scan(cursor, func(n *node.Node) {
			visited++
			visit(n.Member(), n.Score)
		})
		if cursor == 0 || visited >= count || buckets/bucketsPerMember >= count {
			break
		}
		if buckets == bucketsRecorded {
			s.indexed.dict.Recorder = nil
		}
	}
	s.end(trace.Done, visited, 0)
	return cursor
}
