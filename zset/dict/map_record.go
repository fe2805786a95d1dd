package dict

import "zset-playground/zset/trace"

// CopyKey is where a key is, or would go, with the buckets around it. It changes nothing.
func (s *slots) CopyKey(key []byte) trace.Hashed {
	var recorder trace.Recorder
	table, hash := *s.table, s.table.Hash(key)
	table.Recorder = &recorder
	table.recordMember(trace.LookedUp, key, hash, table.Peek(key, hash))
	return recorder.Facts[0].(trace.Hashed)
}

// CopyBuckets is the buckets from an index on, and some before.
func (s *slots) CopyBuckets(index int) trace.Hashed {
	index = min(index, max(len(s.table.buckets[0]), len(s.table.buckets[1]))-1)
	return trace.Hashed{Hash: uint32(index), Table: s.table.Copy(uint32(index))}
}
