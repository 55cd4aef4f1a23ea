package routeui

import (
	"context"
	"encoding/csv"
	"fmt"
	"strings"

	"boardwalk/model/internal/flags"
	"boardwalk/model/internal/place"
	"boardwalk/solver/statespace"
	"boardwalk/solver/text"
)

// movesSeparator stands between the names after --moves, which are quoted as in a spreadsheet's row.
const movesSeparator = '/'

func (p *parser) ScreenFlags() []flags.Flag {
	cursor := flags.Text("cursor", "NODE", "in Play, the node or square under the cursor", &p.cursorAt)
	cursor.Write = func() string {
		if p.cursor == nil {
			return ""
		}
		return p.Map.Name(*p.cursor)
	}
	return append(p.reader.GameFlags("the nodes that were taken, as in S/B/A", &p.moves, p.writeMoves),
		cursor.Hidden(),
		place.LogFlag(&p.log.file),
		p.reader.VersusFlag("bfs or astar:zero"),
		flags.Switch("explain-h", "in Solve, show whether h is admissible and consistent", &p.explainH),
		flags.Switch("unsolved", "in Solve, show only the problem, as an exam sets it", &p.unsolved))
}

func (p *parser) writeMoves() string {
	if len(p.picks) == 0 {
		return ""
	}
	names := make([]string, len(p.picks))
	for i, pick := range p.picks {
		names[i] = p.Map.Name(pick)
	}
	var line strings.Builder
	writer := csv.NewWriter(&line)
	writer.Comma = movesSeparator
	_ = writer.WriteAll([][]string{names}) // a Builder cannot fail
	return strings.TrimSuffix(line.String(), "\n")
}

func (p *parser) ReadScreen() error {
	if versus := p.reader.Place.Tree.Versus; versus != "" {
		if _, _, err := parseSearch(versus, p.Problem); err != nil {
			return fmt.Errorf("--versus: %w", err)
		}
	}
	if p.cursorAt != "" {
		cursor, err := p.Map.Find(p.cursorAt)
		if err != nil {
			return fmt.Errorf("--cursor: %w", err)
		}
		p.cursor = &cursor
	}
	if err := p.readMoves(); err != nil {
		return fmt.Errorf("--moves: %w", err)
	}
	return p.readLog()
}

func (p *parser) readMoves() error {
	if p.moves == "" {
		return nil
	}
	reader := csv.NewReader(strings.NewReader(p.moves))
	reader.Comma = movesSeparator
	reader.TrimLeadingSpace = true
	names, err := reader.Read()
	if err != nil {
		return fmt.Errorf("%s is not a list of nodes; give them in order, as in S/B/A", text.Quote(p.moves))
	}
	for _, name := range names {
		pick, err := p.Map.Find(name)
		if err != nil {
			return err
		}
		p.picks = append(p.picks, pick)
	}
	taken := len(p.play(context.Background(), &statespace.Dictation{States: p.picks}).Verdicts)
	if taken < len(p.picks) {
		const advice = "the first is the start, and each later one a neighbour of an earlier one"
		return fmt.Errorf("%s, number %d, is not waiting by then; %s", text.Quote(names[taken]), taken+1, advice)
	}
	return nil
}
