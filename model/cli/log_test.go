//go:build unix

package cli

import "testing"

func TestALogOpensInTheApp(t *testing.T) {
	log := writeFile(t, "log.txt", "\ufeffArad\r\nSibiu\r\nFagaras\r\n")
	app := openApp(t, "route", "--log", log).shows("Line 3: you took Fagaras with f = 415")
	app.press("q").restored(0)
}

func TestALogThatCannotBeJudgedIsRefused(t *testing.T) {
	log := writeFile(t, "log.txt", "413726580\n413726588\n")
	refuses(t, map[string]string{
		"figure slider 413726580 --log " + log:                           "log.txt: line 2: ",
		"figure slider 413726580 --algorithm idastar --log " + log:       "--log is for bfs, dfs",
		"figure slider 413726580 --algorithm bidirectional --log " + log: "--log is for bfs, dfs",
		"figure route romania --log " + log:                              "no line names one state",
		"figure route romania --log " + log + ".gone":                    "log.txt.gone",
	})
}
