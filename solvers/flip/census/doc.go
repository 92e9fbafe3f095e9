// Package census finds the depth of every board of a game. It has three methods:
//
//   - bits_*.go: a search in sets of bits, for two states and up to 62 lights;
//   - walk.go: a search board by board, for any number of states;
//   - classes*.go: a count by classes of buttons, which visits no board, when any button may be pressed.
package census
