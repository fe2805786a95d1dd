package engine

import (
	"slices"

	"zset-playground/zset/dict"
	"zset-playground/zset/listpack"
)

// fields is the storage of hashes and sets: a listpack in order of arrival, and then a hash table.
// What it hands out is valid until it changes.
type fields struct {
	width      int // listpack entries to a field: 2 in a hash, and 1 in a set, which has no values
	packed     listpack.Listpack
	table      *dict.Map[[]byte] // nil while packed
	valueBytes int               // what the table's values hold
}

// visitField returns false to stop. Its arguments are valid only during the call.
type visitField func(name, value []byte) bool

func newFields(width int) fields { return fields{width: width, packed: listpack.New()} }

func (f *fields) encoding() string {
	if f.table != nil {
		return "hashtable"
	}
	return "listpack"
}

func (f *fields) length() int {
	if f.table != nil {
		return f.table.Len()
	}
	return f.packed.Count() / f.width
}

func (f *fields) footprint() int {
	if f.table != nil {
		return 320 + f.table.Footprint() + f.valueBytes
	}
	return 80 + cap(f.packed)
}

// unpack moves the fields into a table, for good.
func (f *fields) unpack(e *Engine) {
	if f.table == nil {
		*f = f.copyToTable(e)
	}
}

func (f *fields) copyToTable(e *Engine) fields {
	copied := fields{width: f.width, table: dict.NewMap[[]byte](e.seed)}
	f.each(func(name, value []byte) bool { return copied.put(name, value) })
	return copied
}

func (f *fields) copy(e *Engine) fields {
	if f.table != nil {
		return f.copyToTable(e)
	}
	return fields{width: f.width, packed: slices.Clone(f.packed)}
}

func (f *fields) get(name []byte) (value []byte, found bool) {
	if f.table != nil {
		return f.table.Peek(name)
	}
	at, _ := f.packed.Find(name, f.width)
	if found = at < f.packed.End(); found && f.width == 2 {
		value = f.packed.At(f.packed.Next(at)).Bytes(nil)
	}
	return value, found
}

// put sets a field without a thought for the listpack's limits.
func (f *fields) put(name, value []byte) (added bool) {
	if f.table != nil {
		if f.width == 2 {
			old, _ := f.table.Peek(name)
			value = slices.Clone(value)
			f.valueBytes += cap(value) - cap(old)
		}
		return f.table.Set(name, value)
	}
	at, _ := f.packed.Find(name, f.width)
	if added = at == f.packed.End(); added {
		f.packed = f.packed.Insert(at, [][]byte{name, value}[:f.width]...)
	} else if f.width == 2 {
		at = f.packed.Next(at)
		f.packed = f.packed.Delete(at, f.packed.Next(at), 1).Insert(at, value)
	}
	return added
}

func (f *fields) remove(name []byte) bool {
	if f.table != nil {
		old, _ := f.table.Peek(name)
		f.valueBytes -= cap(old)
		return f.table.Delete(name)
	}
	from, _ := f.packed.Find(name, f.width)
	if from == f.packed.End() {
		return false
	}
	to := from
	for range f.width {
		to = f.packed.Next(to)
	}
	f.packed = f.packed.Delete(from, to, f.width)
	return true
}

func (f *fields) each(visit visitField) {
	if f.table != nil {
		f.table.All()(visit)
		return
	}
	var scratch [2][20]byte
	var parts [2][]byte
	for at := listpack.First; at < f.packed.End(); {
		for i := range f.width {
			parts[i], at = f.packed.At(at).Bytes(scratch[i][:]), f.packed.Next(at)
		}
		if !visit(parts[0], parts[1]) {
			return
		}
	}
}

// numbered finds the fields of a listpack by their places. Each is valid until the next is found.
func (f *fields) numbered() func(place int) (name, value []byte) {
	var scratch [2][20]byte
	marks := append(make([]int, 0, 8), listpack.First) // of every few fields, as far as has been needed
	const few = 16
	return func(place int) (name, value []byte) {
		for len(marks) <= place/few {
			marks = append(marks, f.packed.Skip(marks[len(marks)-1], few*f.width))
		}
		at := f.packed.Skip(marks[place/few], place%few*f.width)
		if f.width == 2 {
			value = f.packed.At(f.packed.Next(at)).Bytes(scratch[1][:])
		}
		return f.packed.At(at).Bytes(scratch[0][:]), value
	}
}

func (f *fields) storage() *fields { return f }

// collection is a hash or a set.
type collection interface {
	value
	each(visitField)
	numbered() func(place int) (name, value []byte)
	remove(name []byte) bool
	storage() *fields
}

// pageOf copies count fields from offset on. A set's members are the names.
func pageOf(from collection, offset, count int) (page []Item) {
	from.each(func(name, value []byte) bool {
		if offset--; offset < 0 && len(page) < count {
			page = append(page, Item{Name: slices.Clone(name), Value: slices.Clone(value)})
		}
		return len(page) < count
	})
	return page
}
