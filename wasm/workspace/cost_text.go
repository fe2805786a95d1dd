package workspace

import (
	"strings"

	"zset-playground/zset/engine"
)

// textSize bounds what a key holds, in bytes as they are printed.
type textSize struct{ all, longest int }

const hugeText = 100 * expensiveWork * bytesPerWork

// countText adds the work of printing what a command may reply, and follows the text that it may write.
func (e *estimate) countText(command *engine.Command, args, keys [][]byte, repeat int) {
	var held textSize
	for _, key := range keys {
		text := e.texts[string(key)]
		held = textSize{min(held.all+text.all, hugeText), max(held.longest, text.longest)}
	}
	name, replied := command.Name, held.longest
	switch {
	case name == "echo" || name == "ping":
		replied = escapedSize(args[len(args)-1])
	case strings.HasSuffix(name, "len") || command.Writes() && !givesBack(name):
		replied = 0
	case strings.Contains(name, "rand"):
		replied *= max(largestNumber(args), 1)
	case name == "mget" || name == "hmget":
		replied *= len(args)
	case strings.Contains(name, "range"):
		replied = max(replied, held.all/4)
	case growsWithData(command):
		replied = held.all
	}
	e.work += min(replied, hugeText) / bytesPerWork * repeat
	if !command.Writes() {
		return
	}
	if name == "setrange" {
		held.all += longestEscape * largestNumber(args) // the padding is zeros
	}
	if name == "setbit" || name == "bitfield" {
		held.all += longestEscape * largestNumber(args) / 8
	}
	for _, arg := range args[1:] {
		size := escapedSize(arg)
		held = textSize{min(held.all+size*repeat, hugeText), max(held.longest, size)}
	}
	if name == "setrange" || name == "append" || command.Family == "bitmap" {
		held.longest = held.all
	}
	for _, key := range keys { // any of them may be the destination
		e.texts[string(key)] = held
	}
}

func givesBack(write string) bool {
	return write == "set" || write == "sort" || write == "xreadgroup" || strings.Contains(write, "pop") || strings.Contains(write, "get") || strings.HasSuffix(write, "lmove")
}
