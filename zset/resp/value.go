package resp

import (
	"bytes"
	"errors"

	"zset-playground/zset/ascii"
)

// Kind is a reply's first byte.
type Kind byte

// The kinds of reply. Null also stands for RESP2's null string and null array.
const (
	Status    Kind = '+'
	Error     Kind = '-'
	Integer   Kind = ':'
	Bulk      Kind = '$'
	Array     Kind = '*'
	Null      Kind = '_'
	Double    Kind = ','
	Boolean   Kind = '#'
	BigNumber Kind = '('
	Verbatim  Kind = '='
	Map       Kind = '%'
	Set       Kind = '~'
	Push      Kind = '>'
)

// Value is a parsed reply.
type Value struct {
	Kind  Kind
	Text  []byte  // of a string, error, double or big number; points into the parsed bytes
	Int   int     // of an integer; 1 or 0 for a boolean
	Items []Value // of an aggregate; a map's keys and values alternate
}

// Why Parse fails.
var (
	ErrIncomplete = errors.New("incomplete reply")
	ErrMalformed  = errors.New("malformed reply")
)

const (
	maxDepth     = 64
	shortestItem = len("_\r\n")
)

// Parse reads the first reply in data and says how many bytes it took.
func Parse(data []byte) (v Value, size int, err error) {
	rest, err := v.parse(data, 0)
	if err != nil {
		return Value{}, 0, err
	}
	return v, len(data) - len(rest), nil
}

func (v *Value) parse(data []byte, depth int) (rest []byte, err error) {
	end := bytes.IndexByte(data, '\n')
	if end < 0 {
		return nil, ErrIncomplete
	}
	if end < 2 || data[end-1] != '\r' || depth > maxDepth {
		return nil, ErrMalformed
	}
	v.Kind, rest = Kind(data[0]), data[end+1:]
	line := data[1 : end-1]
	n, numeric := ascii.ParseInt(line)
	switch kind := v.Kind; {
	case kind == Status || kind == Error || kind == Double || kind == BigNumber:
		v.Text = line
	case kind == Null && len(line) == 0, kind == Boolean && string(line) == "f":
	case kind == Boolean && string(line) == "t":
		v.Int = 1
	case kind == Integer && numeric:
		v.Int = n
	case (kind == Bulk || kind == Array) && n == -1:
		v.Kind = Null
	case !numeric || n < 0:
		return nil, ErrMalformed
	case kind == Bulk || kind == Verbatim:
		return v.parseText(rest, n)
	case kind == Array || kind == Set || kind == Map || kind == Push:
		return v.parseItems(rest, n, depth)
	default:
		return nil, ErrMalformed
	}
	return rest, nil
}

func (v *Value) parseText(data []byte, n int) (rest []byte, err error) {
	if n > len(data)-2 {
		return nil, ErrIncomplete
	}
	format := 0
	if v.Kind == Verbatim {
		format = len("txt:")
	}
	if n < format || string(data[n:n+2]) != "\r\n" {
		return nil, ErrMalformed
	}
	v.Text = data[format:n]
	return data[n+2:], nil
}

func (v *Value) parseItems(data []byte, n, depth int) (rest []byte, err error) {
	if n > len(data)/shortestItem {
		return nil, ErrIncomplete
	}
	if v.Kind == Map {
		n *= 2
	}
	v.Items = make([]Value, n)
	for i := 0; i < n && err == nil; i++ {
		data, err = v.Items[i].parse(data, depth+1)
	}
	return data, err
}
