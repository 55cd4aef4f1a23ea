//go:build cgo

package onearena

import (
	"math"
	"os"
	"syscall"
)

func init() {
	const setting = "MALLOC_ARENA_MAX"
	var limit syscall.Rlimit
	limited := syscall.Getrlimit(syscall.RLIMIT_AS, &limit) == nil && limit.Cur != math.MaxUint64
	if _, set := os.LookupEnv(setting); set || !limited {
		return
	}
	if program, err := os.Executable(); err == nil {
		_ = syscall.Exec(program, os.Args, append(os.Environ(), setting+"=1")) // if it fails, go on as before
	}
}
