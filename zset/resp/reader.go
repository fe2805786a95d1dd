package resp

import (
	"bytes"

	"zset-playground/zset/ascii"
)

// Limits on one request.
const (
	MaxArgument  = 32 << 20  // bytes in an argument
	MaxArguments = 4 << 20   // arguments, with the command's name
	MaxRequest   = 256 << 20 // bytes in all
	MaxLine      = 64 << 10  // bytes in an inline command
)

// keptBuffer is the most that a Reader keeps for reuse once it has nothing left to read.
const keptBuffer = 256 << 10

// ProtocolError is a fault in a request stream, worded as Redis words it. Nothing after it can be read.
type ProtocolError string

func (e ProtocolError) Error() string { return "Protocol error: " + string(e) }

// ErrTooMuchInput is for a client that sends more than may wait to be run.
const ErrTooMuchInput ProtocolError = "too much unread input"

// Reader cuts a client's stream into commands, however the stream itself was cut.
// It looks at each byte of an argument at most once.
type Reader struct {
	buf     []byte
	start   int    // of the request being read
	at      int    // bytes of that request understood so far
	missing int    // arguments still to come; 0 between requests
	spans   []span // arguments so far, from start
	args    [][]byte
}

type span struct{ from, to uint32 }

// Write adds bytes from the stream. It spoils the arguments that Next returned.
func (r *Reader) Write(data []byte) {
	if r.start >= r.Buffered() {
		r.buf, r.start = append(r.buf[:0], r.buf[r.start:]...), 0
	}
	if size := len(r.buf) + len(data); size > cap(r.buf) {
		r.buf = append(make([]byte, 0, max(size, min(2*cap(r.buf), MaxRequest))), r.buf...)
	}
	r.buf = append(r.buf, data...)
}

// Buffered is the number of bytes that Next has not yet returned as a command.
func (r *Reader) Buffered() int { return len(r.buf) - r.start }

// Footprint is the memory that the reader holds.
func (r *Reader) Footprint() int { return cap(r.buf) + 8*cap(r.spans) + 24*cap(r.args) }

// Next returns the next command, or nil when more bytes are needed.
// The arguments are valid until the next call of Next or Write.
func (r *Reader) Next() (args [][]byte, err error) {
	for complete := true; complete && len(args) == 0; {
		request := r.buf[r.start:]
		switch {
		case len(request) == 0:
			if r.Footprint() > keptBuffer {
				*r = Reader{}
			}
			return nil, nil
		case request[0] == byte(Array):
			args, complete, err = r.readArray(request)
		default:
			args, complete, err = r.readInline(request)
		}
		if complete {
			r.start, r.at = r.start+r.at, 0
		}
	}
	return args, err
}

// Ahead is a second reader of up to some of the bytes that come next. It is valid until the next Write.
func (r *Reader) Ahead(size int) Reader {
	return Reader{buf: r.buf[r.start:][:min(size, r.Buffered())]}
}

func (r *Reader) readInline(request []byte) (args [][]byte, complete bool, err error) {
	end := bytes.IndexByte(request[r.at:], '\n')
	if complete = end >= 0; complete {
		r.at += end + 1
	} else {
		r.at = len(request)
	}
	if r.at > MaxLine {
		return nil, false, ProtocolError("too big inline request")
	}
	if !complete {
		return nil, false, nil
	}
	if args, complete = SplitInline(request[:r.at]); !complete {
		err = ProtocolError("unbalanced quotes in request")
	}
	return args, complete, err
}

func (r *Reader) readArray(request []byte) (args [][]byte, complete bool, err error) {
	if r.missing == 0 {
		line, err := header(request, "too big mbulk count string")
		if line == nil {
			return nil, false, err
		}
		count, ok := ascii.ParseInt(line[1:])
		if !ok || count > MaxArguments {
			return nil, false, ProtocolError("invalid multibulk length")
		}
		r.at, r.missing, r.spans = len(line)+2, max(count, 0), r.spans[:0]
	}
	for ; r.missing > 0; r.missing-- {
		if complete, err = r.readBulk(request); !complete {
			return nil, false, err
		}
	}
	r.args = r.args[:0]
	for _, s := range r.spans {
		r.args = append(r.args, request[s.from:s.to:s.to])
	}
	return r.args, true, nil
}

func (r *Reader) readBulk(request []byte) (complete bool, err error) {
	line, err := header(request[r.at:], "too big bulk count string")
	if line == nil {
		return false, err
	}
	if request[r.at] != byte(Bulk) {
		return false, ProtocolError("expected '$', got '" + string(request[r.at:r.at+1]) + "'")
	}
	from := r.at + len(line) + 2
	size, ok := ascii.ParseInt(line[1:])
	if !ok || size < 0 || size > MaxArgument || from+size > MaxRequest {
		return false, ProtocolError("invalid bulk length")
	}
	if from+size+2 > len(request) {
		return false, nil
	}
	r.spans, r.at = append(r.spans, span{uint32(from), uint32(from + size)}), from+size+2
	return true, nil
}

// header returns the line that data starts with, or nil while it is incomplete.
// Like Redis, it takes whatever follows a carriage return for the line feed.
func header(data []byte, tooBig ProtocolError) ([]byte, error) {
	for i, b := range data[:min(len(data), MaxLine)] {
		if b == '\r' {
			if i+1 == len(data) {
				return nil, nil
			}
			return data[:i], nil
		}
	}
	if len(data) > MaxLine {
		return nil, tooBig
	}
	return nil, nil
}
