package record

import (
	"bytes"
	"strconv"

	"zset-playground/zset/resp"
	"zset-playground/zset/trace"
)

const replyItems = 4

// replied reads only the start of a reply, which may hold a million values.
func replied(reply []byte) (fact trace.Replied) {
	fact.Waits = len(reply) == 0
	for len(reply) > 0 && len(fact.Items) < replyItems {
		if aggregate := bytes.IndexByte([]byte("*%~"), reply[0]) >= 0; aggregate && reply[1] != '-' {
			fact.List = true
			reply = reply[bytes.IndexByte(reply, '\n')+1:]
			continue
		}
		value, size, err := resp.Parse(reply)
		if err != nil {
			break
		}
		text := trace.Text(value.Text)
		switch value.Kind {
		case resp.Integer, resp.Boolean:
			text = strconv.Itoa(value.Int)
		case resp.Null:
			text = "(nil)"
		case resp.Error:
			text, fact.Failed = "(error)", !fact.List
		}
		fact.Items, reply = append(fact.Items, text), reply[size:]
	}
	fact.More = len(reply) > 0
	return fact
}
