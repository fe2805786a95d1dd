package listpack

import (
	"zset-playground/visualize/set"
	"zset-playground/visualize/story"
	"zset-playground/zset/trace"
)

// Block draws the bytes of a hash, set or list from one step to the next, and says nothing.
type Block struct{ p *Picture }

// NewBlock starts its view at the focus if it is paging, and otherwise around it.
func NewBlock(t *story.Teller, paging bool) *Block {
	op := &set.Operation{Teller: t, Asked: trace.Began{Operation: trace.Add}}
	if paging {
		op.Asked.Operation = trace.Rest
	}
	return &Block{New(op, &trace.Pack{})}
}

// View keeps the pair at an index in sight, and lights a run.
func (b *Block) View(pack *trace.Pack, holds Holding, focus int, lit story.Run) *View {
	p := b.p
	clear(p.pairs)
	p.learn(pack)
	p.holds, p.focus, p.op.Run = holds, focus, lit
	return p.View()
}
