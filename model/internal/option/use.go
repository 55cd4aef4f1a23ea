package option

import (
	"fmt"
	"slices"

	"boardwalk/solver/search"
	"boardwalk/solver/text"
)

// Use says whether a run obeys a flag that only some searches have a use for.
type Use struct {
	Flag   string // which a table fills in
	Obeyed bool
	For    string // what the flag is for
}

// Warning is for a user who gave the flag to a run that does not obey it.
func (u Use) Warning() string {
	return fmt.Sprintf("--%s is ignored here; it is for %s", u.Flag, u.For)
}

// Among is the use of a flag that some rows of a table of searches obey.
func Among[A fmt.Stringer](running, table []A, obeys func(A) bool) Use {
	obeying := slices.DeleteFunc(slices.Clone(table), func(a A) bool { return !obeys(a) })
	return Use{
		Obeyed: slices.ContainsFunc(running, obeys),
		For:    "--algorithm " + text.List(search.Names(obeying), "or"),
	}
}

// Uses says which of the options a run obeys.
func (t Table[P, In, Run]) Uses(parser P, run Run) (uses []Use) {
	for _, row := range t.inMenuOrder() {
		if row.Use != nil {
			use := row.Use(run)
			use.Flag = row.Flag(parser).Name
			uses = append(uses, use)
		}
	}
	return uses
}
