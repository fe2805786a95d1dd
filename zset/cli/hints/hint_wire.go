package hints

// Hint follows a reply and never changes it.
type Hint struct {
	ID     HintID
	Values []string
	Fix    string // corrected text to offer, of one or more lines, or empty
	Quiet  bool   // the reply was right, but tends to surprise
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
	LostBreaks    HintID = "lostBreaks"
	Unprompted    HintID = "unprompted"
	RemarkDropped HintID = "remarkDropped"
	Arrow         HintID = "arrow"
	LookAlike     HintID = "lookAlike"
	Invisible     HintID = "invisible"
	ShellClock    HintID = "shellClock"
	Shell         HintID = "shell"
	ClockForm     HintID = "clockForm"
	Semicolon     HintID = "semicolon"
	Backslash     HintID = "backslash"
	Commas        HintID = "commas"
	CommentSpace  HintID = "commentSpace"
	Several       HintID = "several"
	Placeholder   HintID = "placeholder"
	Reply         HintID = "reply"
	Prose         HintID = "prose"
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
