//go:build unix

package program

import (
	"os"
	"os/exec"
	"syscall"

	"golang.org/x/sys/unix"
)

// tree is a program and the processes that it starts. They get a session of their own, which
// also keeps them from opening the user's terminal.
type tree struct{}

func newTree() (tree, error) { return tree{}, nil }

func (tree) close() {}

func (tree) start(cmd *exec.Cmd) error {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	return cmd.Start()
}

// end kills the leader's group, and the processes that have left it, as those under timeout(1) do.
// An error only means that a process has ended already.
func (tree) end(leader *os.Process) {
	_ = unix.Kill(-leader.Pid, unix.SIGSTOP) // so that it starts no more while they are listed
	for _, pid := range descendants(leader.Pid) {
		_ = unix.Kill(pid, unix.SIGKILL)
	}
	_ = unix.Kill(-leader.Pid, unix.SIGKILL)
}

// descendants lists the processes of a session, and all that stem from them.
func descendants(session int) []int {
	var found []int
	children := map[int][]int{}
	for pid, parent := range parents() {
		if own, err := unix.Getsid(pid); err == nil && own == session {
			found = append(found, pid)
		} else {
			children[parent] = append(children[parent], pid)
		}
	}
	for i := 0; i < len(found); i++ {
		found = append(found, children[found[i]]...)
	}
	return found
}
