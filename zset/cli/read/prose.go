package read

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"zset-playground/zset/ascii"
	"zset-playground/zset/cli/chars"
)

// This file tells the words of a sentence from data. Each list is short on purpose: a word in it can cost a
// learner a question. The Chinese words are all two characters long.
const (
	chineseVerbs = "删除 删掉 移除 清空 清除 添加 加入 插入 加一 自增 自减 返回 获取 得到 取出 弹出 查看 查询 读取 设置 修改 更新 计算 统计 判断 表示 命令 指令"
	// With a verb these make a statement, where a remark would have the verb alone.
	chineseModals   = "可以 用于 用来 就是 将会 就会 则会 会把 会将 之后 以后 的话"
	chineseWarnings = "不要 不能 不可 不应 禁止 切勿 请勿 千万 别用 避免 慎用 慎重 谨慎 危险 错误 警告 注意 小心 如果"
	chineseCompares = "不是 不同 等同 类似 相当 例如 比如 或者 使用 改用 区别 参见"
	englishWarnings = "NEVER NOT DON AVOID WARNING CAUTION DANGER DANGEROUS CAREFUL WRONG"
)

const pair = len("删除")

// hasAny says whether a text has one of a list's Chinese words.
func hasAny(text []byte, list string) bool {
	for i := 0; i+pair <= len(text); i++ {
		if chars.StartsHan(text[i]) && chars.StartsHan(text[i+pair/2]) && strings.Contains(list, string(text[i:i+pair])) {
			return true
		}
	}
	return false
}

func startsWithVerb(word []byte) bool { return len(word) >= pair && hasAny(word[:pair], chineseVerbs) }

func isEastAsianWord(word []byte) bool {
	return len(word) > 2 && chars.IsEastAsian(chars.FirstRune(word))
}

// explains finds Chinese that says what a command does.
func explains(text []byte) bool {
	return len(text) >= len("加一个") && (hasAny(text, chineseVerbs) || hasAny(text, chineseModals))
}

// hasWideMark finds the punctuation of Chinese, among a few other characters.
func hasWideMark(word []byte) bool {
	for _, b := range word {
		if b == "。"[0] || b == "，"[0] {
			return true
		}
	}
	return false
}

func hasPause(word []byte) bool {
	return hasWideMark(word) && (bytes.Contains(word, []byte("。")) || bytes.Contains(word, []byte("，")))
}

// isSubject finds the words that follow a command's name when a sentence is about the command.
func isSubject(word []byte) bool {
	return len(word) >= pair && chars.IsAny(word[:pair], "命令|指令|可以|用于|用来")
}

func endsChineseSentence(word []byte) bool {
	return len(word) > 2 && word[len(word)-1] >= utf8.RuneSelf && !chars.StartsHan(word[len(word)-3]) &&
		strings.ContainsRune("。，：；！？", chars.LastRune(word))
}

// warns finds words that tell the reader not to run what they stand beside.
func warns(text []byte) bool {
	for _, word := range strings.FieldsFunc(ascii.Upper(string(text)), func(r rune) bool { return r < 'A' || r > 'Z' }) {
		if chars.Among(englishWarnings, word) {
			return true
		}
	}
	return hasAny(text, chineseWarnings)
}

// compares finds a remark that leads up to a command, as in "same as".
func compares(text []byte) bool {
	words := bytes.Fields(text)
	if len(words) == 0 || warns(text) {
		return true
	}
	last := words[len(words)-1]
	return classOf(last) == joining || chars.IsAny(last, "unlike|like|vs|use|see|try|was|run|before|after") ||
		hasAny(last, chineseCompares)
}

type wordClass uint8

const (
	dataWord wordClass = iota
	joining            // the, of
	linking            // is, will
	doing              // deletes
)

func classOf(word []byte) wordClass {
	if len(word) < 2 || len(word) > len("increments") || word[0] < 'a' {
		return dataWord
	}
	switch string(word) {
	case "the", "an", "to", "of", "and", "or", "it", "its", "this", "that", "with", "from", "as", "than", "then", "when", "if", "you", "your", "we", "for", "in", "on", "not", "all", "every", "everything":
		return joining
	case "is", "are", "will", "would", "can", "should", "does", "has":
		return linking
	case "deletes", "removes", "returns", "adds", "gives", "clears", "wipes", "erases", "drops", "creates", "increments", "empties", "inserts", "destroys", "takes":
		return doing
	}
	return dataWord
}

func hasEnglish(words [][]byte) bool {
	for _, word := range words[:min(len(words), sentenceWindow)] {
		if classOf(word) != dataWord {
			return true
		}
	}
	return false
}

