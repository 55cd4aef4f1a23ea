package machine

import (
	"os"
	"os/exec"
	"syscall"
	"testing"
	"testing/fstest"
)

// The test runs itself again, shut in a folder whose files describe a cgroup inside a limited one.
func TestALimitOnAParentCgroupCounts(t *testing.T) {
	const rootVariable = "BOARDWALK_TEST_ROOT"
	if root := os.Getenv(rootVariable); root != "" {
		if err := syscall.Chroot(root); err != nil {
			t.Skipf("no root of its own: %v", err)
		}
		if spare := Spare(); spare != spareOf(300<<20) {
			t.Errorf("%d MiB are spare, of 300", spare>>20)
		}
		return
	}

	root := t.TempDir()
	err := os.CopyFS(root, fstest.MapFS{
		"proc/self/cgroup":                   {Data: []byte("0::/class/app\n")},
		"proc/self/mountinfo":                {Data: []byte("30 20 0:26 / /sys/fs/cgroup rw - cgroup2 cgroup2 rw\n")},
		"sys/fs/cgroup/class/memory.max":     {Data: []byte("314572800\n")},
		"sys/fs/cgroup/class/app/memory.max": {Data: []byte("max\n")},
	})
	if err != nil {
		t.Fatal(err)
	}
	again := exec.Command(os.Args[0], "-test.v", "-test.run", t.Name())
	again.Env = append(os.Environ(), rootVariable+"="+root)
	again.SysProcAttr = &syscall.SysProcAttr{
		Cloneflags:  syscall.CLONE_NEWUSER,
		UidMappings: []syscall.SysProcIDMap{{HostID: os.Getuid(), Size: 1}},
	}
	out, err := again.CombinedOutput()
	if again.ProcessState == nil {
		t.Skipf("no user namespace: %v", err)
	}
	if err != nil {
		t.Errorf("%v: %s", err, out)
	}
	t.Logf("%s", out)
}
