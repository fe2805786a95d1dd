package visualize

// Phrase names a sentence in web/messages/*/narration.ts, which shows the values that it takes.
type Phrase string

// What an operation was asked.
const (
	SayAdd             Phrase = "add"
	SayIncrement       Phrase = "increment"
	SayAskScore        Phrase = "askScore"
	SayAskScorePacked  Phrase = "askScorePacked"
	SayAskRank         Phrase = "askRank"
	SayAskReverseRank  Phrase = "askReverseRank"
	SayRemove          Phrase = "remove"
	SayScan            Phrase = "scan"
	SayScanPacked      Phrase = "scanPacked"
	SayPick            Phrase = "pick"
	SayPopMin          Phrase = "popMin"
	SayPopMax          Phrase = "popMax"
	SayRanks           Phrase = "ranks"
	SayRanksReversed   Phrase = "ranksReversed"
	SayScores          Phrase = "scores"
	SayScoresReversed  Phrase = "scoresReversed"
	SayMembers         Phrase = "members"
	SayMembersReversed Phrase = "membersReversed"
	SayCountScores     Phrase = "countScores"
	SayCountMembers    Phrase = "countMembers"
	SayRemoveRanks     Phrase = "removeRanks"
	SayRemoveScores    Phrase = "removeScores"
	SayRemoveMembers   Phrase = "removeMembers"
)

// The dict.
const (
	SayHash        Phrase = "hash"
	SayBucket      Phrase = "bucket"
	SayChain       Phrase = "chain"
	SayDictHit     Phrase = "dictHit"
	SayDictMiss    Phrase = "dictMiss"
	SayDictEntry   Phrase = "dictEntry"
	SayDictRemoval Phrase = "dictRemoval"
	SayDictGrows   Phrase = "dictGrows"
	SayDictShrinks Phrase = "dictShrinks"
	SayRehash      Phrase = "rehash"
	SayRehashEmpty Phrase = "rehashEmpty"
	SayRehashDone  Phrase = "rehashDone"
	SayScanBucket  Phrase = "scanBucket"
	SayScanEmpty   Phrase = "scanEmpty"
	SayScanDone    Phrase = "scanDone"
	SayScanPaused  Phrase = "scanPaused"
	SayScoreIs     Phrase = "scoreIs"
)

// Searches.
const (
	SayStartRank          Phrase = "startRank"
	SayStartSearch        Phrase = "startSearch"
	SayStartBefore        Phrase = "startBefore"
	SayStartCounting      Phrase = "startCounting"
	SayStartOffset        Phrase = "startOffset"
	SayStartMin           Phrase = "startMin"
	SayStartMax           Phrase = "startMax"
	SayHop                Phrase = "hop"
	SayHopFound           Phrase = "hopFound"
	SayHopTie             Phrase = "hopTie"
	SayHopRank            Phrase = "hopRank"
	SayHopMin             Phrase = "hopMin"
	SayHopMax             Phrase = "hopMax"
	SayDrop               Phrase = "drop"
	SayDropSelf           Phrase = "dropSelf"
	SayDropTie            Phrase = "dropTie"
	SayDropRank           Phrase = "dropRank"
	SayDropMin            Phrase = "dropMin"
	SayDropMax            Phrase = "dropMax"
	SayDropNull           Phrase = "dropNull"
	SayFoundMin           Phrase = "foundMin"
	SayFoundMax           Phrase = "foundMax"
	SayStartClimb         Phrase = "startClimb"
	SayClimb              Phrase = "climb"
	SayClimbEnd           Phrase = "climbEnd"
	SayRank               Phrase = "rank"
	SayReverseRank        Phrase = "reverseRank"
	SayRankFromAfter      Phrase = "rankFromAfter"
	SayReverseRankIsAfter Phrase = "reverseRankIsAfter"
	SayRankIsPassed       Phrase = "rankIsPassed"
	SayReverseRankPacked  Phrase = "reverseRankPacked"
	SayPicked             Phrase = "picked"
)

// Writes to the skiplist.
const (
	SayGrow          Phrase = "grow"
	SayStopGrowing   Phrase = "stopGrowing"
	SayPinnedHeight  Phrase = "pinnedHeight"
	SayKeepHeight    Phrase = "keepHeight"
	SayNewLevel      Phrase = "newLevel"
	SayLinkOut       Phrase = "linkOut"
	SayLinkIn        Phrase = "linkIn"
	SayRaiseSpans    Phrase = "raiseSpans"
	SayBackward      Phrase = "backward"
	SayNewTail       Phrase = "newTail"
	SayInserted      Phrase = "inserted"
	SayUnlink        Phrase = "unlink"
	SayMerge         Phrase = "merge"
	SayLowerSpans    Phrase = "lowerSpans"
	SayBackwardSkips Phrase = "backwardSkips"
	SayTailBack      Phrase = "tailBack"
	SayNewFirst      Phrase = "newFirst"
	SayNoTail        Phrase = "noTail"
	SayDropLevels    Phrase = "dropLevels"
	SaySum           Phrase = "sum"
	SayInPlace       Phrase = "inPlace"
	SayMustMove      Phrase = "mustMove"
	SayMovedTo       Phrase = "movedTo"
	SaySameScore     Phrase = "sameScore"
	SayRefusedNX     Phrase = "refusedNX"
	SayRefusedXX     Phrase = "refusedXX"
	SayRefusedGT     Phrase = "refusedGT"
	SayRefusedLT     Phrase = "refusedLT"
	SayNotANumber    Phrase = "notANumber"
)

