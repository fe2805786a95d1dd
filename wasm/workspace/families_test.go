package workspace

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestCommandsThatWereUnknownStayWithoutEffect(t *testing.T) {
	for _, line := range []string{"XADD x * a 1", "XGROUP CREATE x g 0 MKSTREAM", "SETBIT k 0 1", "PFADD p a", "SORT k STORE k", "SUBSCRIBE c"} {
		for _, script := range []string{":version 1\n:seed 1\n" + line, ":version 2\n:seed 1\n:unknown " + line} {
			p := newPage(t).opening(script + "\nSET after 1\n:end\n")
			assert.Equal(t, "SET after 1\n", p.data(), script)
			assert.Equal(t, p.data(), p.reopened().data(), script)
		}
	}
}

func TestAMessageReachesConsolesAndConnectionsOnce(t *testing.T) {
	p := newPage(t)
	p.as(2, "SUBSCRIBE c")
	p.Connect(3)
	p.Write(3, []byte("SUBSCRIBE c\r\n"))
	p.received(3)

	results := p.as(1, "PUBLISH c hi")
	require.Len(t, results, 2)
	assert.Equal(t, LineResult{Client: 2, Pushed: true, Output: "1) \"message\"\n2) \"c\"\n3) \"hi\""}, results[1])
	text, _ := p.received(3)
	assert.Equal(t, "*3\r\n$7\r\nmessage\r\n$1\r\nc\r\n$2\r\nhi\r\n", text)

	p.run("SET k 1")
	for _, result := range p.as(1, ":undo") {
		assert.False(t, result.Pushed)
	}
	assert.NotContains(t, p.script(), ":cancel")
}

func TestARepeatedPublishLosesNoMessage(t *testing.T) {
	p, messages := newPage(t), 0
	p.as(2, "SUBSCRIBE c")
	for _, result := range p.as(1, "9000 PUBLISH c hi") {
		if result.Pushed {
			messages++
		}
	}
	assert.Equal(t, 9000, messages)
}

func TestAClaimThatTimeBringsIsSavedAndUndone(t *testing.T) {
	p := newPage(t)
	p.run("XADD s 1 a 1\nXGROUP CREATE s g 0\nXREADGROUP GROUP g ana STREAMS s >")
	p.Connect(2)
	p.Write(2, []byte("XREADGROUP GROUP g bo BLOCK 0 CLAIM 300 STREAMS s >\r\n"))
	require.EqualValues(t, 300, p.NextTimeout())
	p.wait(350)
	p.Tick()
	text, _ := p.received(2)
	assert.Contains(t, text, ":350\r\n:1\r\n")

	p.wait(1000)
	claimed := p.run("XPENDING s g")
	assert.Contains(t, claimed, `"bo"`)
	assert.Equal(t, claimed, p.reopened().run("XPENDING s g"))
	assert.Contains(t, p.run("SET k 1\n:undo\nXPENDING s g - + 1"), "(integer) 1000\n   4) (integer) 2")
}
