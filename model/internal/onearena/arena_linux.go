package onearena

/*
#include <malloc.h>

// A constructor runs before the Go runtime starts its first threads. An init function would come too late.
__attribute__((constructor)) static void keep_to_one_arena(void) {
#ifdef M_ARENA_MAX
	mallopt(M_ARENA_MAX, 1);
#endif
}
*/
import "C"
