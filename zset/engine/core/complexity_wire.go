package core

// CostNote says what the letters of a complexity count. Each is its own English text, and the id of its translations.
type CostNote string

// The notes.
const (
	OfQueue              CostNote = "That of the queued commands"
	PerKey               CostNote = "per key"
	PerMember            CostNote = "per member"
	PerField             CostNote = "per field"
	PerElement           CostNote = "per element"
	PerPattern           CostNote = "per pattern"
	PerParameter         CostNote = "per parameter"
	PerMemberReturned    CostNote = "per member returned"
	PerFieldReturned     CostNote = "per field returned"
	PerElementReturned   CostNote = "per element returned"
	PerElementRemoved    CostNote = "per element removed"
	PerByteReturned      CostNote = "per byte returned"
	PerByteWritten       CostNote = "per byte written"
	PerScanCall          CostNote = "per call, O(N) for a full pass"
	ConstantAtEnds       CostNote = "and O(1) at either end"
	ForKKeys             CostNote = "for K keys"
	ForKeys              CostNote = "for N keys"
	ForMembers           CostNote = "for N members"
	ForElements          CostNote = "for N elements"
	ForCommands          CostNote = "for N commands"
	ForClients           CostNote = "for N clients"
	ForArguments         CostNote = "for N arguments"
	ForQueued            CostNote = "for N queued commands"
	ForKeysInDatabase    CostNote = "for N keys in the database"
	ForExpiringKeys      CostNote = "for N keys with a time to live"
	ForPopped            CostNote = "for M members popped"
	ForRange             CostNote = "for M members in the range"
	ForAllInputs         CostNote = "for N members in all inputs"
	ForInputsAndResult   CostNote = "for N members in all and M in the result"
	ForSmallestInput     CostNote = "for N members in the smallest of K inputs"
	ForSmallestAndResult CostNote = "for N members in the smallest of K inputs and M in the result"
	ForKeysAndPopped     CostNote = "for K keys and M members popped"
	ForKeysAndReturned   CostNote = "for K keys and M elements returned"
	ForDistance          CostNote = "for M elements at a distance of S from an end"
	ForCells             CostNote = "for M members in the cells around the area"
	ForStrings           CostNote = "for strings of N and M bytes"
)
