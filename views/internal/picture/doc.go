// Package picture has the pictures in cells that no puzzle owns: a tree's lens, icicle and disc, and the
// cards and collages from which a puzzle builds its own. It knows no screen.
package picture
