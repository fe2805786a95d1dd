// Package descent shows all of a skiplist search at once, however long the list.
package descent

import (
	"slices"

	"zset-playground/visualize/story"
)

const rowEnd = 1000

// Path is the links that a search has tried. Its ranks count the nodes passed.
type Path struct {
	climbs bool
	start  int
	passed int
	limit  int // the rank of the nearest node known to be too far
	at     string
	levels []level // in the order of the search
}

type level struct {
	number      int
	left, right int // the ranks at its ends
	hops        []link
	refused     *link
}

type link struct {
	from, to, span int
	member         string
}

// Down starts a search from a node, in a list of some length.
func Down(passed, length int, member string) *Path {
	return &Path{start: passed, passed: passed, limit: length + 1, at: member}
}

// Up starts a count from a node to the tail.
func Up(member string) *Path { return &Path{climbs: true, at: member} }

// Enter comes to a level, from 1, unless the search is on it already.
func (p *Path) Enter(number int) {
	if len(p.levels) == 0 || p.last().number != number {
		p.levels = append(p.levels, level{number: number, left: p.passed, right: p.limit})
	}
}

func (p *Path) last() *level { return &p.levels[len(p.levels)-1] }

// Hop follows a link to a member, which is empty for NULL.
func (p *Path) Hop(span int, member string) {
	on := p.last()
	on.hops = append(on.hops, link{p.passed, p.passed + span, span, member})
	if p.passed, p.at = p.passed+span, member; p.climbs {
		on.left, on.right = 0, p.passed
	}
}

// Refuse leaves a link untaken. Lower levels need not look past its end.
func (p *Path) Refuse(span int, member string) {
	if member != "" {
		p.limit = p.passed + span
	}
	p.last().refused = &link{p.passed, p.limit, span, member}
}

// Close is the sentence that sums the search up, as a phrase and its values.
func (p *Path) Close() (story.Phrase, []string) {
	hops, phrase := 0, sayDescended
	for _, on := range p.levels {
		hops += len(on.hops)
	}
	if p.climbs {
		phrase = sayClimbed
	}
	return phrase, []string{"hops", story.Number(hops), "passed", story.Number(p.passed - p.start)}
}

// Draw gives a step the levels so far.
func (p *Path) Draw(step *story.Step) {
	view, total := &View{Climbs: p.climbs, Start: p.start, At: p.at}, p.start
	for i := range p.levels {
		on := &p.levels[i]
		place := func(l *link) DescentHop {
			width := max(on.right-on.left, 1)
			return DescentHop{(l.from - on.left) * rowEnd / width, (l.to - on.left) * rowEnd / width, l.span, l.member}
		}
		row := DescentLevel{Level: on.number, InView: on.right - on.left}
		if !p.climbs {
			row.InView--
		}
		for i := range on.hops {
			row.Hops, row.Added = append(row.Hops, place(&on.hops[i])), row.Added+on.hops[i].span
		}
		if on.refused != nil {
			refused := place(on.refused)
			row.Refused = &refused
		}
		total += row.Added
		row.Total = total
		view.Levels = append(view.Levels, row)
	}
	if p.climbs {
		slices.Reverse(view.Levels)
	}
	step.Picture = picture
	step.Add(view)
}
