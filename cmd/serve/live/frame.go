package live

import (
	"encoding/binary"
	"errors"
)

// A WebSocket message holds any number of frames: a kind, a client's number, a length and that
// many bytes. web/live/frames.ts is the other end.
type frame struct {
	kind    kind
	client  uint32
	payload []byte
}

type kind byte

const (
	opened kind = iota // to the tab; the payload is the client's address
	data
	taken   // from the tab: the engine has taken one data frame
	closed  // to the tab: no more will come. From the tab: no more will go
	ping    // the tab sends it back
	dropped // to the tab: the client is gone, so what it sent need not run
)

const headerSize = 9

var errCutFrame = errors.New("a frame is cut short")

func (f frame) appendTo(message []byte) []byte {
	message = binary.BigEndian.AppendUint32(append(message, byte(f.kind)), f.client)
	return append(binary.BigEndian.AppendUint32(message, uint32(len(f.payload))), f.payload...)
}

func cutFrame(message []byte) (f frame, rest []byte, err error) {
	if len(message) < headerSize {
		return f, nil, errCutFrame
	}
	size, body := int(binary.BigEndian.Uint32(message[5:])), message[headerSize:]
	if size > len(body) {
		return f, nil, errCutFrame
	}
	return frame{kind(message[0]), binary.BigEndian.Uint32(message[1:]), body[:size]}, body[size:], nil
}
