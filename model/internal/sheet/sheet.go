// Package sheet describes a worksheet once, and writes it as Markdown, HTML or LaTeX. It knows no puzzle.
// Every string of a description is plain text, which each writer escapes.
package sheet

import (
	"context"
	"fmt"
	"hash/fnv"
	"slices"
	"strconv"
	"strings"

	"boardwalk/solver/search"
	"boardwalk/views"
)

// Sheet is some exercises, with their answers if it is a key.
type Sheet struct {
	Title     string
	Seed      uint64
	Command   string // makes the sheet again; only the key prints it, since it leads to the answers
	IsKey     bool
	Exercises []Exercise
}

// Exercise is about ten minutes of work, and fits one page.
type Exercise struct {
	Title string
	Task  string
	Rules []string // all that the answer depends on
	Parts []Part

	Working  []string  // how the answer comes about
	Commands []Command // that show the answer in the app
}

// Part is some pictures and the room for an answer. Any field may be empty.
type Part struct {
	Pictures []Picture // side by side
	Beside   bool      // on paper, the table and the blanks stand beside the pictures and not under them
	Table    Table
	Blanks   []Blank
	OnlyKey  bool // the whole part is an answer
}

// Picture is what is given, or an empty board to draw on.
type Picture struct {
	Drawing
	Solved *Drawing // takes its place in the key
}

// Drawing is a picture for paper, and the text or the table that stands in for it in Markdown.
type Drawing struct {
	Caption string
	Figure  func() views.Figure
	Text    string
	Table   Table
}

// Table is to be filled in.
type Table struct {
	Columns []Column
	Rows    [][]string
	// Examples is how many of the first rows the sheet shows whole.
	Examples int
	// Room is how many rows the sheet has, where their true number would give an answer away.
	Room int
}

// Column is a column of a Table.
type Column struct {
	Head  string
	Share int // of the table's width
	Given bool
}

// Blank is a line to write one short answer on.
type Blank struct{ Label, Answer string }

// Command opens the app on an answer.
type Command struct{ Shows, Line string }

// Pieces cuts the line where print may break it: after a comma and a space, which only quotes hold.
// The command then works when it is pasted from a PDF.
func (c Command) Pieces() []string {
	pieces := strings.SplitAfter(c.Line, ", ")
	for i, piece := range pieces {
		pieces[i] = strings.TrimSpace(piece)
	}
	return pieces
}

// Topic is a value of --topic.
type Topic struct {
	Name, Title string
	makers      []Maker
}

// Maker sets a fresh exercise of one kind.
type Maker func(context.Context, *search.Random) Exercise

// NewTopic makes a topic that sets one exercise of each kind.
func NewTopic(name, title string, makers ...Maker) Topic { return Topic{name, title, makers} }

func (t Topic) String() string { return t.Name }

// Exercises depends on the topic and the seed alone, so they are the same beside any other topics.
func (t Topic) Exercises(ctx context.Context, seed uint64) []Exercise {
	name := fnv.New64a() // so that two topics do not set the same input
	name.Write([]byte(t.Name))
	random := search.NewRandom(seed ^ name.Sum64())
	ctx = context.WithoutCancel(ctx) // the searches are tiny, and one that was cut short would have no answer
	var exercises []Exercise
	for _, makeOne := range t.makers {
		exercises = append(exercises, makeOne(ctx, random))
	}
	return exercises
}

// page is what a writer may print. A sheet's answers are taken out here, so no writer can let one slip.
func (s Sheet) page() Sheet {
	s.Exercises = slices.Clone(s.Exercises)
	for i, exercise := range s.Exercises {
		if s.IsKey {
			s.Exercises[i] = exercise.solved()
		} else {
			s.Exercises[i] = exercise.unsolved()
		}
	}
	return s
}

func (e Exercise) solved() Exercise {
	e.Parts = slices.Clone(e.Parts)
	for i, part := range e.Parts {
		e.Parts[i].Pictures = nil
		for _, picture := range part.Pictures {
			if picture.Solved != nil {
				picture.Drawing = *picture.Solved
			}
			e.Parts[i].Pictures = append(e.Parts[i].Pictures, picture)
		}
	}
	return e
}

func (e Exercise) unsolved() Exercise {
	unsolved := Exercise{Title: e.Title, Task: e.Task, Rules: e.Rules}
	for _, part := range e.Parts {
		if part.OnlyKey {
			continue
		}
		part.Table = part.Table.unsolved()
		part.Blanks = slices.Clone(part.Blanks)
		for i := range part.Blanks {
			part.Blanks[i].Answer = ""
		}
		unsolved.Parts = append(unsolved.Parts, part)
	}
	return unsolved
}

func (t Table) unsolved() Table {
	solved := t.Rows
	if solved == nil {
		return t
	}
	t.Rows = make([][]string, max(len(solved), t.Room))
	for r := range t.Rows {
		t.Rows[r] = make([]string, len(t.Columns))
		for c, column := range t.Columns {
			if r < len(solved) && (r < t.Examples || column.Given) {
				t.Rows[r][c] = solved[r][c]
			}
		}
	}
	return t
}

// IsAnswer reports whether a cell is for the student to fill in.
func (t Table) IsAnswer(row, column int) bool { return row >= t.Examples && !t.Columns[column].Given }

// Percent is a column's share of the table's width.
func (t Table) Percent(column int) float64 {
	total := 0
	for _, each := range t.Columns {
		total += each.Share
	}
	return float64(1000*t.Columns[column].Share/total) / 10
}

// Heading is the sheet's first line.
func (s Sheet) Heading() string {
	if s.IsKey {
		return s.Title + " (key)"
	}
	return s.Title
}

// YesNo is the answer to a question that has only those two.
func YesNo(yes bool) string {
	if yes {
		return "yes"
	}
	return "no"
}

// List is an answer that has several items, or none.
func List[T any](items []T) string {
	if len(items) == 0 {
		return "none"
	}
	return strings.Join(Cells(items), ", ")
}

// Cells writes each item as a cell of a table.
func Cells[T any](items []T) []string {
	cells := make([]string, len(items))
	for i, item := range items {
		cells[i] = fmt.Sprint(item)
	}
	return cells
}

// Numbered is a table with one answer in each row, beside the row's number.
func Numbered(counted, asked string, answers []string) Table {
	table := Table{Columns: []Column{{Head: counted, Share: 1, Given: true}, {Head: asked, Share: 6}}}
	for i, answer := range answers {
		table.Rows = append(table.Rows, []string{strconv.Itoa(i + 1), answer})
	}
	return table
}
