package machine

import "testing"

func TestSpareLeavesRoomForTheWholeProcess(t *testing.T) {
	for _, allowed := range []int64{128 << 20, 400_000_000, 1 << 30, 64 << 30} {
		if spare := spareOf(allowed); spare <= 0 || spare+spare/4+100<<20 > allowed {
			t.Errorf("%d bytes of %d", spare, allowed)
		}
	}
}
