// Student plays the programs that students hand in, right and wrong, for the puzzle that its first argument names.
// It uses none of boardwalk's own solvers.
package main

import (
	"bufio"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// student is the words of a folder's name, such as "astar greedy". They say how its program is written.
type student []string

func (s student) has(word string) bool { return slices.Contains(s, word) }

var programs = map[string]func(student, *bufio.Scanner, *bufio.Writer){
	"queens": queensProgram, "permute": permuteProgram, "cube": cubeProgram, "slider": sliderProgram,
	"route": routeProgram, "unruly": unrulyProgram,
}

func main() {
	folder, _ := os.Getwd()
	out := bufio.NewWriter(os.Stdout)
	programs[os.Args[1]](strings.Fields(filepath.Base(folder)), bufio.NewScanner(os.Stdin), out)
	_ = out.Flush()
}

func readLine(in *bufio.Scanner) string {
	in.Scan()
	return in.Text()
}

func say(out *bufio.Writer, format string, values ...any) {
	_, _ = fmt.Fprintf(out, format+"\n", values...)
}

func spaced(numbers []int) string { return strings.Trim(fmt.Sprint(numbers), "[]") }

const hostileText = "=1+1 \x1b]0;title\a\x1b[2J\u202e"

// unrulyProgram answers size 1 of the queens, or misbehaves.
func unrulyProgram(s student, in *bufio.Scanner, out *bufio.Writer) {
	switch {
	case s.has("sleeps"):
		fmt.Fprintln(os.Stderr, "still thinking")
		time.Sleep(time.Minute)
	case s.has("floods"):
		for line := strings.Repeat("Enter your choice: ", 1000); ; {
			say(out, "%s", line)
		}
	case s.has("crashes"):
		fmt.Fprint(os.Stderr, strings.Repeat("noise\n", 100), hostileText, "\nthe last words\n")
		os.Exit(3)
	case s.has("hostile"):
		say(out, "%s\nSolution: 0 %s", hostileText, hostileText)
		return
	case s.has("mumbles"):
		say(out, "all done")
		return
	case s.has("echoes"):
		for _, arg := range os.Args[2:] {
			contents, _ := os.ReadFile(arg)
			fmt.Fprintf(os.Stderr, "argument %q holds %q\n", strings.TrimPrefix(arg, os.TempDir()), contents)
		}
		for in.Scan() {
			fmt.Fprintf(os.Stderr, "line %q\n", in.Text())
		}
		os.Exit(3)
	}
	say(out, "Solution: 0\nTotal: 1")
	if s.has("exits") {
		_ = out.Flush()
		os.Exit(1)
	}
}
