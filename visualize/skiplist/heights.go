package skiplist

import (
	"strconv"

	"zset-playground/zset/trace"
)

// dice is the first few throws of a height.
func (p *Picture) dice(drew *trace.Drew, throws int) *DrawsView {
	view := &DrawsView{Member: p.op.Label(drew.Member), Height: drew.Height, Pinned: len(drew.Throws) == 0, Chance: drew.Chance.String()}
	for i, throw := range drew.Throws[:throws] {
		view.Draws = append(view.Draws, Draw{Value: "0." + strconv.Itoa(100 + throw)[1:], Grow: i+1 < drew.Height})
		view.Height = min(i+2, drew.Height)
	}
	return view
}

// histogram sets the towers of each height beside the shares that the chance promises: at 1/4, those are 3/4, 3/16 and so on.
func histogram(heights trace.Heights, length int) *HistogramView {
	p := float64(heights.Chance.In) / float64(heights.Chance.Of)
	view, expected := &HistogramView{Chance: heights.Chance.String()}, 10000*(1-p)
	for i, count := range heights.Counts {
		view.Bars = append(view.Bars, Bar{i + 1, count, (count*10000 + length/2) / length, int(expected + 0.5)})
		expected *= p
	}
	return view
}
