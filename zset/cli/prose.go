package cli

import (
	"bytes"
	"unicode/utf8"

	"zset-playground/zset/engine"
)

// This file tells commands from the article around them.

func isComment(text []byte) bool {
	_, found := cutAny(text, "#", "//", "＃", "-- ")
	return found || hasPrefix(text, "/*") && hasSuffix(text, "*/")
}

// isFence finds a line that opens or closes a code block, with or without a language.
func isFence(text []byte) bool {
	if !hasPrefix(text, "```") && !hasPrefix(text, "~~~") {
		return false
	}
	info := bytes.TrimLeft(text, "`~")
	_, rest := cutWord(info)
	return bytes.IndexByte(info, '`') < 0 && !(len(rest) > 0 && startsWithCommand(info))
}

// cutBackticks unwraps inline code, and a command that shares its line with a fence.
func cutBackticks(text []byte) []byte {
	if text[0] == '`' {
		return trimBlanks(bytes.Trim(text, "`"))
	}
	return trimBlanks(bytes.TrimSuffix(text, []byte("```")))
}

func startsWithCommand(text []byte) bool {
	word, _ := cutWord(text)
	return engine.Lookup(word) != nil || findDirective(word) != nil
}

// looksLikeCode tells a command outside the fences from a sentence such as "Set up the board".
func looksLikeCode(text []byte) bool {
	word, _ := cutWord(text)
	if len(word) > 2 && span(word, isUpper) == len(word) {
		return true
	}
	return startsWithCommand(text) && !isUpper(word[0])
}

// cutListMark takes off a bullet or a number, if a command, a comment or a label follows.
func cutListMark(text []byte) (rest []byte, found bool) {
	if n := span(text, isDigit); n > 0 {
		rest, found = cutAny(text[n:], ".", ")", "、", "．", "）")
	} else {
		rest, found = cutAny(text, "- ", "* ", "•", "·", "◦", "▪", "– ")
	}
	if rest = skipBlanks(rest); !found || len(rest) == 0 {
		return text, false
	}
	if isLetter(rest[0]) || rest[0] == '`' || isDirective(rest) || isComment(rest) || isEastAsian(firstRune(rest)) {
		return rest, true
	}
	return text, false
}

// cutLabel takes off words that end in a colon and lead up to a command.
func cutLabel(text []byte) (rest []byte, found bool) {
	at := bytes.IndexAny(text, ":：")
	if at <= 0 || startsWithCommand(text) {
		return text, false
	}
	rest, _ = cutAny(text[at:], ":", "：")
	if rest = skipBlanks(rest); len(rest) == 0 || !looksLikeCode(cutBackticks(rest)) {
		return text, false
	}
	return rest, true
}

// cutRemark takes a bracketed remark in Chinese off the end of a command in a list.
func cutRemark(text []byte) (command, remark []byte) {
	at := bytes.LastIndexAny(text, "(（")
	if at <= 0 || !hasSuffix(text, ")") && !hasSuffix(text, "）") || !bytes.ContainsFunc(text[at:], isEastAsian) {
		return text, nil
	}
	if before, _ := utf8.DecodeLastRune(text[:at]); isEastAsian(before) {
		return text, nil
	}
	return trimBlanks(text[:at]), text[at:]
}

// isOutput finds a reply that was copied along with its command.
func isOutput(text []byte) bool {
	if _, found := cutAny(text, "(integer) ", "(nil)", "(error) ", "(double) ", "(empty "); found {
		return true
	}
	if n := span(text, isDigit); n > 0 {
		_, numbered := cutAny(text[n:], ") ", "# ", "~ ")
		return numbered
	}
	return isStatus(text)
}

func isStatus(text []byte) bool {
	return string(text) == "OK" || string(text) == "QUEUED" || string(text) == "PONG"
}

func isEllipsis(word []byte) bool { return isAny(word, "...", "…", "……", "......") }

// isSentence finds Chinese prose that mentions no command.
func isSentence(text []byte) bool {
	return (isEastAsian(firstRune(text)) || opensWithName(text)) && findCommand(text) < 0
}

// opensWithName finds a Chinese sentence that starts with a word such as "Redis" or "ZSet".
// A misspelt command is in one case, and so is not taken for such a word.
func opensWithName(text []byte) bool {
	if !hasSuffix(text, "。") && !hasSuffix(text, "：") {
		return false
	}
	return isUpper(text[0]) && span(text, isUpper) < span(text, isLetter) && !startsWithCommand(text)
}

// findCommand is the offset of the first command name that is in one case and has a space after it, or -1.
func findCommand(text []byte) int {
	for at := 0; at < len(text); at++ {
		n := span(text[at:], isLetter)
		if n > 0 && at+n < len(text) && atBoundary(text[at+n:]) && looksLikeCode(text[at:at+n]) && engine.Lookup(text[at:at+n]) != nil {
			return at
		}
		at += n
	}
	return -1
}

// unflatten gives back the lines of a block whose breaks were lost, which made all of it one
// comment: "# add ZADD k 1 a # read ZCARD k". Any other comment gives nothing.
func unflatten(comment []byte) (lines []byte) {
	mark := comment[:1]
	if mark[0] == '/' {
		mark = comment[:2]
	}
	if len(comment) <= len(mark) {
		return nil
	}
	parts := bytes.Split(comment[len(mark):], append(append([]byte{' '}, mark...), ' '))
	if len(parts) < 2 {
		return nil
	}
	for _, part := range parts {
		part = trimBlanks(part)
		at := findCommand(part)
		if at <= 0 || !isUpper(part[at]) {
			return nil
		}
		lines = append(append(append(lines, "\n# "...), trimBlanks(part[:at])...), '\n')
		lines = append(lines, part[at:]...)
	}
	return lines[1:]
}
