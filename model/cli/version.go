package cli

import (
	"fmt"
	"runtime/debug"
)

// The linker sets these in a package; see .goreleaser.yaml.
var packageVersion, packageCommit string

// version is that of the package, or else the one that Go gave the module, which names a tag or a commit.
func version() string {
	if packageVersion != "" {
		return fmt.Sprintf("%s (commit %s)", packageVersion, packageCommit)
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "development"
}
