package skiplist

import (
	"slices"

	"zset-playground/visualize/story"
)

// shelf is the towers chosen for a frame, left to right. The gaps between them become folds.
type shelf struct {
	fit    *story.Fit
	length int
	towers []*tower
}

// chooseTowers takes the wanted towers in turn while they fit, then fills up around an anchor rank.
func (m *mirror) chooseTowers(fit *story.Fit, wanted []*tower, anchor int, rightwards bool) []*tower {
	s := shelf{fit: fit, length: m.length}
	for _, t := range wanted {
		if t != nil && t.outside {
			s.insert(t) // links may end on it, and no fold can hold it
		}
	}
	if whole := (m.length+len(s.towers))*fit.Node <= fit.Width; whole && len(m.ranked) > m.length {
		wanted, anchor = nil, 1
		for rank := 1; rank <= m.length; rank++ {
			s.insert(m.ranked[rank])
		}
	}
	for _, t := range wanted {
		s.offer(t)
	}
	for rank := max(anchor, 1); rightwards && s.offer(m.ranked[rank]); {
		rank++
	}
	for left, right, growing := anchor, anchor+1, true; growing; {
		growing = false
		if s.offer(m.ranked[left]) {
			left, growing = left-1, true
		}
		if s.offer(m.ranked[right]) {
			right, growing = right+1, true
		}
	}
	// A fold of one hides a node to save next to nothing.
	s.offerSingles(m)
	return s.towers
}

func (s *shelf) offerSingles(m *mirror) {
	next := 1
	for _, t := range slices.Clone(s.towers) {
		if t.Rank == next+1 {
			s.offer(m.ranked[next])
		}
		next = t.after()
	}
	if next == s.length {
		s.offer(m.ranked[next])
	}
}

// after is the rank of the first node to the right of a tower.
func (t *tower) after() int {
	if t.outside {
		return t.Rank
	}
	return t.Rank + 1
}

// offer adds a tower if there is room, and says whether it is on the shelf. The first always is.
func (s *shelf) offer(t *tower) bool {
	switch {
	case t == nil || !t.copied || t.Rank == 0:
		return false
	case slices.Contains(s.towers, t):
		return true
	}
	at := s.insert(t)
	if len(s.towers) > 1 && s.width() > s.fit.Width {
		s.towers = append(s.towers[:at], s.towers[at+1:]...)
		return false
	}
	return true
}

func (s *shelf) insert(t *tower) (at int) {
	if slices.Contains(s.towers, t) {
		return 0
	}
	s.towers = append(s.towers, t)
	for at = len(s.towers) - 1; at > 0 && s.towers[at-1].Rank+s.towers[at-1].after() > t.Rank+t.after(); at-- {
		s.towers[at], s.towers[at-1] = s.towers[at-1], t
	}
	return at
}

func (s *shelf) width() int {
	width, next := len(s.towers)*s.fit.Node, 1
	for _, t := range s.towers {
		if t.Rank > next {
			width += s.fit.Fold
		}
		next = t.after()
	}
	if next <= s.length {
		width += s.fit.Fold
	}
	return width
}
