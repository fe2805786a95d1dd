package cli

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
	HintNotText       HintID = "notText"
	HintUnclosedQuote HintID = "unclosedQuote"
	HintInnerQuote    HintID = "innerQuote"
	HintGluedQuote    HintID = "gluedQuote"
	HintRepeatCount   HintID = "repeatCount"
	HintLostBreaks    HintID = "lostBreaks"
	HintUnprompted    HintID = "unprompted"
	HintRemarkDropped HintID = "remarkDropped"
	HintArrow         HintID = "arrow"
	HintLookAlike     HintID = "lookAlike"
	HintInvisible     HintID = "invisible"
	HintShellClock    HintID = "shellClock"
	HintShell         HintID = "shell"
	HintClockForm     HintID = "clockForm"
	HintSemicolon     HintID = "semicolon"
	HintBackslash     HintID = "backslash"
	HintCommas        HintID = "commas"
	HintCommentSpace  HintID = "commentSpace"
	HintSeveral       HintID = "several"
	HintPlaceholder   HintID = "placeholder"
	HintReply         HintID = "reply"
	HintProse         HintID = "prose"
	HintOneArgument   HintID = "oneArgument"
)

// About the command's name.
const (
	HintNearCommand    HintID = "nearCommand"
	HintUnknownCommand HintID = "unknownCommand"
	HintOutside        HintID = "outside"
	HintConsoleOnly    HintID = "consoleOnly"
	HintDirectiveColon HintID = "directiveColon"
	HintSubcommands    HintID = "subcommands"
	HintOtherFamily    HintID = "otherFamily"
	HintWrongType      HintID = "wrongType"
	HintWrongTypeUse   HintID = "wrongTypeUse"
)

// About the arguments.
const (
	HintNearOption   HintID = "nearOption"
	HintScoreFirst   HintID = "scoreFirst"
	HintOptionsFirst HintID = "optionsFirst"
	HintNeedsQuotes  HintID = "needsQuotes"
	HintDecimalComma HintID = "decimalComma"
	HintGrouping     HintID = "grouping"
	HintEitherComma  HintID = "eitherComma"
	HintInfinity     HintID = "infinity"
	HintNotNumber    HintID = "notNumber"
	HintNotInteger   HintID = "notInteger"
	HintScoreBound   HintID = "scoreBound"
	HintLexBound     HintID = "lexBound"
	HintByRank       HintID = "byRank"
	HintKeyCount     HintID = "keyCount"
	HintSyntax       HintID = "syntax"
)

// About right replies that surprise.
const (
	HintHighFirst     HintID = "highFirst"
	HintLowFirst      HintID = "lowFirst"
	HintRanksAreNot   HintID = "ranksAreNot"
	HintUnequalScores HintID = "unequalScores"
	HintInexact       HintID = "inexact"
	HintNoTowers      HintID = "noTowers"
	HintRounded       HintID = "rounded"
)
