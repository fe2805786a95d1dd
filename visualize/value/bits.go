package value

import (
	"zset-playground/visualize/story"
	"zset-playground/zset/trace"
)

// bitRow spells a row of a bitmap, and marks each bit: "*" if the command changes it, "?" if it only names it, or else ".".
func bitRow(value, other *trace.Value, index int, asked trace.BitRun) ValueItem {
	row, bytes, otherBytes := value.Above+index, value.Items[index].Text, ""
	if at := row - other.Above; other.Bits && 0 <= at && at < len(other.Items) {
		otherBytes = other.Items[at].Text
	} else if other.Bits && row < other.Rows() { // it was not copied
		otherBytes = bytes
	}
	otherBytes += "\x00\x00"
	var digits, marks []byte
	for i := range 8 * len(bytes) {
		bit, mark := bytes[i/8]>>(7-i%8)&1, byte('.')
		if bit != otherBytes[i/8]>>(7-i%8)&1 {
			mark = '*'
		} else if at := row*trace.RowBits + i - asked.First; 0 <= at && at < asked.Count {
			mark = '?'
		}
		digits, marks = append(digits, '0'+bit), append(marks, mark)
	}
	return ValueItem{Label: story.Number(row * trace.RowBits), Text: string(digits), Marks: string(marks), Role: story.Plain}
}
