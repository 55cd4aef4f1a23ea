package vector

import (
	"testing"

	"boardwalk/views/internal/role"
)

func TestEveryRoleHasAColourOnPaper(t *testing.T) {
	for r := role.None + 1; r < role.Count; r++ {
		if len(printed[r]) != len("RRGGBB") {
			t.Errorf("role %d is printed as %q", r, printed[r])
		}
	}
}
