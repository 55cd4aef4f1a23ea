package sliderui

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"boardwalk/model/internal/command"
	"boardwalk/model/internal/program"
	"boardwalk/solver/slider"
	"boardwalk/solver/text"
)

// askProgram gives the program every board at once, and reads its answers when it has ended.
// So it does not matter when the program flushes.
func (a *auditCommand) askProgram(goal slider.Board) (*slider.Values, error) {
	ctx, release := program.Interruptible(a.Ctx)
	defer release()
	census := slider.TakeCensus(ctx, goal)
	boards := boardLines(census)
	asked := program.Command{Args: a.program, Stdin: strings.Join(boards, ""), Timeout: a.timeout}
	result, err := program.Run(ctx, asked)
	if ctx.Err() != nil {
		return nil, command.Failure(errors.New("the program was stopped, so h was not tested"))
	}
	if err != nil {
		return nil, err
	}
	output, err := text.Decode(result.Output)
	if err != nil {
		output = string(result.Output) // its numbers may be sound, whatever its prompts are written in
	}
	read := readAnswers(output, len(boards))
	ending := a.ending(result)
	if len(read.values) != len(boards) || result.Ending == program.TooMuchOutput {
		return nil, command.Failure(errors.New(ending + read.fault(boards, result.Ending) + errorsEnd(result)))
	}
	if note := read.note(); note != "" {
		a.Note("boardwalk: warning: " + note)
	}
	if result.Ending != program.Finished {
		const advice = "It had answered every board; make it stop when its input ends."
		a.Note("boardwalk: warning: " + ending + advice + errorsEnd(result))
	}
	return census.Values(read.values), nil
}

// boardLines writes each board as "4 1 3 7 2 6 5 8 0" and a line break.
func boardLines(census slider.Census) (lines []string) {
	var line []byte
	for board := range census.Boards() {
		line = line[:0]
		for cell := range board.Cells() {
			line = append(line, digitOf(board, cell), ' ')
		}
		line[len(line)-1] = '\n'
		lines = append(lines, string(line))
	}
	return lines
}

// digitOf is for a small board, whose tiles have one digit each.
func digitOf(board slider.Board, cell int) byte { return '0' + byte(board.Tile(cell)) }

// ending is the first line of a complaint.
func (a *auditCommand) ending(result program.Result) string {
	switch result.Ending {
	case program.Crashed:
		return fmt.Sprintf("the program crashed (%s).\n", result.Status)
	case program.TimedOut:
		return fmt.Sprintf("the program was ended after %s; --timeout gives it longer.\n", a.timeout)
	case program.TooMuchOutput:
		return fmt.Sprintf("the program was ended after it had printed %s.\n", text.Bytes(program.OutputLimit))
	}
	return "the program did not print one number for each board.\n"
}

func errorsEnd(result program.Result) string {
	const mostLines, mostRunes = 6, 200
	lines := slices.Collect(strings.Lines(strings.TrimSpace(string(result.Errors))))
	if len(lines) == 0 {
		return ""
	}
	said := "\nIts error output ends:"
	for _, line := range lines[max(0, len(lines)-mostLines):] {
		said += fmt.Sprintf("\n  %.*s", mostRunes, text.Safe(strings.TrimRight(line, "\r\n")))
	}
	return said
}
