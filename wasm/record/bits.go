package record

import (
	"strings"

	"zset-playground/zset/ascii"
	"zset-playground/zset/trace"
)

const rowBytes = trace.RowBits / 8

func worksOnBits(command string) bool { return strings.Contains(command, "bit") }

// askedBits gives the first run of bits that a command names.
func askedBits(command string, args [][]byte) (first, count int) {
	if command == "setbit" || command == "getbit" {
		first, _ = ascii.ParseInt(args[2])
		return first, 1
	}
	for i := 3; i+1 < len(args) && strings.HasPrefix(command, "bitfield"); i++ {
		if len(args[i]) < 2 || args[i][0] != 'i' && args[i][0] != 'u' || len(args[i+1]) == 0 {
			continue
		}
		count, _ = ascii.ParseInt(args[i][1:])
		if args[i+1][0] == '#' {
			first, _ = ascii.ParseInt(args[i+1][1:])
			return first * count, count
		}
		first, _ = ascii.ParseInt(args[i+1])
		return first, count
	}
	return 0, 0
}

// looksLikeBits is for a string whose command does not say what it is: one that starts mostly with control characters.
func looksLikeBits(text []byte) bool {
	text = text[:min(len(text), 64)]
	controls := 0
	for _, b := range text {
		if b < '\t' || '\r' < b && b < ' ' {
			controls++
		}
	}
	return 2*controls >= len(text) && controls > 0 && !strings.HasPrefix(string(text), "HYLL")
}

// copyBits takes a page of rows, whose items are their bytes.
func copyBits(value *trace.Value, text []byte, firstRow int) {
	value.Bits = true
	value.Above = max(min(firstRow, value.Rows()-itemsCopied/2), 0)
	for at := value.Above * rowBytes; at < len(text) && len(value.Items) < itemsCopied; at += rowBytes {
		value.Items = append(value.Items, trace.Item{Text: string(text[at:min(at+rowBytes, len(text))])})
	}
}
