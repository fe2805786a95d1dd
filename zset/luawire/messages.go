// Package luawire is the conversation between an engine and its Lua interpreter.
//
// The two may be separate WebAssembly modules, so they share only bytes, and only the engine calls:
// a script that needs something answers with its request, and sleeps until the next message.
package luawire

import "encoding/binary"

// Interpreter answers each message with one that is valid until the next.
type Interpreter interface {
	Exchange(message []byte) []byte
}

// Kind is the first byte of a message. Fields follow, each a 32-bit length and its bytes.
type Kind byte

// What the engine says, with its fields.
const (
	Compile Kind = iota + 1 // source
	Run                     // SHA-1, Options, the number of keys, settings, then the keys and the arguments
	Answer                  // what was asked for
)

// What the interpreter says.
const (
	Compiled   Kind = iota + 16 // SHA-1
	Done                        // the reply, in RESP, and after a Run the settings for the next
	Stopped                     // the error: the script has reached a limit
	Call                        // line, Options, then a command: asks for its reply
	Check                       // a command: asks for the error that would keep it from running, if any
	WantSource                  // asks for the running script's source
	WantSeed                    // asks for a number drawn by chance
)

// Options are bits.
const (
	RESP3   = 1 << iota // the protocol of the reply
	Again               // the script once ran to its end, so it must not fail now for a slower computer
	Watched             // someone wants the line of each call
)

// Message is built by appending.
type Message []byte

// Start empties a message, and lets go of its buffer if that is large.
func (m Message) Start(kind Kind) Message {
	if cap(m) > 1<<20 {
		m = nil
	}
	return append(m[:0], byte(kind))
}

// Bytes adds a field.
func (m Message) Bytes(field []byte) Message {
	return append(binary.LittleEndian.AppendUint32(m, uint32(len(field))), field...)
}

// Text adds a field.
func (m Message) Text(field string) Message {
	return append(binary.LittleEndian.AppendUint32(m, uint32(len(field))), field...)
}

// Number adds a field that Number reads.
func (m Message) Number(n int) Message {
	return binary.LittleEndian.AppendUint32(append(m, 4, 0, 0, 0), uint32(n))
}

// Number reads a field.
func Number(field []byte) int { return int(binary.LittleEndian.Uint32(field)) }

// Split gives a message's fields, which point into it, in the room of an earlier list.
func Split(message []byte, room [][]byte) (Kind, [][]byte) {
	fields := room[:0]
	for rest := message[1:]; len(rest) > 0; {
		end := 4 + Number(rest)
		fields, rest = append(fields, rest[4:end:end]), rest[end:]
	}
	return Kind(message[0]), fields
}
