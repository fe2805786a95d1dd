// Package wire writes Go values for the page. cmd/wiretypes derives the TypeScript types from the same declarations.
//
// The format is RESP3, except that a message names each struct's fields only once. The first struct of a
// type is "%", its field count, the names and the values. Later ones are ">", the type's number and the values.
package wire

import (
	"reflect"

	"zset-playground/zset/resp"
)

// Append encodes a value made of structs, slices, pointers, strings, integers and booleans.
// A struct's fields are named by FieldName, and those of an embedded struct count as its own.
// A []byte becomes a string, and a nil pointer null.
func Append(dst []byte, value any) []byte {
	message, shapesNamed = message+1, 0
	return appendValue(dst, reflect.ValueOf(value), shapeOf(reflect.TypeOf(value)))
}

// FieldName is a Go field's name in TypeScript: KeyArg is keyArg, and TTL is ttl.
func FieldName(name string) string {
	lowered := []byte(name)
	for i := 0; i < len(name) && isUpper(name[i]); i++ {
		if startsWord := i > 0 && i+1 < len(name) && !isUpper(name[i+1]); startsWord {
			break
		}
		lowered[i] += 'a' - 'A'
	}
	return string(lowered)
}

func isUpper(c byte) bool { return 'A' <= c && c <= 'Z' }

func appendValue(dst []byte, v reflect.Value, s *shape) []byte {
	switch kind := v.Kind(); {
	case kind == reflect.Invalid:
		return append(dst, "_\r\n"...)
	case kind == reflect.Bool && v.Bool():
		return append(dst, "#t\r\n"...)
	case kind == reflect.Bool:
		return append(dst, "#f\r\n"...)
	case v.CanInt():
		return resp.AppendHeader(dst, resp.Integer, int(v.Int()))
	case v.CanUint():
		return resp.AppendHeader(dst, resp.Integer, int(v.Uint()))
	case kind == reflect.String:
		return resp.AppendBulk(dst, v.String())
	case kind == reflect.Pointer:
		return appendValue(dst, v.Elem(), s)
	case kind == reflect.Slice && s == nil && v.Type().Elem().Kind() == reflect.Uint8:
		return resp.AppendBulk(dst, v.Bytes())
	case kind == reflect.Slice:
		dst = resp.AppendHeader(dst, resp.Array, v.Len())
		for i := range v.Len() {
			dst = appendValue(dst, v.Index(i), s)
		}
		return dst
	case kind == reflect.Struct:
		return appendFields(s.introduce(dst), v, s)
	}
	panic("wire: cannot encode " + v.Type().String())
}

func appendFields(dst []byte, v reflect.Value, s *shape) []byte {
	for i, field := range s.fields {
		if field.embedded {
			dst = appendFields(dst, v.Field(i), field.shape)
		} else {
			dst = appendValue(dst, v.Field(i), field.shape)
		}
	}
	return dst
}

// shape is what is known of a struct type, since asking the type for its fields allocates.
type shape struct {
	of      reflect.Type
	names   []byte // of its fields, with those of embedded structs
	count   int    // of the names
	fields  []field
	message int // the latest that named it
	number  int // in that message
}

type field struct {
	name     string
	embedded bool
	shape    *shape
}

// The wasm has one thread.
var (
	shapes               []*shape
	message, shapesNamed int
)

// shapeOf looks through pointers and slices for a struct, and is nil if there is none.
func shapeOf(t reflect.Type) *shape {
	for t != nil && (t.Kind() == reflect.Pointer || t.Kind() == reflect.Slice) {
		t = t.Elem()
	}
	if t == nil || t.Kind() != reflect.Struct {
		return nil
	}
	for _, s := range shapes {
		if s.of == t {
			return s
		}
	}
	s := &shape{of: t}
	shapes = append(shapes, s)
	s.addNames(t)
	for i := range t.NumField() {
		f := t.Field(i)
		s.fields = append(s.fields, field{FieldName(f.Name), f.Anonymous, shapeOf(f.Type)})
	}
	return s
}

func (s *shape) addNames(t reflect.Type) {
	for i := range t.NumField() {
		if f := t.Field(i); f.Anonymous {
			s.addNames(f.Type)
		} else {
			s.names, s.count = resp.AppendBulk(s.names, FieldName(f.Name)), s.count+1
		}
	}
}

func (s *shape) introduce(dst []byte) []byte {
	if s.message == message {
		return resp.AppendHeader(dst, resp.Push, s.number)
	}
	s.message, s.number, shapesNamed = message, shapesNamed, shapesNamed+1
	return append(resp.AppendHeader(dst, resp.Map, s.count), s.names...)
}
