package skiplist

import "github.com/cespare/xxhash/v2"

// Dice is a seeded source of tower heights.
type Dice struct {
	state  uint64
	pinned *[]int
}

// NewDice gives each name its own sequence, so that work on one set never changes another's towers.
// Heights waiting in pinned are used up first.
func NewDice(seed uint64, name string, pinned *[]int) Dice {
	return Dice{state: seed ^ xxhash.Sum64String(name), pinned: pinned}
}

// Throw is the next number of the SplitMix64 sequence.
func (d *Dice) Throw() uint64 {
	d.state += 0x9e3779b97f4a7c15
	z := d.state
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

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
