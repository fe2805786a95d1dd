package read

import (
	"bytes"
	"strconv"
	"strings"

	"zset-playground/zset/ascii"
	"zset-playground/zset/cli/chars"
	"zset-playground/zset/cli/hints"
	"zset-playground/zset/cli/table"
)

// This file reads the lines that were written for a shell.

// cutShellPrompt knows "$", "ana@box:~$", "[root@box ~]#", "ana@mac ~ %", "bash-5.1$", "/data #" and "PS C:\redis>".
func cutShellPrompt(text []byte) (rest []byte, found bool) {
	word, rest := chars.CutWord(text)
	if chars.HasPrefix(word, "(") && chars.HasSuffix(word, ")") { // Python's environment
		text = rest
		word, rest = chars.CutWord(text)
	}
	if chars.IsAny(word, "$|%|❯|›|λ") {
		return rest, true
	}
	const longest = 120
	start, marks := text[:min(len(text), longest)], "$#%"
	_, path := chars.CutAny(word, "bash|sh-|zsh|~|/")
	if chars.IsAny(word, "PS") || len(word) > 2 && chars.HasPrefix(word[1:], `:\`) {
		marks = ">"
	} else if !path && (bytes.IndexByte(word, '@') <= 0 || !ascii.Valid(word)) {
		return nil, false
	}
	end := bytes.IndexAny(start, marks)
	if end < 0 || marks != ">" && bytes.Count(start[:end], []byte{' '}) > 2 {
		return nil, false
	}
	return text[end+1:], true
}

func isClient(word []byte) bool {
	return chars.IsAny(word[bytes.LastIndexAny(word, `/\`)+1:], "redis-cli|redis-cli.exe|valkey-cli") &&
		!chars.HasPrefix(word, `"`) && !chars.HasPrefix(word, "//") && word[0] != '#' && bytes.IndexByte(word, '>') < 0
}

// cutClient takes off redis-cli, its options, and a program that starts it, such as sudo or docker.
func (f *frame) cutClient() bool {
	text, root := chars.CutAny(f.text, "# ") // root's prompt, if a command follows
	word, rest := chars.CutWord(text)
	if chars.IsAny(word, "sudo|docker|docker-compose|podman|kubectl|➜") || chars.HasPrefix(word, "REDISCLI_AUTH=") {
		for len(rest) > 0 && !isClient(word) && string(word) != "|" && !chars.IsAny(word, "&&|xargs") {
			word, rest = chars.CutWord(rest)
		}
	}
	if f.shell || !isClient(word) {
		return false
	}
	called := *f
	called.text, called.shell, called.prompted = rest, true, true
	called.cutOptions()
	if root && len(called.text) > 0 && !table.StartsWithCommand(called.text) {
		return false
	}
	if *f = called; len(f.text) > 0 && (strings.IndexByte("<>|&;#", f.text[0]) >= 0 || chars.IsEastAsian(chars.FirstRune(f.text))) {
		f.text = nil
	}
	return true
}

func (f *frame) cutOptions() {
	for chars.HasPrefix(f.text, "-") {
		var option, value []byte
		option, f.text = chars.CutWord(f.text)
		if chars.IsAny(option, "-h|-p|-s|-a|-u|-n|-r|-i|-t|-d|--user|--pass|--cacert|--cert|--key|--sni") {
			value, f.text = chars.CutWord(f.text)
		}
		switch value = bytes.Trim(value, `"'`); string(option) {
		case "-r":
			if count, err := strconv.Atoi(string(value)); err == nil && 0 < count && count <= MaxRepeat {
				f.repeat = count
			}
		case "-n":
			f.database = value
		case "-u":
			_, address, _ := bytes.Cut(value, []byte("://"))
			_, f.database, _ = bytes.Cut(address[bytes.LastIndexByte(address, '@')+1:], []byte("/"))
		case "-x", "--scan", "--eval", "--cluster", "--pipe", "--rdb": // what follows is not a whole command
			f.reason = hints.PassedShell
		}
	}
}

// isShellScript says whether the text calls redis-cli with no prompt, so that # is not one.
func (r *Reader) isShellScript() bool {
	if r.shellScript == nil {
		found := chars.HasPrefix(chars.SkipBlanks(r.text), "redis-cli ") || bytes.Contains(r.text, []byte("\nredis-cli "))
		r.shellScript = &found
	}
	return *r.shellScript
}

// cutShell leaves what redis-cli would have been given. A command after && or ; comes next.
func (r *Reader) cutShell(f *frame) {
	if !f.shell && (!f.terminal || table.StartsWithCommand(f.text)) {
		return
	}
	c := readShell(f.text)
	if f.text, f.variable = c.words, c.variable; len(c.next) > 0 {
		r.lines.insert([]piece{{text: c.next, terminal: true}})
	}
}

// shellCommand is what a shell makes of a line.
type shellCommand struct {
	words    []byte // up to the first operator or comment
	next     []byte // the command after && or ;
	variable []byte // the first thing that it would have filled in
}

func readShell(text []byte) (c shellCommand) {
	c.words = text
	var quote byte
	depth, ended := 0, false
	for i := 0; i < len(text); i++ {
		b, spaced := text[i], i > 0 && text[i-1] == ' '
		switch {
		case b == '\\' && quote != '\'':
			i++
		case b == quote:
			quote = 0
		case quote == 0 && (b == '"' || b == '\''):
			quote = b
		case quote != '\'' && (b == '`' || b == '$' && i+1 < len(text) && (chars.IsLetter(text[i+1]) || strings.IndexByte("{(_", text[i+1]) >= 0)):
			if c.variable == nil && !ended {
				c.variable, _ = chars.CutWord(text[i:])
				c.variable = bytes.TrimRight(c.variable, `"`)
			}
			if b == '$' && text[i+1] == '(' {
				depth++
			}
		case b == ')' && depth > 0:
			depth--
		case quote != 0 || depth > 0:
		case b == '<' && clockSize(text[i:]) > 0:
			i += clockSize(text[i:]) - 1
		case b == '>' && i > 0 && (text[i-1] == '-' || text[i-1] == '='): // an arrow before a remark
		case strings.IndexByte("<>|&;", b) >= 0 || b == '#' && spaced:
			if !ended {
				if c.words, ended = text[:i], true; b == '>' && (chars.HasSuffix(c.words, " 1") || chars.HasSuffix(c.words, " 2")) {
					c.words = text[:i-1]
				}
				c.words = chars.TrimBlanks(c.words)
			}
			if next, found := chars.CutAny(text[i:], "&&|;"); found || b == '#' {
				if found {
					c.next = chars.TrimBlanks(next)
				}
				return c
			}
		}
	}
	return c
}
