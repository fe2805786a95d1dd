package resp

import "strconv"

// AppendHeader appends an integer, or the length that starts a string or an aggregate.
func AppendHeader(dst []byte, kind Kind, n int) []byte {
	if uint(n) < 10 {
		return append(dst, byte(kind), '0'+byte(n), '\r', '\n')
	}
	return append(strconv.AppendInt(append(dst, byte(kind)), int64(n), 10), '\r', '\n')
}

// AppendBulk appends a string of any bytes.
func AppendBulk[Text string | []byte](dst []byte, text Text) []byte {
	return append(append(AppendHeader(dst, Bulk, len(text)), text...), '\r', '\n')
}

// AppendCommand appends a request as clients send it.
func AppendCommand(dst []byte, args ...[]byte) []byte {
	dst = AppendHeader(dst, Array, len(args))
	for _, arg := range args {
		dst = AppendBulk(dst, arg)
	}
	return dst
}

// ErrorReply is a whole reply, for an error whose text starts with its code.
func ErrorReply(text string) []byte {
	var w Writer
	w.Error(text)
	return w.Buf
}
