package census

// MostLights is the most lights, or buttons, of a game that is searched in sets of bits. Memory is the usual limit. docs/limits.md lists it.
const MostLights = 62
