package sliderui

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"boardwalk/model/internal/cmdline"
	"boardwalk/model/internal/command"
	"boardwalk/model/internal/flags"
	"boardwalk/model/internal/program"
	"boardwalk/model/internal/userfile"
	"boardwalk/solver/search"
	"boardwalk/solver/slider"
	"boardwalk/solver/text"
	"boardwalk/views/plain"
)

// auditCommand is one run of boardwalk heuristic slider.
type auditCommand struct {
	*commands
	program []string // nil for a built-in heuristic, or one from a file
	save    string
	timeout time.Duration
}

const aboutAudit = `Test a heuristic on every board of the 8-puzzle: a built-in one by its name, or your own program.
The program reads one board on a line, as 4 1 3 7 2 6 5 8 0, and prints one number on a line:

  boardwalk heuristic slider --save mine.txt -- python3 h.py

It runs with your rights, and with no shell. This is no sandbox.`

func (c *commands) auditing() command.Auditing {
	a := &auditCommand{commands: c, timeout: time.Minute}
	var searchFlags []string
	for _, flag := range c.parser.Flags() {
		if !slices.Contains([]string{"goal", "size", "heuristic", valuesFlagName}, flag.Name) {
			searchFlags = append(searchFlags, flag.Name)
		}
	}
	own := []flags.Flag{
		flags.Text("save", "FILE", "keep the values, for --"+valuesFlagName, &a.save),
		flags.Parsed("timeout", "TIME", "how long the program has for all the boards (default 60s)",
			program.ParseTimeout, &a.timeout),
	}
	return command.Auditing{
		Task: command.Task{
			Run: a.run, Flags: own, Without: strings.Join(searchFlags, " "),
			Examples: []string{"manhattan", "linear-conflict --goal spiral --json"},
		},
		Choose: a.choose, Usage: "[flags] NAME | [flags] -- COMMAND...", About: aboutAudit,
	}
}

func (a *auditCommand) choose(words, afterDash []string) (err error) {
	const advice = "name a heuristic, as in boardwalk heuristic slider manhattan, " +
		"or give your program after --, as in boardwalk heuristic slider -- python3 h.py"
	given := len(words)
	if len(afterDash) > 0 {
		given++
	}
	if a.parser.valuesFile != "" {
		given++
	}
	for _, named := range a.parser.Field.Heuristics {
		if named != slider.Yours { // which is the file's
			given++
		}
	}
	switch {
	case given == 0:
		return errors.New("there is no h to test; " + advice)
	case given > 1:
		return errors.New("one h is tested at a time; " + advice)
	case len(afterDash) > 0:
		a.program = afterDash
	case len(words) > 0:
		a.parser.Problem.Heuristic, err = search.Pick("heuristic", words[0], slider.Heuristics)
	}
	if err != nil {
		return fmt.Errorf("%w; your own program goes after --", err)
	}
	return nil
}

func (a *auditCommand) run() error {
	problem := a.parser.Problem
	if !problem.Goal.Small() {
		return fmt.Errorf("h is tested on every board, which can be done up to 3x3, and not on %s", problem.Goal.Shape)
	}
	if err := problem.Heuristic.Suits(problem.Goal.Shape); err != nil {
		return err
	}
	if a.program != nil {
		values, err := a.askProgram(problem.Goal)
		if err != nil {
			return err
		}
		problem.Heuristic = slider.Yours
		problem.Values = values
	}
	values := problem.Tabulate()
	audit := values.Audit()
	a.Print(plain.SliderAudit(audit, values.Ranking(a.Ctx), a.JSON))
	if !audit.Sound() {
		a.Exit = command.ExitFailed
	}
	return a.saveValues(values)
}

func (a *auditCommand) saveValues(values *slider.Values) error {
	if a.save == "" {
		return nil
	}
	if err := userfile.Write(a.save, writeValues(values), userfile.Replace); err != nil {
		return command.Failure(fmt.Errorf("the values were not saved: %s: %w", text.Safe(a.save), err))
	}
	a.Note(fmt.Sprintf("The values are saved. To see them against the truth:\n"+
		"  boardwalk slider --%s %s --mode compare --truth",
		valuesFlagName, text.Safe(cmdline.Quote(a.save))))
	return nil
}
