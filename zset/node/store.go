package node

import "math/bits"

const (
	firstChunkWords = 64
	chunkWords      = 1 << offsetBits
	exactWords      = 64             // smaller blocks are not rounded up
	ownChunkWords   = chunkWords / 4 // larger blocks get a chunk to themselves
)

// Store hands out blocks from chunks that start small and grow to a fixed size,
// so a small set stays small and a large one is never copied. The zero value is empty.
type Store struct {
	chunks     []*uint32 // index 0 is unused, which keeps None free
	freeChunks []Ref
	freeBlocks []Ref   // by size class, chained through Node.Chain
	lanes      [4]lane // by height, the last for all that are taller
	words      int
	freeWords  uint32 // in freeBlocks
	prefetched Ref    // never read
}

// lane is the unused end of a chunk. A large store keeps towers of a height together, because every
// search goes through the few tall ones: side by side, they stay in the processor's caches.
type lane struct {
	next Ref
	room int32 // words
}

// Footprint is the bytes that the store holds, less those that are free for reuse, up to a third.
// So removing members makes room under a budget, and the real size is at most half as much again.
func (s *Store) Footprint() int {
	return (s.words-min(int(s.freeWords), s.words/3))*wordBytes + cap(s.chunks)*8
}

func (s *Store) allocate(words, height int) Ref {
	if words > ownChunkWords {
		return s.addChunk(words)
	}
	class, words := sizeClass(words)
	if class < len(s.freeBlocks) && s.freeBlocks[class] != None {
		ref := s.freeBlocks[class]
		s.freeBlocks[class] = s.At(ref).Chain
		s.freeWords -= uint32(words)
		return ref
	}
	lane := &s.lanes[0]
	if s.words > 2*chunkWords {
		lane = &s.lanes[min(max(height, 1), len(s.lanes))-1]
	}
	if words > int(lane.room) {
		room := max(words, min(max(s.words/2, firstChunkWords), chunkWords))
		lane.next, lane.room = s.addChunk(room), int32(room)
	}
	ref := lane.next
	lane.next += Ref(words)
	lane.room -= int32(words)
	return ref
}

func (s *Store) release(ref Ref, words int) {
	if words > ownChunkWords {
		s.chunks[ref>>offsetBits] = nil
		s.freeChunks = append(s.freeChunks, ref)
		s.words -= words
		return
	}
	class, words := sizeClass(words)
	s.freeWords += uint32(words)
	for class >= len(s.freeBlocks) {
		s.freeBlocks = append(s.freeBlocks, None)
	}
	s.At(ref).Chain = s.freeBlocks[class]
	s.freeBlocks[class] = ref
}

func (s *Store) addChunk(words int) Ref {
	chunk := &make([]uint32, words)[0]
	s.words += words
	if last := len(s.freeChunks) - 1; last >= 0 {
		ref := s.freeChunks[last]
		s.freeChunks = s.freeChunks[:last]
		s.chunks[ref>>offsetBits] = chunk
		return ref
	}
	if s.chunks == nil {
		s.chunks = make([]*uint32, 1, 4)
	}
	s.chunks = append(s.chunks, chunk)
	return Ref(len(s.chunks)-1) << offsetBits
}

// sizeClass rounds a large block up to one of eight sizes per doubling, so that freed blocks fit again.
func sizeClass(words int) (class, rounded int) {
	if words <= exactWords {
		return words, words
	}
	shift := bits.Len(uint(words-1)) - 4
	steps := (words-1)>>shift + 1
	return exactWords + (shift-4)*8 + steps, steps << shift
}
