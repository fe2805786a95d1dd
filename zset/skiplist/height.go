package skiplist

import (
	"github.com/cespare/xxhash/v2"

	"zset-playground/zset/splitmix"
	"zset-playground/zset/trace"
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

// Chance is the chance that a tower grows a level.
func (l *List) Chance() trace.Chance { return l.chance.OrQuarter() }

// Heights counts the towers of each height, from 1 to the tallest.
func (l *List) Heights() trace.Heights {
	heights := trace.Heights{Chance: l.Chance()}
	for level := 0; level < l.level && l.length > 0; level++ {
		heights.Counts = append(heights.Counts, int(l.towers[level]))
	}
	return heights
}

// drawHeight starts at 1 and grows for as long as a throw comes out below the chance.
func (l *List) drawHeight(member []byte) int {
	height := 1
	if pinned := l.dice.pinned; pinned != nil && len(*pinned) > 0 {
		height, *pinned = min(max((*pinned)[0], 1), MaxLevel), (*pinned)[1:]
	} else {
		for chance := l.Chance(); height < MaxLevel && l.grows(chance); {
			height++
		}
	}
	l.recordDrew(member, height)
	return height
}

func (l *List) grows(chance trace.Chance) bool {
	throw := float64(int64(l.dice.Throw()>>11)) / (1 << 53) // from 0 to just below 1
	grows := throw*float64(chance.Of) < float64(chance.In)
	if l.watch != nil {
		l.watch.threw(throw, grows)
	}
	return grows
}
