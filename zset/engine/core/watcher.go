package core

import "zset-playground/zset/trace"

// Place is where in a value a command works: at a name, or else at a run of elements.
type Place struct {
	Name         []byte
	Named        bool
	Index, Count int
}

// Named is the place of a hash's field or a set's member.
func Named(name []byte) Place { return Place{Name: name, Named: true} }

// Stored is a value that can show how it is stored. A sorted set reports its own steps instead.
type Stored interface {
	Value
	// CopyAround changes nothing. In a hash table, a place without a name is a bucket.
	CopyAround(e *Engine, at Place) trace.Storage
}

// Watcher hears what commands do to stored values, as they do it.
type Watcher interface {
	Saw(v Stored, access trace.Access, at Place)
	// Recoding must call recode, which changes the value's encoding.
	Recoding(v Stored, why trace.Reason, recode func())
}

// Report tells the watcher, if there is one, of an access.
func (e *Engine) Report(v Stored, access trace.Access, at Place) {
	if e.Watcher != nil {
		e.Watcher.Saw(v, access, at)
	}
}

// Recode runs a change of encoding in the watcher's sight.
func (e *Engine) Recode(v Stored, why trace.Reason, recode func()) {
	if e.Watcher == nil {
		recode()
	} else {
		e.Watcher.Recoding(v, why, recode)
	}
}
