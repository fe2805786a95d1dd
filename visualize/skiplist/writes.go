package skiplist

import (
	"zset-playground/visualize/set"
	"zset-playground/visualize/story"
	"zset-playground/zset/trace"
)

// write is a node being linked or unlinked.
type write struct {
	node     *tower
	removing bool
	drew     *trace.Drew
	over     int // levels above the tower whose spans have changed
	backward trace.SetBackward
}

// startWrite marks update[], whose links the write mends.
func (p *Picture) startWrite(w write, role story.Role) {
	l := &p.lighting
	p.write, *l = w, lighting{target: w.node, role: role, anchor: w.node.Rank, focus: []*tower{w.node}}
	for level, t := range p.search.update {
		if !p.op.Fit.Practice {
			l.mark(t, level, UpdateMark)
		}
		l.trail = append([]*tower{t}, l.trail...)
	}
	p.op.Ledger, p.op.Variables = nil, p.pathVariables(0)
}

func (p *Picture) linking(f *trace.Linking) {
	op, drew := p.op, p.write.drew
	node := p.list.at(f.Node.ID, f.Node.Rank)
	*node = tower{Node: f.Node, copied: true, outside: true}
	node.Links, op.Listing = []trace.Link{unlinked}, linkNode
	p.startWrite(write{node: node}, story.Added)
	say := func(phrase story.Phrase, height int, values ...string) *story.Step {
		for len(node.Links) < height {
			node.Links = append(node.Links, unlinked)
		}
		return op.Say("height", phrase, append(values, "member", p.named(node), "height", story.Number(height))...)
	}
	switch previous := p.named(p.search.update[0]); {
	case drew == nil:
		p.lighting.role = story.Changed
		say(sayKeepHeight, len(f.Node.Links), "previous", previous)
	case len(drew.Throws) == 0:
		say(sayPinnedHeight, drew.Height, "previous", previous).Add(p.dice(drew, 0))
	default:
		for throw := range drew.Throws {
			dice, phrase := p.dice(drew, throw+1), sayStopGrowing
			if p.poseDraw(dice.Draws[throw], dice.Chance); dice.Draws[throw].Grow {
				phrase = sayGrow
			}
			say(phrase, dice.Height, "draw", dice.Draws[throw].Value, "chance", dice.Chance).Add(dice)
		}
	}
}

func (p *Picture) unlinking(f trace.Unlinking) {
	p.list.learn(&p.window)
	op, node, role := p.op, p.list.towers[f.ID], story.Leaving
	if op.Is(trace.Add) {
		role = story.Changed
	}
	op.Listing = unlinkNode
	p.startWrite(write{node: node, removing: true}, role)
	phrase := sayUnlink
	if op.Fit.Practice {
		phrase = sayUnlinkUnmarked
	}
	op.Say("start", phrase, "member", p.named(node), "height", story.Number(len(node.Links)))
}

func (p *Picture) setBackward(f trace.SetBackward) {
	from := p.list.towers[f.From]
	if from == nil {
		p.list.tail = f.To
	} else {
		from.Backward = f.To
		p.lighting.lightBackward(from)
	}
	p.write.backward, p.lighting.focus = f, []*tower{p.write.node, from, p.search.update[0]}
}

func (p *Picture) settled(f trace.Settled) {
	op, m, w := p.op, p.list, &p.write
	next := p.farEnd(w.backward.From)
	p.lighting.level, op.Ledger = 0, nil
	if w.removing {
		p.takeOut(w.node)
	}
	m.length = f.Length
	op.Show("length", story.Number(f.Length), "levels", story.Number(m.level))
	op.Say("backward", w.backwardPhrase(), "member", p.named(w.node), "next", next, "previous", p.named(p.search.update[0]))
	if dropped := m.level - f.Level; dropped > 0 {
		m.level, p.search.update = f.Level, p.search.update[:f.Level]
		op.Show("length", story.Number(f.Length), "levels", story.Number(m.level))
		op.Say("dropLevels", sayDropLevels, "count", story.Number(dropped), "levels", story.Number(f.Level))
	}
	if w.removing && op.Is(trace.Add) {
		w.node.Score = op.NewScore
	}
}

func (p *Picture) takeOut(node *tower) {
	node.Backward = 0
	p.list.setOutside(node, true)
	p.op.Run.Last--
	for i := range p.op.Bounds {
		if bound := &p.op.Bounds[i]; bound.Rank > node.Rank {
			bound.Rank--
		}
	}
}

func (w *write) backwardPhrase() story.Phrase {
	switch last, first := w.backward.From == 0, w.backward.To == 0; {
	case !w.removing && last:
		return sayNewTail
	case !w.removing:
		return sayBackward
	case first && last:
		return sayNoTail
	case first:
		return sayNewFirst
	case last:
		return sayTailBack
	}
	return sayBackwardSkips
}

func (p *Picture) rescoring(f trace.Rescoring) {
	op, towers := p.op, p.list.towers
	node := towers[f.ID]
	previous, next := towers[node.Backward], towers[node.Links[0].To]
	p.lighting.focus, p.lighting.role = []*tower{node, previous, next}, story.Changed
	low, high := "−∞", "+∞"
	if previous != nil {
		low = previous.Score
	}
	if next != nil {
		high = next.Score
	}
	op.Listing = set.AddMember
	p.poseRescore(f, node, low, high)
	line, phrase := "move", sayMustMove
	if f.InPlace {
		node.Score, line, phrase = f.Score, "overwrite", sayInPlace
	}
	op.Show("previous", low, "score", f.Score, "next", high)
	op.Say(line, phrase, "member", p.named(node), "score", f.Score, "low", low, "high", high)
}
