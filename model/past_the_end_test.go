package model

import (
	"strings"
	"testing"
	"testing/synctest"
)

func TestACheckNamesWhatASearchNeverComesTo(t *testing.T) {
	for command, want := range map[string]string{
		"queens 4 --at 2":                                  "",
		"queens 4 --at 3":                                  "give --at 2 or less",
		"queens 4 --mode trace --at 76":                    "",
		"queens 4 --mode trace --at 1 --to 5000":           "",
		"queens 4 --mode trace --at 77":                    "give --at 76 or less",
		"queens 4 --mode tree --at 17":                     "",
		"queens 4 --mode tree --at 18":                     "give --at 17 or less",
		"queens 4 --mode tree --node 16":                   "",
		"queens 4 --mode tree --node 17":                   "no node 17",
		"queens 4 --mode tree --at 3 --node 8":             "no node 8",
		"slider 123456708 --at 1":                          "",
		"slider 123456708 --at 2":                          "give --at 1 or less",
		"permute abc --at 7":                               "give --at 6 or less",
		"cube 1,2,3,4,5,6,7,8 --at 145":                    "give --at 144 or less",
		"route romania --mode trace --at 1 --ask f":        "",
		"route romania --mode trace --at 500 --ask f":      "give --at 21 or less",
		"route romania --mode trace --at 21 --predict":     "no such question from step 21",
		"route 'S->G 1' --mode trace --at 1 --ask waiting": "no such question from step 1",
	} {
		synctest.Test(t, func(t *testing.T) { // whose clock stands still while a search works
			read, err := deckFile(t, "## A\n\n    boardwalk "+command+"\n").Load(t.Context())
			if err != nil || read.Scenes[0].Fault != nil {
				t.Fatal(command, err, read.Scenes[0].Fault)
			}
			var got string
			for _, problem := range SceneWarnings(t.Context(), read) {
				got += problem.Message
			}
			if !strings.Contains(got, want) || (got == "") != (want == "") {
				t.Errorf("%s: the warning is %q, want %q", command, got, want)
			}
		})
	}
}
