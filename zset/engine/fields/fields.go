// Package fields is what hashes and sets share: their storage, and the commands that treat both alike.
package fields

import (
	"slices"

	"zset-playground/zset/dict"
	"zset-playground/zset/engine/core"
	"zset-playground/zset/listpack"
	"zset-playground/zset/node"
	"zset-playground/zset/trace"
)

// Storage is the storage of hashes and sets: a listpack in order of arrival, and then a hash table.
// What it hands out is valid until it changes.
type Storage struct {
	Width      int // listpack entries to a field: 2 in a hash, and 1 in a set, which has no values
	Packed     listpack.Listpack
	Table      *dict.Map[[]byte] // nil while packed
	valueBytes int               // what the table's values hold
	warmed     byte              // never read
}

// Visit returns false to stop. Its arguments are valid only during the call.
type Visit func(name, value []byte) bool

func New(width int) Storage { return Storage{Width: width, Packed: listpack.New()} }

func (f *Storage) Encoding() string {
	if f.Table != nil {
		return "hashtable"
	}
	return "listpack"
}

func (f *Storage) Len() int {
	if f.Table != nil {
		return f.Table.Len()
	}
	return f.Packed.Count() / f.Width
}

func (f *Storage) Footprint() int {
	if f.Table != nil {
		return 320 + f.Table.Footprint() + f.valueBytes
	}
	return 80 + cap(f.Packed)
}

// Unpack moves the fields into a table, for good.
func (f *Storage) Unpack(e *core.Engine) {
	if f.Table == nil {
		unpacked := Storage{Width: f.Width, Table: dict.NewMap[[]byte](e.Seed())}
		f.Each(unpacked.Put)
		*f = unpacked
	}
}

// Copy shares a table's values, which are replaced but never written to.
func (f *Storage) Copy(e *core.Engine) Storage {
	if f.Table != nil {
		return Storage{Width: f.Width, Table: f.Table.Clone(e.Seed()), valueBytes: f.valueBytes}
	}
	return Storage{Width: f.Width, Packed: slices.Clone(f.Packed)}
}

func (f *Storage) Get(name []byte) (value []byte, found bool) {
	if f.Table != nil {
		return f.Table.Peek(name)
	}
	at, _ := f.Packed.Find(name, f.Width)
	if found = at < f.Packed.End(); found && f.Width == 2 {
		value = f.Packed.At(f.Packed.Next(at)).Bytes(nil)
	}
	return value, found
}

// Put sets a field without a thought for the listpack's limits.
func (f *Storage) Put(name, value []byte) (added bool) {
	if f.Table != nil {
		if f.Width == 2 {
			old, _ := f.Table.Peek(name)
			value = slices.Clone(value)
			f.valueBytes += cap(value) - cap(old)
		}
		return f.Table.Set(name, value)
	}
	at, _ := f.Packed.Find(name, f.Width)
	if added = at == f.Packed.End(); added {
		f.Packed = f.Packed.Insert(at, [][]byte{name, value}[:f.Width]...)
	} else if f.Width == 2 {
		at = f.Packed.Next(at)
		f.Packed = f.Packed.Delete(at, f.Packed.Next(at), 1).Insert(at, value)
	}
	return added
}

func (f *Storage) Remove(name []byte) bool {
	if f.Table != nil {
		old, _ := f.Table.Peek(name)
		f.valueBytes -= cap(old)
		return f.Table.Delete(name)
	}
	from, _ := f.Packed.Find(name, f.Width)
	if from == f.Packed.End() {
		return false
	}
	to := from
	for range f.Width {
		to = f.Packed.Next(to)
	}
	f.Packed = f.Packed.Delete(from, to, f.Width)
	return true
}

func (f *Storage) Each(visit Visit) {
	if f.Table != nil && f.Width == 2 && f.Len() > node.Cached {
		f.eachInBatches(visit)
		return
	}
	if f.Table != nil {
		f.Table.All()(visit)
		return
	}
	var scratch [2][20]byte
	for pack, at := f.Packed, listpack.First; at < pack.End(); at = pack.Next(at) {
		name, value := pack.At(at).Bytes(scratch[0][:]), []byte(nil)
		if f.Width == 2 {
			at = pack.Next(at)
			value = pack.At(at).Bytes(scratch[1][:])
		}
		if !visit(name, value) {
			return
		}
	}
}

// eachInBatches reads many values side by side before it visits them, so that the waits for memory overlap.
func (f *Storage) eachInBatches(visit Visit) {
	var names, values [dict.WarmBatch][]byte
	var numbers [dict.WarmBatch]int
	count, left := 0, f.Len()
	f.Table.Numbers(func(name []byte, number int) bool {
		names[count], numbers[count] = name, number
		if count, left = count+1, left-1; count < len(names) && left > 0 {
			return true
		}
		for i := range count {
			values[i] = f.Table.Value(numbers[i])
		}
		for i := range count {
			f.warmed += lastByte(names[i]) + lastByte(values[i])
		}
		for i := range count {
			if !visit(names[i], values[i]) {
				return false
			}
		}
		count = 0
		return true
	})
}

func lastByte(text []byte) byte {
	if len(text) == 0 {
		return 0
	}
	return text[len(text)-1]
}

// Numbered finds the fields of a listpack by their places. Each is valid until the next is found.
func (f *Storage) Numbered() func(place int) (name, value []byte) {
	var scratch [2][20]byte
	marks := append(make([]int, 0, 8), listpack.First) // of every few fields, as far as has been needed
	const few = 16
	return func(place int) (name, value []byte) {
		for len(marks) <= place/few {
			marks = append(marks, f.Packed.Skip(marks[len(marks)-1], few*f.Width))
		}
		at := f.Packed.Skip(marks[place/few], place%few*f.Width)
		if f.Width == 2 {
			value = f.Packed.At(f.Packed.Next(at)).Bytes(scratch[1][:])
		}
		return f.Packed.At(at).Bytes(scratch[0][:]), value
	}
}

// CopyPlace copies the part around a place. The caller adds a listpack's measures.
func (f *Storage) CopyPlace(at core.Place) trace.Storage {
	storage := trace.Storage{Encoding: f.Encoding(), Length: f.Len(), Name: trace.Text(at.Name), Index: at.Index}
	found := false
	switch {
	case f.Table != nil && at.Named:
		hashed := f.Table.CopyKey(at.Name)
		storage.Hashed, storage.Index, found = &hashed, hashed.Depth, hashed.Node != 0
	case f.Table != nil:
		hashed := f.Table.CopyBuckets(at.Index)
		storage.Hashed = &hashed
	default:
		if at.Named {
			_, storage.Index = f.Packed.Find(at.Name, f.Width)
			found = storage.Index < storage.Length
		}
		pack := f.Packed.Copy(f.Width, storage.Index)
		storage.Pack = &pack
	}
	if found {
		storage.Count = 1
	}
	return storage
}

// Held gives the storage inside a hash or a set.
func (f *Storage) Held() *Storage { return f }

// collection is a hash or a set.
type collection interface {
	core.Stored
	Each(Visit)
	Numbered() func(place int) (name, value []byte)
	Remove(name []byte) bool
	Held() *Storage
}

// Page copies count fields from offset on. A set's members are the names.
func Page(from collection, offset, count int) (page []core.Item) {
	from.Each(func(name, value []byte) bool {
		if offset--; offset < 0 && len(page) < count {
			page = append(page, core.Item{Name: slices.Clone(name), Value: slices.Clone(value)})
		}
		return len(page) < count
	})
	return page
}
