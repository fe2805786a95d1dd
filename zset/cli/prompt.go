package cli

import (
	"bytes"
	"strconv"
	"strings"
)

// opening is a line with what came before its command taken off.
type opening struct {
	text     []byte
	prompted bool
	shell    bool   // it called redis-cli
	repeat   int    // redis-cli's -r
	database []byte // redis-cli's -n, or the path of its -u
}

// isPlain says, quickly, that a line starts with a bare word that no prompt or mark starts with.
func isPlain(text []byte) bool {
	n := span(text, isLetter)
	switch string(text[:n]) {
	case "", "redis", "valkey", "not", "sudo":
		return false
	}
	return n == len(text) || text[n] == ' '
}

func open(text []byte) opening {
	o := opening{text: text, repeat: 1}
	if isPlain(text) {
		return o
	}
	o.text, o.prompted = cutPrompt(text)
	o.text, _ = cutAny(o.text, "sudo ")
	program, rest := cutWord(o.text)
	program = program[bytes.LastIndexAny(program, `/\`)+1:]
	if isAny(program, "redis-cli", "redis-cli.exe", "valkey-cli") && !isComment(o.text) && !hasPrefix(o.text, `"`) {
		o.shell, o.text = true, rest
		o.skipOptions()
	}
	return o
}

// cutPrompt takes off redis-cli's prompt, such as "localhost:6379[2](TX)>", or a shell's.
func cutPrompt(text []byte) (rest []byte, found bool) {
	host, _ := cutAny(text, "redis ", "valkey ", "not ")
	n := span(host, func(b byte) bool { return isLetter(b) || isDigit(b) || strings.IndexByte(`.:-_/\[]()`, b) >= 0 })
	rest, found = cutAny(host[n:], ">>>", ">", "＞")
	if rest = skipBlanks(rest); found && n == 0 && isSentence(rest) {
		return rest, false // Markdown's quotation mark
	}
	if found && !hasSuffix(host[:n], "-") && !hasPrefix(host, "//") {
		return rest, true
	}
	word, rest := cutWord(text)
	if isAny(word, "$", "%", "❯") {
		return rest, true
	}
	if end := bytes.IndexAny(text, "$#"); end > 0 && bytes.IndexByte(word, '@') > 0 && (isLetter(word[0]) || word[0] == '[') {
		return skipBlanks(text[end+1:]), true // ana@box:~$ or [root@box ~]#
	}
	return text, false
}

func (o *opening) skipOptions() {
	for hasPrefix(o.text, "-") {
		var option, value []byte
		option, o.text = cutWord(o.text)
		if isAny(option, "-h", "-p", "-s", "-a", "-u", "-n", "-r", "-i", "-t", "-d", "--user", "--pass", "--cacert", "--cert", "--key", "--sni") {
			value, o.text = cutWord(o.text)
		}
		if count, err := strconv.Atoi(string(value)); string(option) == "-r" && err == nil && 0 < count && count <= MaxRepeat {
			o.repeat = count
		}
		switch value = bytes.Trim(value, `"'`); string(option) {
		case "-n":
			o.database = value
		case "-u":
			_, address, _ := bytes.Cut(value, []byte("://"))
			_, o.database, _ = bytes.Cut(address[bytes.LastIndexByte(address, '@')+1:], []byte("/"))
		}
	}
}
