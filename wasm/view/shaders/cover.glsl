// The vertex stage of every shader that covers its target.

passed vec2 uv;

void main() {
  uv = 2. * vec2(gl_VertexID & 1, gl_VertexID >> 1);
  gl_Position = vec4(2. * uv - 1., 0, 1);
}
