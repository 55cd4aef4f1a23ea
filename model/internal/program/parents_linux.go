package program

import (
	"bytes"
	"fmt"
	"os"
	"strconv"
)

// parents gives the parent of every process.
func parents() map[int]int {
	found := map[int]int{}
	entries, _ := os.ReadDir("/proc") // without it, only the program's group is ended
	for _, entry := range entries {
		pid, err := strconv.Atoi(entry.Name())
		if err != nil {
			continue
		}
		stat, _ := os.ReadFile("/proc/" + entry.Name() + "/stat") // it may have ended since
		afterName := stat[bytes.LastIndexByte(stat, ')')+1:]
		var state string
		var parent int
		if _, err := fmt.Sscan(string(afterName), &state, &parent); err == nil {
			found[pid] = parent
		}
	}
	return found
}
