// Package puzzle has the entry on which all that belongs to one puzzle hangs.
package puzzle

import (
	"boardwalk/model/internal/command"
	"boardwalk/model/internal/place"
	"boardwalk/model/internal/screen"
)

// Entry is a puzzle as the app and the command line see it, with its own types out of sight.
type Entry struct {
	place.About
	Screens screen.Table

	usual     func() place.Part
	statement func(place.Part) string
	parser    func(*place.Reader) place.Parser
	commands  func(*command.Session) (place.Parser, command.Tasks)
}

// New makes the entry of a puzzle from its usual input, its statement, its parser, its screens and its commands.
func New[Part place.Part, Parser place.Parser](
	usual func() Part,
	statement func(Part) string,
	newParser func(*place.Reader, Part) Parser,
	screens screen.Table,
	tasks func(*command.Session, Parser) command.Tasks,
) Entry {
	return Entry{
		About:     usual().About(),
		Screens:   screens,
		usual:     func() place.Part { return usual() },
		statement: func(p place.Part) string { return statement(place.PartOf[Part](place.Place{Part: p})) },
		parser:    func(r *place.Reader) place.Parser { return newParser(r, usual()) },
		commands: func(s *command.Session) (place.Parser, command.Tasks) {
			parser := newParser(s.Reader, usual())
			return parser, tasks(s, parser)
		},
	}
}

func (e Entry) String() string { return e.Name }

// Opening is the puzzle's first screen, on its usual input.
func (e Entry) Opening() place.Place { return place.Place{Part: e.usual(), Mode: place.Solve} }

// Statement says in one sentence what is to be done with an input. It should fit a window of 80 columns.
func (e Entry) Statement(input place.Part) string { return e.statement(input) }

// BlockTaker is false unless a deck may hold the puzzle's input in a block.
func (e Entry) BlockTaker() (place.BlockTaker, bool) {
	taker, takes := e.usual().(place.BlockTaker)
	return taker, takes
}

// Syntax lets a reader read the puzzle's places.
func (e Entry) Syntax(r *place.Reader) place.Syntax { return e.syntax(e.parser(r)) }

// Commands returns the puzzle's tasks in one run of the program, and the syntax that reads their input.
func (e Entry) Commands(s *command.Session) (place.Syntax, command.Tasks) {
	parser, tasks := e.commands(s)
	return e.syntax(parser), tasks
}

func (e Entry) syntax(parser place.Parser) place.Syntax {
	return place.Syntax{About: e.About, Modes: e.Screens.Modes(), Parser: parser}
}
