package cli

import (
	"fmt"

	"boardwalk/model/internal/command"
	"boardwalk/model/internal/userfile"
	"boardwalk/solver/text"
)

func isStandardOutput(path string) bool { return path == "" || path == "-" }

// writeOutput saves what a command made in the file that --output names, or else prints it.
func (s *session) writeOutput(path, what, contents string) error {
	if isStandardOutput(path) {
		s.Print(contents)
		return nil
	}
	if err := userfile.Write(path, []byte(contents), userfile.Replace); err != nil {
		return command.Failure(fmt.Errorf("%s was not saved: %s: %w", what, text.Safe(path), err))
	}
	return nil
}