// Ranges.
const (
	SayTakeFirst      Phrase = "takeFirst"
	SayTake           Phrase = "take"
	SayTakeBackward   Phrase = "takeBackward"
	SayTakePair       Phrase = "takePair"
	SayTakeMany       Phrase = "takeMany"
	SayInRange        Phrase = "inRange"
	SayPastBound      Phrase = "pastBound"
	SayLimitReached   Phrase = "limitReached"
	SayStopReached    Phrase = "stopReached"
	SayEndReached     Phrase = "endReached"
	SayNothingInRange Phrase = "nothingInRange"
	SayCounted        Phrase = "counted"
	SayCountedPairs   Phrase = "countedPairs"
	SayRunToRemove    Phrase = "runToRemove"
	SayCleared        Phrase = "cleared"
	SayRemoved        Phrase = "removed"
	SayNeverBack      Phrase = "neverBack"
)

// The listpack.
const (
	SayReadOther   Phrase = "readOther"
	SayReadLower   Phrase = "readLower"
	SayReadTie     Phrase = "readTie"
	SayReadHigher  Phrase = "readHigher"
	SayReadSkip    Phrase = "readSkip"
	SayReadOutside Phrase = "readOutside"
	SayReadMany    Phrase = "readMany"
	SayReadFound   Phrase = "readFound"
	SayReadMissing Phrase = "readMissing"
	SayReadNothing Phrase = "readNothing"
	SayMakeRoom    Phrase = "makeRoom"
	SayWritePair   Phrase = "writePair"
	SayAppendPair  Phrase = "appendPair"
	SayCut         Phrase = "cut"
	SayCutToMove   Phrase = "cutToMove"
	SayCloseGap    Phrase = "closeGap"
)

// Conversion.
const (
	SayTooManyEntries Phrase = "tooManyEntries"
	SayMemberTooLong  Phrase = "memberTooLong"
	SayTooManyPairs   Phrase = "tooManyPairs"
	SayBornEntries    Phrase = "bornEntries"
	SayBornLong       Phrase = "bornLong"
	SayBornPairs      Phrase = "bornPairs"
	SayEmptyList      Phrase = "emptyList"
	SayMovePair       Phrase = "movePair"
	SayMoveMany       Phrase = "moveMany"
	SayConverted      Phrase = "converted"
)

// Set algebra.
const (
	SayUnion           Phrase = "union"
	SayInter           Phrase = "inter"
	SayDiff            Phrase = "diff"
	SayFirstSeen       Phrase = "firstSeen"
	SayMergeScore      Phrase = "mergeScore"
	SayCandidate       Phrase = "candidate"
	SayAlsoThere       Phrase = "alsoThere"
	SayAbsentFromOther Phrase = "absentFromOther"
	SayFoundInOther    Phrase = "foundInOther"
	SayStaysInDiff     Phrase = "staysInDiff"
	SayCombined        Phrase = "combined"
	SayCountedCommon   Phrase = "countedCommon"
	SayStored          Phrase = "stored"
	SayStoredPacked    Phrase = "storedPacked"
)

// At rest.
const (
	SayRest            Phrase = "rest"
	SayRestPacked      Phrase = "restPacked"
	SayRestMember      Phrase = "restMember"
	SayRestMissing     Phrase = "restMissing"
	SayLength          Phrase = "length"
	SayLengthPacked    Phrase = "lengthPacked"
	SaySkipped         Phrase = "skipped"
	SaySkippedCommands Phrase = "skippedCommands"
	SayFailed          Phrase = "failed"
)

// Other keys.
const (
	SayValue        Phrase = "value"
	SayValueBefore  Phrase = "valueBefore"
	SayValueChanged Phrase = "valueChanged"
	SayKeyCreated   Phrase = "keyCreated"
	SayKeyDeleted   Phrase = "keyDeleted"
	SayEmptied      Phrase = "emptied"
	SayNoKey        Phrase = "noKey"
	SayExpires      Phrase = "expires"
	SayPersists     Phrase = "persists"
)
