// Package narrow makes Charm's libraries measure lines and arrows as one cell, whatever
// RUNEWIDTH_EASTASIAN says. They read it as they load. Go starts packages in the order of their
// paths where imports allow, so this one must import nothing that they do not.
package narrow

import (
	"os"
	"strconv"
)

const variable = "RUNEWIDTH_EASTASIAN"

var terminalIsWide, _ = strconv.ParseBool(os.Getenv(variable))

func init() { _ = os.Unsetenv(variable) }

// TerminalIsWide reports whether the user said that such characters take two cells. Only the ASCII look then fits.
func TerminalIsWide() bool { return terminalIsWide }
