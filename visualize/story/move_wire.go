package story

// Move is what a learner has to do to go on from a step, whose sentence asks for it.
type Move struct {
	Options []Option // none when the answer is typed
	Answer  string   // the ID of the right option, or the text to type
	Numeric bool
	Why     Sentence // a typed answer is wrong; the page adds that answer as the value "given"
}

// Option is one thing that a learner can choose.
type Option struct {
	ID     string // also names the mark in the picture that stands for it, if there is one
	Label  Sentence
	Button bool     // it has a button, whether or not it has a mark
	Why    Sentence // it is wrong; the right option has none
}
