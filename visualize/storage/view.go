package storage

import (
	"slices"
	"strconv"

	"zset-playground/visualize/dict"
	"zset-playground/visualize/listpack"
	"zset-playground/visualize/story"
	"zset-playground/zset/trace"
)

var roles = [trace.Recoded + 1]story.Role{
	trace.Sought: story.Target, trace.Put: story.Added, trace.Replaced: story.Changed, trace.Kept: story.Target, trace.Removing: story.Leaving,
}

func (n *narrator) draw(step *story.Step) {
	s, role := &n.now.Storage, roles[n.now.Access]
	step.Picture = picture
	step.Status = story.Status{Type: n.kind, Encoding: s.Encoding, Length: s.Length}
	step.Status.Converting = n.now.Access == trace.Outgrown || n.now.Access == trace.Recoded
	if s.Pack != nil {
		n.drawBlock(step, n.now, story.Run{First: s.Index + 1, Last: s.Index + s.Count, Role: role})
	}
	if s.Chain != nil {
		step.Add(chainView(s, role))
	}
	if s.Hashed != nil {
		step.Add(dict.Lit(n.Teller, s.Hashed, role, n.atRest()))
		if n.now.Access == trace.Recoded { // what the table was made from
			n.drawBlock(step, n.previous, story.Run{First: 1, Last: s.Length, Role: story.Faded})
		}
	}
}

// drawBlock adds a listpack or an intset, under the gauges of its limits.
func (n *narrator) drawBlock(step *story.Step, of *trace.Accessed, lit story.Run) {
	s, holds := &of.Storage, listpack.Holding(n.kind)
	if s.Encoding == "intset" {
		holds = listpack.HoldsIntegers
	}
	view := n.bytes.View(s.Pack, holds, s.Index, lit)
	if n.kind == "list" {
		number(view, start(s))
	}
	step.Add(view)

	gauge := func(measure *trace.Measure, kinds ...trace.ReasonKind) *story.Gauge {
		if measure == nil {
			return nil
		}
		if of.Access == trace.Outgrown && slices.Contains(kinds, of.Reason.Kind) {
			measure = &of.Reason.Measure
		}
		gauge := story.Measure(measure.Value, measure.Limit)
		gauge.Setting = measure.Setting
		return gauge
	}
	status := &step.Status
	status.Entries, status.Longest, status.Size = gauge(s.Entries, trace.TooMany, trace.TooManyAtOnce), gauge(s.Longest, trace.TooLong), gauge(s.Size, trace.TooBig)
}

// number gives a list's entries their indexes in the whole list, and tells repeats apart.
func number(view *listpack.View, start int) {
	seen := map[string]int{}
	for i := range view.Entries {
		entry := &view.Entries[i]
		seen[entry.ID]++
		entry.ID, entry.Rank = strconv.Itoa(seen[entry.ID])+entry.ID, start+entry.Rank
	}
}

// start is the index in the whole value of the first element of the block that was copied.
func start(s *trace.Storage) int {
	if s.Chain == nil {
		return 0
	}
	return s.Chain.Nodes[s.Chain.Focus-s.Chain.First].Start
}

func chainView(s *trace.Storage, role story.Role) *ChainView {
	chain, first := s.Chain, start(s)+s.Index
	view := &ChainView{Length: chain.Length, Open: chain.Focus}
	for i, node := range chain.Nodes {
		shown := ChainNode{chain.First + i, node.Start, node.Count, node.Size, story.Plain}
		if role != "" && s.Count > 0 && node.Start < first+s.Count && first < node.Start+node.Count {
			shown.Role = role
		}
		view.Nodes = append(view.Nodes, shown)
	}
	return view
}
