package record

import (
	"zset-playground/zset/engine"
	"zset-playground/zset/trace"
)

const accessesShown = 4

// storedValue is what the running command has done to one hash, set or list.
type storedValue struct {
	value    engine.Stored
	steps    []trace.Accessed
	at       engine.Place // of the latest access
	accesses int
}

func (r *Recording) storedValue(v any) *storedValue {
	for _, stored := range r.stored {
		if stored.value == v {
			return stored
		}
	}
	return nil
}

// Saw is part of engine.Watcher.
func (r *Recording) Saw(v engine.Stored, access trace.Access, at engine.Place) {
	s := r.storedValue(v)
	if s == nil {
		s = &storedValue{value: v}
		r.stored = append(r.stored, s)
	}
	if s.at = at; access != trace.Opened {
		s.accesses++
	}
	if access == trace.Opened && s.steps == nil || access != trace.Opened && s.accesses <= accessesShown {
		s.add(r.engine, access, &trace.Reason{})
	}
}

// Recoding is part of engine.Watcher. It passes over a value that no key holds, such as a union under way.
func (r *Recording) Recoding(v engine.Stored, why trace.Reason, recode func()) {
	s := r.storedValue(v)
	if s == nil {
		recode()
		return
	}
	s.add(r.engine, trace.Outgrown, &why)
	recode()
	s.add(r.engine, trace.Recoded, &why)
}

func (s *storedValue) add(e *engine.Engine, access trace.Access, why *trace.Reason) {
	s.steps = append(s.steps, trace.Accessed{Access: access, Reason: *why, Storage: s.value.CopyAround(e, s.at)})
}

// storageSteps is what the command did to a key's storage, and ends with the storage as it now is.
func (r *Recording) storageSteps(w *watchedKey) []trace.Accessed {
	key, _ := r.engine.Peek(w.db, w.name)
	now, stored := key.Value.(engine.Stored)
	s := r.storedValue(w.held)
	if s == nil {
		s = r.storedValue(key.Value)
	}
	if s == nil {
		return standing(r.engine, key.Value, w.offset)
	}
	last, skipped := &s.steps[len(s.steps)-1], max(s.accesses-accessesShown, 0)
	stale := last.Access == trace.Opened || last.Access == trace.Removing && last.Storage.Count > 0 || skipped > 0 || now != s.value
	if !stored || !stale {
		return s.steps
	}
	closing := now.CopyAround(r.engine, s.at)
	if s.at.Named && closing.Pack != nil && closing.Count == 0 { // look where it was
		closing = now.CopyAround(r.engine, engine.Place{Index: min(last.Storage.Index, closing.Length)})
	}
	return append(s.steps[:len(s.steps):len(s.steps)], trace.Accessed{Skipped: skipped, Storage: closing})
}

// standing is the one step of a key that nothing is done to, or none if its storage has no picture.
func standing(e *engine.Engine, held any, index int) []trace.Accessed {
	if value, stored := held.(engine.Stored); stored {
		return []trace.Accessed{{Storage: value.CopyAround(e, engine.Place{Index: max(index, 0)})}}
	}
	return nil
}
