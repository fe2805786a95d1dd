package hints

// Hint follows a reply and never changes it.
type Hint struct {
	ID      HintID
	Values  []string
	Fix     string   // corrected text to offer, of one or more lines, or empty
	Choices []string // the readings of a held line, or the commands in one that was passed over
	Quiet   bool     // the reply was right, but tends to surprise
}

// HintID names a sentence of the hints catalogue.
type HintID string

// About the text.
const (
	NotText       HintID = "notText"
	UnclosedQuote HintID = "unclosedQuote"
	InnerQuote    HintID = "innerQuote"
	GluedQuote    HintID = "gluedQuote"
	RepeatCount   HintID = "repeatCount"
	LookAlike     HintID = "lookAlike"
	Invisible     HintID = "invisible"
	ShellClock    HintID = "shellClock"
	Shell         HintID = "shell"
	ClockForm     HintID = "clockForm"
	Semicolon     HintID = "semicolon"
	Backslash     HintID = "backslash"
	Commas        HintID = "commas"
	Several       HintID = "several"
	Placeholder   HintID = "placeholder"
	Reply         HintID = "reply"
	OneArgument   HintID = "oneArgument"
)

// About the command's name.
const (
	NearCommand    HintID = "nearCommand"
	UnknownCommand HintID = "unknownCommand"
	Outside        HintID = "outside"
	ConsoleOnly    HintID = "consoleOnly"
	DirectiveColon HintID = "directiveColon"
	Subcommands    HintID = "subcommands"
	OtherFamily    HintID = "otherFamily"
	WrongType      HintID = "wrongType"
	WrongTypeUse   HintID = "wrongTypeUse"
)

// About Lua.
const (
	BareLua        HintID = "bareLua"
	Functions      HintID = "functions"
	NoScript       HintID = "noScript"
	ScriptKeys     HintID = "scriptKeys"
	LuaStrings     HintID = "luaStrings"
	LuaLocal       HintID = "luaLocal"
	LuaNil         HintID = "luaNil"
	LuaFalse       HintID = "luaFalse"
	LuaNames       HintID = "luaNames"
	LuaOperators   HintID = "luaOperators"
	LuaPunctuation HintID = "luaPunctuation"
)

// About the arguments.
const (
	NearOption   HintID = "nearOption"
	ScoreFirst   HintID = "scoreFirst"
	OptionsFirst HintID = "optionsFirst"
	NeedsQuotes  HintID = "needsQuotes"
	DecimalComma HintID = "decimalComma"
	Grouping     HintID = "grouping"
	EitherComma  HintID = "eitherComma"
	Infinity     HintID = "infinity"
	NotNumber    HintID = "notNumber"
	NotInteger   HintID = "notInteger"
	ScoreBound   HintID = "scoreBound"
	LexBound     HintID = "lexBound"
	ByRank       HintID = "byRank"
	LimitOnRanks HintID = "limitOnRanks"
	KeyCount     HintID = "keyCount"
	Syntax       HintID = "syntax"
)

// About right replies that surprise.
const (
	HighFirst     HintID = "highFirst"
	LowFirst      HintID = "lowFirst"
	RanksAreNot   HintID = "ranksAreNot"
	UnequalScores HintID = "unequalScores"
	Inexact       HintID = "inexact"
	NoTowers      HintID = "noTowers"
	Rounded       HintID = "rounded"
)

// Why a line was passed over.
const (
	NothingRan       HintID = "nothingRan"
	PassedComment    HintID = "passedComment"
	PassedReply      HintID = "passedReply"
	PassedMarkup     HintID = "passedMarkup"
	PassedProse      HintID = "passedProse"
	PassedSyntax     HintID = "passedSyntax"
	PassedLua        HintID = "passedLua"
	PassedShell      HintID = "passedShell"
	PassedClientCode HintID = "passedClientCode"
	PassedUnknown    HintID = "passedUnknown"
	PassedByChoice   HintID = "passedByChoice"
)

// Why a line is held.
const (
	HeldRemark    HintID = "heldRemark"
	HeldSemicolon HintID = "heldSemicolon"
	HeldSeveral   HintID = "heldSeveral"
	HeldSentence  HintID = "heldSentence"
	HeldVariable  HintID = "heldVariable"
	HeldReply     HintID = "heldReply"
)
