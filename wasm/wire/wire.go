// Package wire writes Go values as RESP3, the one format that crosses to the page.
// cmd/wiretypes derives the TypeScript types from the same declarations.
package wire

import (
	"reflect"
	"strconv"
)

// Append encodes a value made of structs, slices, pointers, strings, integers and booleans.
// A struct becomes a map keyed by FieldName, a []byte a string, and a nil pointer null.
func Append(dst []byte, value any) []byte {
	return appendValue(dst, reflect.ValueOf(value))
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

func appendValue(dst []byte, v reflect.Value) []byte {
	switch {
	case !v.IsValid():
		return append(dst, "_\r\n"...)
	case v.CanInt():
		return appendHeader(dst, ':', v.Int())
	case v.CanUint():
		return appendHeader(dst, ':', int64(v.Uint()))
	}
	switch v.Kind() {
	case reflect.String:
		return appendString(dst, v.String())
	case reflect.Bool:
		if v.Bool() {
			return append(dst, "#t\r\n"...)
		}
		return append(dst, "#f\r\n"...)
	case reflect.Pointer:
		return appendValue(dst, v.Elem())
	case reflect.Slice:
		if v.Type().Elem().Kind() == reflect.Uint8 {
			return appendString(dst, v.Bytes())
		}
		dst = appendHeader(dst, '*', int64(v.Len()))
		for i := range v.Len() {
			dst = appendValue(dst, v.Index(i))
		}
		return dst
	case reflect.Struct:
		keys := keysOf(v.Type())
		dst = appendHeader(dst, '%', int64(len(keys)))
		for i, key := range keys {
			dst = appendValue(append(dst, key...), v.Field(i))
		}
		return dst
	}
	panic("wire: cannot encode " + v.Type().String())
}

// encodedKeys is a cache, since asking a type for its fields allocates. The wasm has one thread.
var encodedKeys = map[reflect.Type][][]byte{}

func keysOf(t reflect.Type) [][]byte {
	keys, known := encodedKeys[t]
	if !known {
		for i := range t.NumField() {
			keys = append(keys, appendString(nil, FieldName(t.Field(i).Name)))
		}
		encodedKeys[t] = keys
	}
	return keys
}

func appendHeader(dst []byte, kind byte, n int64) []byte {
	return append(strconv.AppendInt(append(dst, kind), n, 10), '\r', '\n')
}

func appendString[Text string | []byte](dst []byte, text Text) []byte {
	return append(append(appendHeader(dst, '$', int64(len(text))), text...), '\r', '\n')
}
