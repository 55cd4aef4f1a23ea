// Boardwalk is a full-screen terminal app for teaching search.
package main

import (
	"os"

	"boardwalk/model/cli"
)

func main() {
	os.Exit(cli.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
