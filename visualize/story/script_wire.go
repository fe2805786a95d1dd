package story

// Script is the Lua that runs a command, which stands in the listing's place.
type Script struct {
	Lines []string // all, or those around the call
	First int      // the number of the first of them
	Total int
	Line  int    // the calling one, or 0
	Call  string // the command as the script sent it; empty once the script has ended
}
