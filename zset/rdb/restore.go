package rdb

import (
	"errors"
	"math"

	"zset-playground/zset"
	"zset-playground/zset/listpack"
	"zset-playground/zset/node"
	"zset-playground/zset/ziplist"
)

// The first two texts are Redis's own replies.
var (
	ErrSeal   = errors.New("ERR DUMP payload version or checksum are wrong")
	ErrFormat = errors.New("ERR Bad data format")
	ErrType   = errors.New("ERR this engine restores only sorted sets")
	ErrTooBig = errors.New("ERR the payload needs more memory than is left")
)

// pairCost is about what a member costs while it is read and then stored, apart from its bytes.
const pairCost = 128

// SortedSet is a payload's content, checked: not empty, in order, with no member twice and no NaN.
// It may share memory with the payload.
type SortedSet struct {
	Pairs []zset.Pair

	// Listpack is the block, if the payload was one or a ziplist. Redis keeps such a block as it
	// is unless it has too many members, however long they are.
	Listpack listpack.Listpack
}

// Restore reads a payload from any Redis up to 8.8, allocating no more than about budget bytes.
func Restore(payload []byte, budget int) (SortedSet, error) {
	body, ok := unseal(payload)
	if !ok {
		return SortedSet{}, ErrSeal
	}
	r := &reader{rest: body, budget: budget}
	var set SortedSet
	switch kind := r.byte(); {
	case kind == typeTextScores || kind == typeBinaryScores:
		set.Pairs = r.pairs(kind == typeBinaryScores)
	case kind == typeZiplist || kind == typeListpack:
		set.Listpack = r.block(kind == typeZiplist)
		set.Pairs = r.unpack(set.Listpack)
	case isOtherType(kind):
		r.fail(ErrType)
	}
	if r.err == nil && !sound(set.Pairs) {
		r.fail(ErrFormat)
	}
	if r.err != nil {
		return SortedSet{}, r.err
	}
	return set, nil
}

func isOtherType(kind byte) bool { return kind <= 28 && kind != 6 && kind != 8 }

func (r *reader) pairs(binaryScores bool) []zset.Pair {
	count := r.length()
	if count > uint64(len(r.rest)/2) {
		r.fail(ErrFormat)
	}
	if !r.spend(int(count) * pairCost) {
		return nil
	}
	pairs := make([]zset.Pair, count)
	for i := len(pairs) - 1; i >= 0; i-- {
		pairs[i].Member = r.string()
		if binaryScores {
			pairs[i].Score = math.Float64frombits(uint64(r.littleEndian(8)))
		} else {
			pairs[i].Score = r.textScore()
		}
	}
	return zset.Sorted(pairs)
}

func (r *reader) block(isZiplist bool) listpack.Listpack {
	raw := r.string()
	if !isZiplist {
		block, _ := listpack.Parse(raw)
		return block
	}
	old, ok := ziplist.Parse(raw)
	if !ok || !r.spend(2*len(old)) {
		return nil
	}
	block := listpack.New()
	for e, ok := old.At(ziplist.First); ok; e, ok = old.At(e.Offset + e.Size()) {
		block = block.Insert(block.End(), e.Value)
	}
	return block
}

func (r *reader) unpack(block listpack.Listpack) []zset.Pair {
	if block == nil || block.Count()%2 != 0 || !r.spend(block.Count()/2*pairCost) {
		return nil
	}
	pairs := make([]zset.Pair, block.Count()/2)
	var scratch [20]byte
	at := listpack.First
	for i := range pairs {
		scoreAt := block.Next(at)
		pairs[i] = zset.Pair{Member: block.At(at).Bytes(nil), Score: parseScore(block.At(scoreAt).Bytes(scratch[:]))}
		at = block.Next(scoreAt)
	}
	return pairs
}

func sound(pairs []zset.Pair) bool {
	for _, pair := range pairs {
		if math.IsNaN(pair.Score) || len(pair.Member) > node.MaxMember {
			return false
		}
	}
	return len(pairs) > 0 && zset.InOrder(pairs) && zset.Distinct(pairs)
}
