package pubsub_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"zset-playground/zset/engine/enginetest"
)

func TestSubscribersHearUntilTheyLeave(t *testing.T) {
	h := enginetest.New(t)
	empty, listener := h.E.UsedMemory(), h.Connect()
	listener.Expect(`
		SUBSCRIBE news sport => [subscribe news 1]; [subscribe sport 2]
		PSUBSCRIBE n* => [psubscribe n* 3]
		PING => [pong ]`)
	assert.Contains(t, listener.Show("GET k"), "Can't execute 'get'")
	h.Expect("PUBLISH news hi => 2\nPUBSUB CHANNELS => [news sport]")
	assert.Equal(t, "[message news hi]; [pmessage n* news hi]", listener.Received())
	listener.Expect("PSUBSCRIBE *")
	h.Expect(`PUBLISH "" hi => 0`)
	listener.C.Close()
	h.Expect("PUBLISH news hi => 0")
	assert.Equal(t, empty, h.E.UsedMemory())
}

func TestAMessageToItselfFollowsTheReplyInRESP3(t *testing.T) {
	h := enginetest.New(t)
	h.Expect("HELLO 3\nSUBSCRIBE c\nMULTI\nPUBLISH c hi")
	h.C.Feed([]byte("EXEC\r\n"))
	assert.Equal(t, "*1\r\n:1\r\n>3\r\n$7\r\nmessage\r\n$1\r\nc\r\n$2\r\nhi\r\n", string(h.Sent))
}
