// Read as GLSL and as C++.

const float unitRadius = .5f;  // cells, of a body of mass 1: all are drawn equally dense
