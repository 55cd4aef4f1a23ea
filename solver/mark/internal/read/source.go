package read

import (
	"slices"
	"strings"

	"boardwalk/solver/text"
)

var (
	// openingWords are those that a statement can start with, so that most lines are spared the pattern.
	openingWords = strings.Fields("include import from using package def func fn function public private static " +
		"int void class if elif while for else return raise throw echo puts print printf println cat")
	statement = text.Pattern(`^(#include\s*[<"]|import [\w.*]+(, \w+| as \w+)*;?$|import ["({]|from [\w.]+ import |` +
		`using (namespace )?[\w.]+;|package (main|[\w.]+;)$|(def|func|fn|function) \w+ ?\(|` +
		`(public|private|static|int|void) [\w<>\[\]* ]+\(.*\)\s*\{?$|(public )?class [A-Z]\w*(\(.*\))?(:| ?\{)$|` +
		`(if|elif|while|for)\b.*\{$|(if|elif|while) (not \w|.*(==|!=|\w\()).*:$|` +
		`for [\w, ]+ in ([\w.]+|.*\w\(.*):$|print(f|ln)?\(.*\);?$|cat\("|` +
		`else( ?\{|:)$|return\b.*;$|(return|echo|puts) ["']|(raise|throw|throw new) \w+\()`)
	printsText = text.Pattern(`(?i)\b((\w*print|write)(f|ln|line)?!?|console\.log|disp|puts)\(\s*f?["'\x60]|` +
		`\bcout\s*<<|\bputStrLn "|\(display "`)
)

// SourceLine returns the first line that is a statement of a program, or 0.
// Source code holds every message that its program can print, so nothing beside it is evidence.
func SourceLine(contents string) int {
	number := 0
	for text := range strings.Lines(contents) {
		number++
		text = strings.TrimSpace(text)
		opening := prefixOf(strings.TrimPrefix(text, "#"), isLowerCase)
		if slices.Contains(openingWords, opening) && statement().MatchString(text) {
			return number
		}
		if mayPrintText(text) && printsText().MatchString(text) {
			return number
		}
	}
	return 0
}

func isLowerCase(r rune) bool { return 'a' <= r && r <= 'z' }

func mayPrintText(text string) bool {
	return hasAny(text, []string{"rint", "rite", "log(", "disp", "put", "cout"})
}
