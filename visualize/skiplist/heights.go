package skiplist

import (
	"strconv"

	"zset-playground/zset/trace"
)

// dice is the first few throws of a height.
func (p *Picture) dice(drew *trace.Drew, throws int) *DrawsView {
	view := &DrawsView{Member: p.op.Label(drew.Member), Height: drew.Height, Pinned: len(drew.Throws) == 0}
	for i, throw := range drew.Throws[:throws] {
		view.Draws = append(view.Draws, Draw{Value: "0." + strconv.Itoa(100 + throw)[1:], Grow: i+1 < drew.Height})
		view.Height = min(i+2, drew.Height)
	}
	return view
}

// histogram sets the towers of each height beside the 3/4, 3/16, 3/64 and so on that p = 1/4 promises.
func histogram(counts []int, length int) *HistogramView {
	view, expected := &HistogramView{}, 7500.0
	for i, count := range counts {
		view.Bars = append(view.Bars, Bar{i + 1, count, (count*10000 + length/2) / length, int(expected + 0.5)})
		expected /= 4
	}
	return view
}
