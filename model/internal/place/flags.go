package place

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"boardwalk/model/internal/flags"
	"boardwalk/model/internal/player"
	"boardwalk/solver/search"
	"boardwalk/solver/text"
)

// AppFlags lists the flags that say which of a puzzle's screens to open, and how.
func (r *Reader) AppFlags(puzzle Syntax) []flags.Flag {
	p := &r.Place
	mode := flags.Table("mode", "the mode to open", EveryMode(), func(m Mode) { p.Mode = m })
	mode.Choices = search.Names(puzzle.Modes) // any other is refused later, with the puzzle's name
	at := flags.Number("at", "K", "open on solution, move or step K", 0, search.End, func(n int64) { p.At = n })
	speed := flags.Table("speed", "steps a second", player.Speeds(), func(s player.Speed) { p.Speed = &s })
	speed.Write = func() string { return flags.IfSet(p.Speed) }
	position := []flags.Flag{
		mode.WrittenBy(func() string { return flags.Unless(p.Mode, Solve) }),
		at.WrittenBy(func() string { return flags.Unless(p.At, 0) }),
		speed,
		r.showFlag(),
		flags.Text("fault", "TEXT", "state a fault under the picture, until the first key", &p.Fault).
			WrittenBy(func() string { return p.Fault }),
	}
	return slices.Concat(position, puzzle.ScreenFlags(), r.treeFlags(), r.predictFlags(), r.LookFlags())
}

// LookFlags lists the flags that say how any screen is drawn.
func (r *Reader) LookFlags() []flags.Flag {
	p := &r.Place
	return []flags.Flag{
		flags.Switch("projector", "open in the projector view", &p.Projector),
		flags.Word("theme", "the terminal's background", &p.Theme, "auto", "dark", "light"),
		flags.Switch("ascii", "draw with ASCII characters only", &p.Look.ASCII),
		flags.Switch("no-mouse", "leave the mouse to the terminal, so that it selects text", &p.NoMouse),
		flags.Switch("no-motion", "show each step at once, with no sliding or turning", &p.NoMotion),
	}
}

// GameFlags lists the flags of Play mode, given how the puzzle describes and writes its moves.
func (r *Reader) GameFlags(usage string, moves *string, writeMoves func() string) []flags.Flag {
	return []flags.Flag{
		flags.Text("moves", "MOVES", "in Play, "+usage, moves).WrittenBy(writeMoves),
		flags.Switch("hint", "in Play, show the hint", &r.Place.Game.Hint),
		flags.Switch("helped", "in Play, the app made some of the moves", &r.Place.Game.Helped).Hidden(),
	}
}

// SeedFlag is the flag that every command has. It is written only where the screen depends on it.
func (r *Reader) SeedFlag() flags.Flag {
	p := &r.Place
	f := flags.Number("seed", "S", "fix everything random", 0, math.MaxInt64, func(n int64) { r.seed = new(uint64(n)) })
	return f.WrittenBy(func() string {
		if seeded, ok := p.Part.(Seeded); ok {
			if seed, matters := seeded.SeedIn(p.Mode); matters {
				return fmt.Sprint(seed)
			}
		}
		if p.Predict.Ask != "" {
			return fmt.Sprint(p.Predict.Seed)
		}
		return ""
	})
}

// NamesFlag takes one name, or several for a comparison.
func NamesFlag[T fmt.Stringer](r *Reader, name, usage string, table []T, use func([]T)) flags.Flag {
	return flags.List(name, usage, table, func(rows []T) {
		use(rows)
		if len(rows) > 1 {
			r.several = name
		}
	})
}

// JoinNames writes what NamesFlag reads.
func JoinNames[T fmt.Stringer](rows []T) string { return strings.Join(search.Names(rows), ",") }

// ThreadsFlag takes a number of threads.
func ThreadsFlag(usage string, target *int) flags.Flag {
	usage += " (default: one for each core)"
	return flags.Number("threads", "T", usage, 1, 1024, func(n int64) { *target = int(n) })
}

// MemoryFlag takes the memory limit of a puzzle's searches. In the app it holds for the other puzzles too.
func (r *Reader) MemoryFlag(target *int64) flags.Flag {
	return flags.Flag{
		Name: "memory", Value: "SIZE", Usage: "a search's memory limit, such as 200MiB (default 1GiB)",
		Read: func(typed string) error {
			bytes, err := humanize.ParseBytes(strings.TrimSpace(text.Plain(typed)))
			if err != nil || bytes < 1<<10 || bytes > 1<<50 {
				const advice = "give 1KiB or more, such as 200MiB"
				return fmt.Errorf("%s is not a usable amount of memory; %s", text.Quote(typed), advice)
			}
			*target = int64(bytes)
			r.Place.Memory = *target
			return nil
		},
		Write: func() string { return flags.Unless(*target, 0) },
	}
}

// AppMemoryFlag is MemoryFlag for a puzzle whose searches keep nothing, so that it bounds only the app's screens.
func (r *Reader) AppMemoryFlag() flags.Flag { return r.MemoryFlag(&r.Place.Memory) }

// ListItems splits a typed list of squares or swaps, in which a comma joins the two numbers of one item.
func ListItems(typed string) []string {
	joined := strings.ReplaceAll(text.Plain(typed), ", ", ",")
	return strings.FieldsFunc(joined, func(r rune) bool { return strings.ContainsRune("/; \t\n", r) })
}