// sentence is where a line that starts as a command goes on as prose.
type sentence struct {
	word, offset int  // word is 0 if it does not
	ends         bool // it has a sentence's punctuation
	sure         bool // it makes a statement too, so it is neither data nor a remark
	inKey        bool // the command's name is its subject
	english      bool
}

// sentenceWindow is how many words tell a sentence.
const sentenceWindow = 12

// sentenceIn looks for words that follow a command with no mark before them. In a list any Chinese will do.
func sentenceIn(words [][]byte, required int, listed bool) sentence {
	if len(words) < 2 {
		return sentence{}
	}
	ends := endsChineseSentence(words[len(words)-1])
	for i := 1; i < len(words); i++ {
		word := words[i]
		if len(word) == 0 {
			continue
		}
		if classOf(word) != dataWord {
			if s := englishAt(words, i); s.word > 0 {
				return s
			}
		}
		if i > 1 && deletesKeys(words[0]) && goesOn(word) { // where a mistake costs most, a small word is enough
			if s := chineseAt(words, i, required, listed, ends); s.word > 0 {
				return s
			}
			return sentence{word: i}
		}
		if i > 1 && i+1 < required && !ends || ascii.Valid(word) {
			continue
		}
		if s := chineseAt(words, i, required, listed, ends); s.word > 0 && !isQuoted(word) {
			return s
		}
	}
	return sentence{}
}

func deletesKeys(name []byte) bool { return chars.Is(name, "del") || chars.Is(name, "unlink") }

// goesOn finds a word with which a sentence may go on, and a key would hardly start.
func goesOn(word []byte) bool {
	return classOf(word) != dataWord || isEastAsianWord(word) && strings.ContainsRune("即就将也后来能可是或和并再的", chars.FirstRune(word))
}

func chineseAt(words [][]byte, i, required int, listed, ends bool) sentence {
	word := words[i]
	s := sentence{word: i, offset: chars.ASCIISpan(word), ends: ends}
	if i == 1 {
		if s.inKey = isSubject(word) && (len(word) > len("命令列表") || ends || len(word) == len("命令")) || hasPause(word); s.inKey {
			return s
		}
	}
	glued := s.offset > 0
	if !glued && (i < required && !ends || i == 1 && required > 1 || !isEastAsianWord(word)) {
		return sentence{}
	}
	text := word[s.offset:]
	if i+1 < len(words) {
		text = chars.JoinWords(words[i:min(len(words), i+sentenceWindow)])[s.offset:]
	}
	s.ends = ends || hasPause(text)
	verb := len(text) > len("加一个") && explains(text) || !glued && startsWithVerb(text)
	_, will := chars.CutAny(text, "会|将|能|可|是")
	s.sure = verb && (s.ends || will || hasAny(text, chineseModals))
	afterChinese := i > 2 && isEastAsianWord(words[i-1])
	long := chars.Span(word, func(b byte) bool { return b >= utf8.RuneSelf }) > len("中华人民共和国")
	switch {
	case s.sure, listed && (!glued && !afterChinese || len(text) == len("。") && ends):
	case glued, afterChinese && !(len(word) > len("加一个") && explains(word)), !verb && !s.ends && !long && (len(text) <= pair || !hasAny(text, chineseWarnings)):
		return sentence{}
	}
	return s
}

func englishAt(words [][]byte, i int) sentence {
	s := sentence{word: i, english: true}
	last := words[len(words)-1]
	s.ends = len(last) > 1 && strings.IndexByte(".:!?", last[len(last)-1]) >= 0 && chars.IsLetter(last[len(last)-2])
	window := words[i:min(len(words), i+sentenceWindow)]
	states := false
	for j, word := range window[:len(window)-1] {
		if next := window[j+1]; len(next) == 0 || next[0] == '"' || next[0] == '\'' {
			return sentence{}
		} else if class := classOf(word); class == doing && !chars.IsDigit(next[0]) {
			states = true
		} else if class == linking || string(word) == "to" {
			states = states || classOf(append(bytes.Clone(next), 's')) == doing || class == linking && (s.ends || chars.IsAny(next, "used|dangerous"))
		}
	}
	if !states && !s.ends || isQuoted(words[i]) {
		return sentence{}
	}
	s.sure = states && (s.ends || len(window) > 2)
	s.inKey = i == 1 && (s.ends && len(window) > 2 || s.sure)
	return s
}

// isSentence judges words that do not start with a command.
func isSentence(words [][]byte) bool {
	return sentenceIn(append([][]byte{nil}, words...), 1, false).word > 0
}
