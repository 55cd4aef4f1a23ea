package program

import (
	"errors"
	"os"
	"os/exec"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

// tree is a program and the processes that it starts, as a job. Windows ends a job when its handle
// is closed, so they end even if boardwalk is killed.
type tree struct{ job windows.Handle }

func newTree() (tree, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return tree{}, err
	}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	// The second flag keeps a crash from opening a dialog, which would wait until the timeout.
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
		windows.JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err != nil {
		return tree{}, errors.Join(err, windows.CloseHandle(job))
	}
	return tree{job}, nil
}

func (t tree) close() { _ = windows.CloseHandle(t.job) }

// start holds the program still until it is in the job, so that no child is born outside.
// It gets a hidden console, which keeps it from writing to the user's.
func (t tree) start(cmd *exec.Cmd) error {
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_SUSPENDED | windows.CREATE_NO_WINDOW}
	if err := cmd.Start(); err != nil {
		return err
	}
	err := t.adopt(uint32(cmd.Process.Pid))
	if err != nil {
		t.end(cmd.Process)
		_ = cmd.Wait()
		cmd.ProcessState = nil // it never ran
	}
	return err
}

var resumeProcess = windows.NewLazySystemDLL("ntdll.dll").NewProc("NtResumeProcess")

func (t tree) adopt(pid uint32) error {
	const access = windows.PROCESS_SET_QUOTA | windows.PROCESS_TERMINATE | windows.PROCESS_SUSPEND_RESUME
	process, err := windows.OpenProcess(access, false, pid)
	if err != nil {
		return err
	}
	defer func() { _ = windows.CloseHandle(process) }()
	if err := windows.AssignProcessToJobObject(t.job, process); err != nil {
		return err
	}
	if status, _, _ := resumeProcess.Call(uintptr(process)); status != 0 {
		return windows.NTStatus(status)
	}
	return nil
}

// end kills the job, and the leader in case it has not joined yet. An error only means that they have ended already.
func (t tree) end(leader *os.Process) {
	_ = windows.TerminateJobObject(t.job, 1)
	_ = leader.Kill()
}
