package routeui

import (
	"context"
	"fmt"

	"boardwalk/model/internal/flags"
	"boardwalk/model/internal/place"
	"boardwalk/solver/statespace"
	"boardwalk/solver/text"
)

func (p *parser) ScreenFlags() []flags.Flag {
	cursor := flags.Text("cursor", "NODE", "in Play, the node or square under the cursor", &p.cursorAt)
	cursor.Write = func() string {
		if p.cursor == nil {
			return ""
		}
		return p.Map.Name(*p.cursor)
	}
	writeMoves := func() string { return p.Map.WriteList(p.picks) }
	return append(p.reader.GameFlags("the nodes that were taken, as in S/B/A", &p.moves, writeMoves),
		cursor.Hidden(),
		place.LogFlag(&p.log.file),
		p.reader.VersusFlag("bfs or astar:zero"),
		flags.Switch("explain-h", "in Solve, show whether h is admissible and consistent", &p.explainH),
		flags.Switch("unsolved", "in Solve, show only the problem, as an exam sets it", &p.unsolved))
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

func (p *parser) readMoves() (err error) {
	if p.moves == "" {
		return nil
	}
	if p.picks, err = p.Map.ReadList(p.moves); err != nil {
		return err
	}
	taken := len(p.play(context.Background(), &statespace.Dictation{States: p.picks}).Verdicts)
	if taken < len(p.picks) {
		const advice = "the first is the start, and each later one a neighbour of an earlier one"
		name := text.Quote(p.Map.Name(p.picks[taken]))
		return fmt.Errorf("%s, number %d, is not waiting by then; %s", name, taken+1, advice)
	}
	return nil
}
