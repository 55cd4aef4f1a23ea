package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"boardwalk/model/internal/suite"
	"boardwalk/solver/mark"
	"boardwalk/solver/text"
)

// casesToTest is the case that was typed, or the instructor's own, or else the puzzle's suite.
func (s *session) casesToTest(p puzzle, options testOptions) (suite.Suite, error) {
	if prepare := p.tasks.Check.Prepare; prepare != nil {
		prepare()
	}
	if options.input != "" {
		return suite.Suite{Cases: []suite.Case{{Input: options.input}}}, nil
	}
	if options.cases == "" {
		return p.tasks.Test.Suite()
	}
	read := s.casesInFile
	if info, err := os.Stat(options.cases); err == nil && info.IsDir() {
		read = s.casesInFolder
	}
	cases, err := read(p, options.cases)
	if err == nil && cases == nil {
		err = errors.New("it has no cases; write one on each line, such as " + p.Example)
	}
	if err != nil {
		return suite.Suite{}, fmt.Errorf("%s: %w", options.cases, err)
	}
	return suite.Suite{Cases: cases}, nil
}

func (s *session) casesInFile(p puzzle, path string) (cases []suite.Case, err error) {
	contents, err := s.ReadText(path)
	if err != nil {
		return nil, err
	}
	if split := p.tasks.Test.Split; split != nil {
		inputs, err := split(contents)
		for _, input := range inputs {
			cases = append(cases, suite.Case{Input: input})
		}
		return cases, err
	}
	for i, line := range strings.Split(text.Plain(contents), "\n") {
		input := strings.TrimRight(strings.TrimSpace(line), ",; \t")
		if input == "" || strings.HasPrefix(input+" ", "# ") {
			continue
		}
		switch err := s.readCase(p, input); {
		case err == nil:
			cases = append(cases, suite.Case{Input: input})
		case cases == nil && !strings.ContainsAny(input, "0123456789"):
			s.Note(fmt.Sprintf("boardwalk: %s: line %d is taken for a title", text.Safe(path), i+1))
		default:
			return nil, fmt.Errorf("line %d: %w", i+1, err)
		}
	}
	return cases, nil
}

// casesInFolder takes each file for one case, which may then have many lines.
func (s *session) casesInFolder(p puzzle, path string) (cases []suite.Case, err error) {
	for _, file := range slices.DeleteFunc(filesAt(path), func(file namedFile) bool { return file.special }) {
		if file.err != nil {
			return nil, file.err
		}
		name := filepath.Base(file.path)
		contents, err := s.ReadText(file.path)
		input := strings.Trim(contents, "\n")
		if err := cmp.Or(err, s.readCase(p, input)); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		cases = append(cases, suite.Case{Input: input, About: name})
	}
	return cases, nil
}

// readCase makes a case the input of the puzzle's tasks.
func (s *session) readCase(p puzzle, input string) error {
	return s.Reader.ReadInput(s.Ctx, p.Syntax, []string{input})
}

// caseMarker marks the outputs of programs that run side by side. The session has one input at a time,
// and a marker keeps what it has worked out, so they take turns.
type caseMarker struct {
	mu      sync.Mutex
	session *session
	puzzle  puzzle
	cases   []suite.Case
	markers []mark.Marker
}

// newCaseMarker also fills in the spelling of each case.
func (s *session) newCaseMarker(p puzzle, cases []suite.Case) (*caseMarker, error) {
	m := &caseMarker{session: s, puzzle: p, cases: cases}
	newMarker := p.tasks.Test.Marker
	if newMarker == nil {
		newMarker = p.tasks.Check.Marker
	}
	for i, each := range cases {
		if err := s.readCase(p, each.Input); err != nil {
			return nil, err
		}
		marker, err := newMarker()
		if err != nil {
			return nil, err
		}
		m.markers = append(m.markers, marker)
		cases[i].Spelling = p.tasks.Test.Spell()
	}
	return m, nil
}

func (m *caseMarker) mark(index int, output string) (report mark.Report, answer string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	tasks := m.puzzle.tasks
	_ = m.session.readCase(m.puzzle, m.cases[index].Input) // it was read before
	report = m.markers[index](output)
	if report.Spot != nil {
		report.Command = m.session.commandToShow(*report.Spot, tasks.Check)
	}
	if report.Verdict == mark.Fail && tasks.Test.Answer != nil {
		answer = tasks.Test.Answer()
	}
	return report, answer
}

func (m *caseMarker) remark(results suite.Results) string {
	if m.puzzle.tasks.Test.Remark == nil {
		return ""
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.puzzle.tasks.Test.Remark(results)
}
