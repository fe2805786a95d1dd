package skiplist

import (
	"github.com/cespare/xxhash/v2"

	"zset-playground/zset/splitmix"
)

// Dice is a seeded source of tower heights.
type Dice struct {
	source splitmix.Source
	pinned *[]int
}

// NewDice gives each name its own sequence, so that work on one set never changes another's towers.
// Heights waiting in pinned are used up first.
func NewDice(seed uint64, name string, pinned *[]int) Dice {
	return Dice{source: splitmix.Source(seed ^ xxhash.Sum64String(name)), pinned: pinned}
}

// Throw draws a number.
func (d *Dice) Throw() uint64 { return d.source.Next() }

// quarter is 1/4 of the range of a throw.
const quarter = 1 << 62

// drawHeight starts at 1 and grows for as long as a throw comes out below 1/4.
func (l *List) drawHeight(member []byte) int {
	height := 1
	if pinned := l.dice.pinned; len(*pinned) > 0 {
		height, *pinned = min(max((*pinned)[0], 1), MaxLevel), (*pinned)[1:]
	} else {
		for height < MaxLevel && l.throw() < quarter {
			height++
		}
	}
	l.recordDrew(member, height)
	return height
}

func (l *List) throw() uint64 {
	throw := l.dice.Throw()
	if l.watch != nil {
		l.watch.throws = append(l.watch.throws, int(throw>>32*100>>32))
	}
	return throw
}
