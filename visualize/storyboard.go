// Package visualize turns a trace into a storyboard: complete frames that a page only has to draw.
//
// It runs no algorithm of its own. Each picture is a package below this one, which keeps a partial copy
// of its structure from the trace, applies the writes that the engine reported, and decides what fits and what to say.
package visualize

import (
	"reflect"

	"zset-playground/visualize/algebra"
	"zset-playground/visualize/story"
	"zset-playground/visualize/structure"
	"zset-playground/visualize/value"
	"zset-playground/zset/trace"
)

// Fit says how much the stage has room for.
type Fit = story.Fit

// Build makes the frames of a trace.
func Build(recorded *trace.Trace, options story.Options) Storyboard {
	steps := story.Tell(recorded, options, structure.New, algebra.New, value.New)
	frames := make([]Frame, len(steps))
	for i, step := range steps {
		frames[i] = Frame{
			Key: options.Label(step.Key), KeyArg: options.Argument(step.Key), Command: step.Command, Within: step.Within,
			Moment: step.Moment, Quick: step.Quick, Lanes: []Lane{laneOf(step)},
		}
	}
	return Storyboard{frames}
}

// laneOf puts each of a step's views in the field that has its type.
func laneOf(step *story.Step) Lane {
	lane := Lane{Caption: step.Caption}
	fields := reflect.ValueOf(&lane).Elem()
	for _, view := range step.Views {
		field := 0
		for fields.Field(field).Type() != reflect.TypeOf(view) {
			field++
		}
		fields.Field(field).Set(reflect.ValueOf(view))
	}
	return lane
}
