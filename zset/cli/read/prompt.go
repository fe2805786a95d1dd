package read

import (
	"bytes"
	"strconv"
	"strings"

	"zset-playground/zset/cli/chars"
)

// opening is a line with what came before its command taken off.
type opening struct {
	text     []byte
	prompted bool
	shell    bool   // it called redis-cli
	repeat   int    // redis-cli's -r
	database []byte // redis-cli's -n, or the path of its -u
}

func open(text []byte) opening {
	o := opening{text: text, repeat: 1}
	if chars.IsPlain(text) {
		return o
	}
	o.text, o.prompted = cutPrompt(text)
	o.text, _ = chars.CutAny(o.text, "sudo ")
	program, rest := chars.CutWord(o.text)
	program = program[bytes.LastIndexAny(program, `/\`)+1:]
	if chars.IsAny(program, "redis-cli", "redis-cli.exe", "valkey-cli") && !isComment(o.text) && !chars.HasPrefix(o.text, `"`) {
		o.shell, o.text = true, rest
		o.skipOptions()
	}
	return o
}

// cutPrompt takes off redis-cli's prompt, such as "localhost:6379[2](TX)>", or a shell's.
func cutPrompt(text []byte) (rest []byte, found bool) {
	host, _ := chars.CutAny(text, "redis ", "valkey ", "not ")
	n := chars.Span(host, func(b byte) bool {
		return chars.IsLetter(b) || chars.IsDigit(b) || strings.IndexByte(`.:-_/\[]()`, b) >= 0
	})
	rest, found = chars.CutAny(host[n:], ">>>", ">", "＞")
	if rest = chars.SkipBlanks(rest); found && n == 0 && isSentence(rest) {
		return rest, false // Markdown's quotation mark
	}
	if found && !chars.HasSuffix(host[:n], "-") && !chars.HasPrefix(host, "//") {
		return rest, true
	}
	word, rest := chars.CutWord(text)
	if chars.IsAny(word, "$", "%", "❯") {
		return rest, true
	}
	if end := bytes.IndexAny(text, "$#"); end > 0 && bytes.IndexByte(word, '@') > 0 && (chars.IsLetter(word[0]) || word[0] == '[') {
		return chars.SkipBlanks(text[end+1:]), true // ana@box:~$ or [root@box ~]#
	}
	return text, false
}

func (o *opening) skipOptions() {
	for chars.HasPrefix(o.text, "-") {
		var option, value []byte
		option, o.text = chars.CutWord(o.text)
		if chars.IsAny(option, "-h", "-p", "-s", "-a", "-u", "-n", "-r", "-i", "-t", "-d", "--user", "--pass", "--cacert", "--cert", "--key", "--sni") {
			value, o.text = chars.CutWord(o.text)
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
