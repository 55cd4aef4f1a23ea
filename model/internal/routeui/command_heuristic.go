package routeui

import (
	"errors"

	"boardwalk/model/internal/command"
	"boardwalk/solver/route"
	"boardwalk/solver/statespace"
	"boardwalk/views/plain"
)

func (c *commands) auditing() command.Auditing {
	return command.Auditing{Task: command.Task{
		Run: c.withMap(c.audit), Without: "algorithm weight depth-limit goal-test skip ties order",
		Examples: []string{romaniaName, "'S->A 2, A->G 3, h(S)=4, h(A)=3' --json"},
	}}
}

func (c *commands) audit() error {
	defer c.limitMemory()()
	p := c.parser.Problem
	if p.Heuristic != route.Zero && !p.Heuristic.Guesses(p.Map) {
		const advice = "give one for each node, as in 'S->G 4, h(S)=3', or give --heuristic"
		return errors.New("this graph has no h to test; " + advice)
	}
	audit := p.Audit(c.Ctx)
	if !audit.Done {
		return command.Failure(errors.New(audit.Verdict()))
	}
	var way []statespace.State
	if audit.Nearest != nil {
		from := startingAt{p.Space(), audit.Nearest.State}
		way = statespace.UniformCost.Solve(c.Ctx, statespace.Problem{Space: from, Memory: p.Memory}, nil).Path()
	}
	c.Print(plain.RouteAudit(p, audit, way, c.JSON))
	if !audit.Consistent() {
		c.Exit = command.ExitFailed
	}
	return nil
}

// startingAt is a map with another start.
type startingAt struct {
	statespace.Space
	start statespace.State
}

func (s startingAt) Start() statespace.State { return s.start }
