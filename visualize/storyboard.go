// Package visualize turns a trace into a storyboard: complete frames that a page only has to draw.
//
// It runs no algorithm of its own. It keeps a partial copy of the structure from the windows in the
// trace, applies the writes that the engine reported, and decides which nodes fit and what to say.
package visualize

import "zset-playground/zset/trace"

// Options are the room on stage and the ways to write a member.
type Options struct {
	Fit   Fit
	Label func(string) string // for reading
	Quote func(string) string // for typing in a command
}

// Build makes the frames of a trace.
func Build(t *trace.Trace, options Options) Storyboard {
	d := director{Options: options, facts: t.Facts}
	for ; d.at < len(d.facts); d.at++ {
		d.play(d.facts[d.at])
	}
	return Storyboard{Frames: d.frames}
}

// director plays the facts in order. Each scene changes what is lit and then shoots a frame.
type director struct {
	Options
	facts        []trace.Fact
	at           int
	frames       []Frame
	command      string
	commandStart int // its first frame
	scene
}

// scene is the state of one operation.
type scene struct {
	op        trace.Began
	program   Program
	variables []Variable
	ledger    []Sum
	score     string // that the member is to have
	oldScore  string
	hops      int
	plainHops int
	run       run
	bounds    []boundAt

	list     *mirror // nil for a listpack
	window   trace.Window
	lighting lighting
	search   search
	write    write
	dict     dictScene
	pack     packScene
	moving   conversion
	heights  []int
	algebra  algebra
}

func (d *director) play(fact trace.Fact) {
	if _, ended := fact.(trace.Ended); !ended || d.op.Operation != trace.Score {
		d.dict.event = nil // the dict is lit only while it is the subject
	}
	switch f := fact.(type) {
	case trace.Command:
		d.command, d.commandStart = f.Name, len(d.frames)
	case trace.Replied:
		d.replied(f)
	case trace.Began:
		d.began(f)
	case trace.Ended:
		d.ended(f)
	case trace.Summed:
		d.summed(f)
	case trace.Window:
		d.window = f
	case trace.Searching:
		d.searching(f)
	case trace.Compared:
		d.compared(f)
	case trace.Searched:
		d.searched(f)
	case trace.Climbed:
		d.climbed(f)
	case trace.Walked:
		d.walked(f)
	case trace.Drew:
		d.write.drew = &f
	case trace.Linking:
		d.linking(f)
	case trace.Unlinking:
		d.unlinking(f)
	case trace.SetLink:
		d.setLink(f)
	case trace.SetBackward:
		d.setBackward(f)
	case trace.Settled:
		d.settled(f)
	case trace.Rescoring:
		d.rescoring(f)
	case trace.Cleared:
		d.cleared(f)
	case trace.Heights:
		d.heights = f.Counts
	case trace.Table:
		d.dict.table = f
	case trace.Hashed:
		d.hashed(f)
	case trace.Pack:
		d.pack.learn(f)
	case trace.Read:
		d.read(f)
	case trace.Spliced:
		d.spliced(f)
	case trace.Converting:
		d.converting(f)
	case trace.Moved:
		d.moved(f)
	case trace.Converted:
		d.converted(f)
	case trace.Combining:
		d.combining(f)
	case trace.Merged:
		d.merged(f)
	case trace.Combined:
		d.combined(f)
	case trace.Touched:
		d.touched(f)
	}
}

// upcoming finds the next fact of a type, before the operation ends or, for Replied, the command.
func upcoming[F any](d *director) (found F, ok bool) {
	for _, fact := range d.facts[d.at+1:] {
		if found, ok = fact.(F); ok {
			break
		}
		_, wantsReply := any(found).(trace.Replied)
		if _, ended := fact.(trace.Ended); ended && !wantsReply {
			break
		}
	}
	return found, ok
}

// neighbour is the fact some places after the current one, or nil.
func (d *director) neighbour(offset int) trace.Fact {
	if at := d.at + offset; at >= 0 && at < len(d.facts) {
		return d.facts[at]
	}
	return nil
}

// shoot adds a frame of the scene as it stands.
func (d *director) shoot(line int, phrase Phrase, values ...string) *Frame {
	frame := d.caption(line, phrase, values)
	frame.Status = Status{Type: "zset", Encoding: "skiplist", Hops: d.hops, PlainHops: d.plainHops}
	if d.list != nil {
		frame.Status.Length, frame.Status.Levels = d.list.length, d.list.level
		frame.Skiplist, frame.Dict = d.skiplistView(), d.dictView()
	}
	if d.pack.pairs != nil {
		d.gauge(&frame.Status)
		frame.Listpack = d.listpackView()
	}
	return frame
}

// caption adds a frame that has its words but no picture yet.
func (d *director) caption(line int, phrase Phrase, values []string) *Frame {
	d.frames = append(d.frames, Frame{
		Key: d.Label(d.op.Key), KeyArg: d.argument(d.op.Key), Command: d.command,
		Say: Sentence{phrase, values}, Program: d.program, Line: line, Variables: d.variables, Ledger: d.ledger,
	})
	return &d.frames[len(d.frames)-1]
}

// show sets the variables from names and values in turn.
func (d *director) show(namesAndValues ...string) {
	d.variables = nil
	for i := 0; i < len(namesAndValues); i += 2 {
		d.variables = append(d.variables, Variable{namesAndValues[i], namesAndValues[i+1]})
	}
}
