package workspace

import (
	"math"
	"strconv"

	"zset-playground/zset"
	"zset-playground/zset/engine"
	"zset-playground/zset/geohash"
	"zset-playground/zset/resp"
	"zset-playground/zset/score"
	"zset-playground/zset/skiplist"
)

const (
	fillBatch      = 1024
	bytesPerMember = 64 // a little more than one takes
	largestGap     = 19 // between neighbouring scores
	replyNoMemory  = "-" + engine.ErrOutOfMemory + "\r\n"
)

// Scripts hold a fill and not its members, so what it makes is part of the format and must never change.
var fillNames = [...]string{
	"ana", "bo", "cy", "dee", "eli", "fay", "gus", "hal", "ivy", "jo", "ken", "lea", "max", "nia", "omar", "pia",
	"quin", "raj", "sam", "tao", "uma", "val", "wei", "xia", "yan", "zoe", "abe", "bea", "cal", "dan", "eva", "fen",
	"gia", "hao", "ida", "jun", "kai", "lin", "mei", "ned", "ola", "pat", "rui", "sue", "tom", "uri", "vic", "wen",
	"xin", "yui", "zac", "amy", "ben", "chen", "dora", "emil", "finn", "gao", "hana", "ian", "jia", "kim", "luz", "mia",
}

// fill adds players with rising scores, so that each one is appended without a search.
type fill struct {
	key          []byte
	count, added int
	dice         skiplist.Dice
	around       *geohash.Place // nil unless it makes places

	drawn, first, stride, next int
	score                      float64
	batch                      []zset.Pair
	names                      []byte // of the batch
}

func newFill(key []byte, count int, seed uint64) *fill {
	f := &fill{key: key, count: count, dice: skiplist.NewDice(^seed, string(key), nil)}
	// Steps that share no factor with the count visit every player once, in an order unrelated to rank.
	f.stride, f.next = count*618/1000, int(f.dice.Throw()%uint64(count))
	for gcd(f.stride, count) != 1 {
		f.stride++
	}
	return f
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// draw makes the next candidates. Those after the count stand in for names that were taken.
func (f *fill) draw(count int) []zset.Pair {
	names, batch := f.names[:0], f.batch[:0]
	for range count {
		player, start := f.drawn, len(names)
		if player < f.count {
			if player, f.next = f.next, f.next+f.stride; f.next >= f.count {
				f.next -= f.count
			}
		}
		player += f.first
		names = append(names, fillNames[player%len(fillNames)]...)
		if number := player / len(fillNames); number > 0 {
			names = strconv.AppendInt(names, int64(number), 10)
		}
		f.drawn++
		f.score += float64(1 + f.dice.Throw()%largestGap)
		batch = append(batch, zset.Pair{Member: names[start:], Score: f.score})
	}
	f.names, f.batch = names, batch
	return batch
}

// step adds a batch, and gives the reply once there is one. One member of each batch and the very last
// go through ZADD, which checks the type, counts the memory and tells watchers and waiters.
func (f *fill) step(e *engine.Engine, c *engine.Client) (reply []byte) {
	if f.drawn == 0 {
		if f.count*bytesPerMember > e.MaxMemory()-e.UsedMemory() {
			return []byte(replyNoMemory)
		}
		f.startAbove(f.set(e, c))
	}
	if f.around != nil {
		return f.addPlaces(c)
	}
	member := f.draw(1)[0].Member
	reply = c.Do([][]byte{[]byte("zadd"), f.key, []byte("nx"), score.Append(nil, f.score), member})
	if resp.Kind(reply[0]) == resp.Error {
		return reply
	}
	if f.added += int(reply[1] - '0'); f.added == f.count {
		var w resp.Writer
		w.Int(f.count)
		return w.Buf
	}
	if set := f.set(e, c); set != nil {
		set.Expect(f.count, 0)
		for left := fillBatch; left > 0 && f.added < f.count-1; left -= len(f.batch) {
			f.added += set.Append(f.draw(min(left, f.count-1-f.added)))
		}
	}
	return nil
}

func (f *fill) set(e *engine.Engine, c *engine.Client) *zset.Set {
	key, _ := e.Peek(c.DB(), f.key)
	return key.Set
}

func (f *fill) startAbove(set *zset.Set) {
	if set == nil {
		return
	}
	f.first = set.Len()
	if _, highest := set.At(set.Len() - 1); math.Abs(highest) < 1<<52 {
		f.score = math.Ceil(highest)
	}
}
