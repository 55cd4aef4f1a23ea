package routeui

import (
	"boardwalk/model/internal/command"
	"boardwalk/model/internal/place"
	"boardwalk/solver/mark"
)

func (c *commands) marking() command.Marking {
	return command.Marking{
		Marker: c.marker, Show: c.show, TakesFile: true, Example: "romania answer.txt --algorithm astar",
	}
}

func (c *commands) marker() (marker mark.Marker, err error) {
	p := c.parser
	err = c.withMap(func() error {
		marker = mark.Route(c.Ctx, p.Problem, p.namedSearch())
		return nil
	})()
	return marker, err
}

// show takes the part from the parser, since a file's map was read after the place.
func (c *commands) show(_ mark.Spot, at place.Place) (place.Place, bool) {
	at.Part = c.parser.part
	return at, true
}
