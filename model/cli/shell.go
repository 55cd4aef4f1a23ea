package cli

import (
	"os"
	"runtime"
	"strings"

	"boardwalk/model/internal/cmdline"
	"boardwalk/solver/text"
)

// inGitBash is also true of the other MSYS2 shells.
func inGitBash() bool { return os.Getenv("MSYSTEM") != "" }

// shellWords writes arguments as they are typed in this system's shell.
func shellWords(words []string) string {
	quote := cmdline.Quote
	if runtime.GOOS == "windows" && !inGitBash() {
		quote = quoteWindows
	}
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = quote(word)
	}
	return strings.Join(quoted, " ")
}

var (
	safeInWindows = text.Pattern(`^[\w./:+-]+$`) // a comma makes a list in PowerShell
	// activeInDoubleQuotes matches what PowerShell or cmd.exe would change there.
	activeInDoubleQuotes = text.Pattern("[\"“”„$`%]|\\\\$")
	singleQuote          = text.Pattern(`['‘’‚‛]`)
)

// quoteWindows suits both PowerShell and cmd.exe where one form can, and otherwise PowerShell.
func quoteWindows(word string) string {
	switch {
	case safeInWindows().MatchString(word):
		return word
	case !activeInDoubleQuotes().MatchString(word):
		return `"` + word + `"`
	}
	return "'" + singleQuote().ReplaceAllString(word, "$0$0") + "'"
}
