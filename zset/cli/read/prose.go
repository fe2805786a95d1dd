package read

import (
	"bytes"
	"unicode/utf8"

	"zset-playground/zset/cli/chars"
	"zset-playground/zset/cli/table"
	"zset-playground/zset/engine"
)

// This file tells commands from the article around them.

func isComment(text []byte) bool {
	_, found := chars.CutAny(text, "#", "//", "＃", "-- ")
	return found || chars.HasPrefix(text, "/*") && chars.HasSuffix(text, "*/")
}

// isFence finds a line that opens or closes a code block, with or without a language.
func isFence(text []byte) bool {
	if !chars.HasPrefix(text, "```") && !chars.HasPrefix(text, "~~~") {
		return false
	}
	info := bytes.TrimLeft(text, "`~")
	_, rest := chars.CutWord(info)
	return bytes.IndexByte(info, '`') < 0 && !(len(rest) > 0 && table.StartsWithCommand(info))
}

// cutBackticks unwraps inline code, and a command that shares its line with a fence.
func cutBackticks(text []byte) []byte {
	if text[0] == '`' {
		return chars.TrimBlanks(bytes.Trim(text, "`"))
	}
	return chars.TrimBlanks(bytes.TrimSuffix(text, []byte("```")))
}

// looksLikeCode tells a command outside the fences from a sentence such as "Set up the board".
func looksLikeCode(text []byte) bool {
	word, _ := chars.CutWord(text)
	if len(word) > 2 && chars.Span(word, chars.IsUpper) == len(word) {
		return true
	}
	return table.StartsWithCommand(text) && !chars.IsUpper(word[0])
}

// cutListMark takes off a bullet or a number, if a command, a comment or a label follows.
func cutListMark(text []byte) (rest []byte, found bool) {
	if n := chars.Span(text, chars.IsDigit); n > 0 {
		rest, found = chars.CutAny(text[n:], ".", ")", "、", "．", "）")
	} else {
		rest, found = chars.CutAny(text, "- ", "* ", "•", "·", "◦", "▪", "– ")
	}
	if rest = chars.SkipBlanks(rest); !found || len(rest) == 0 {
		return text, false
	}
	if chars.IsLetter(rest[0]) || rest[0] == '`' || table.IsDirective(rest) || isComment(rest) || chars.IsEastAsian(chars.FirstRune(rest)) {
		return rest, true
	}
	return text, false
}

// cutLabel takes off words that end in a colon and lead up to a command.
func cutLabel(text []byte) (rest []byte, found bool) {
	at := bytes.IndexAny(text, ":：")
	if at <= 0 || table.StartsWithCommand(text) {
		return text, false
	}
	rest, _ = chars.CutAny(text[at:], ":", "：")
	if rest = chars.SkipBlanks(rest); len(rest) == 0 || !looksLikeCode(cutBackticks(rest)) {
		return text, false
	}
	return rest, true
}

// cutRemark takes a bracketed remark in Chinese off the end of a command in a list.
func cutRemark(text []byte) (command, remark []byte) {
	at := bytes.LastIndexAny(text, "(（")
	if at <= 0 || !chars.HasSuffix(text, ")") && !chars.HasSuffix(text, "）") || !bytes.ContainsFunc(text[at:], chars.IsEastAsian) {
		return text, nil
	}
	if before, _ := utf8.DecodeLastRune(text[:at]); chars.IsEastAsian(before) {
		return text, nil
	}
	return chars.TrimBlanks(text[:at]), text[at:]
}

// IsOutput finds a reply that was copied along with its command.
func IsOutput(text []byte) bool {
	if _, found := chars.CutAny(text, "(integer) ", "(nil)", "(error) ", "(double) ", "(empty "); found {
		return true
	}
	if n := chars.Span(text, chars.IsDigit); n > 0 {
		_, numbered := chars.CutAny(text[n:], ") ", "# ", "~ ")
		return numbered
	}
	return chars.IsStatus(text)
}

// isSentence finds Chinese prose that mentions no command.
func isSentence(text []byte) bool {
	return (chars.IsEastAsian(chars.FirstRune(text)) || opensWithName(text)) && FindCommand(text) < 0
}

// opensWithName finds a Chinese sentence that starts with a word such as "Redis" or "ZSet".
// A misspelt command is in one case, and so is not taken for such a word.
func opensWithName(text []byte) bool {
	if !chars.HasSuffix(text, "。") && !chars.HasSuffix(text, "：") {
		return false
	}
	return chars.IsUpper(text[0]) && chars.Span(text, chars.IsUpper) < chars.Span(text, chars.IsLetter) && !table.StartsWithCommand(text)
}

// FindCommand is the offset of the first command name that is in one case and has a space after it, or -1.
func FindCommand(text []byte) int {
	for at := 0; at < len(text); at++ {
		n := chars.Span(text[at:], chars.IsLetter)
		if n > 0 && at+n < len(text) && chars.AtBoundary(text[at+n:]) && looksLikeCode(text[at:at+n]) && engine.Lookup(text[at:at+n]) != nil {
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
		part = chars.TrimBlanks(part)
		at := FindCommand(part)
		if at <= 0 || !chars.IsUpper(part[at]) {
			return nil
		}
		lines = append(append(append(lines, "\n# "...), chars.TrimBlanks(part[:at])...), '\n')
		lines = append(lines, part[at:]...)
	}
	return lines[1:]
}
