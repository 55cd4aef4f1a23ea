// Package views draws the page, and gives the scenes that go on it their public names. Everything in
// it is a pure function of data, a size and a theme: it holds no state and starts no search.
//
// Each puzzle has one file here, and a package under internal that draws its scenes.
package views
