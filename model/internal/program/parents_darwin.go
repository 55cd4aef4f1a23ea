package program

import "golang.org/x/sys/unix"

// parents gives the parent of every process.
func parents() map[int]int {
	found := map[int]int{}
	processes, _ := unix.SysctlKinfoProcSlice("kern.proc.all") // without it, only the program's group is ended
	for _, process := range processes {
		found[int(process.Proc.P_pid)] = int(process.Eproc.Ppid)
	}
	return found
}
