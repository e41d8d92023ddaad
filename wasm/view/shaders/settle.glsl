// Moves what shows of each cell toward its state. A cell that seldom changes follows at once, so a glider
// stays crisp; one that keeps changing shows its average, so no rule can strobe at any speed.
// A texel holds: the warm tone's light, the cool tone's, how restless the cell is, and its last state.
// args: seconds gone by; whether the field is at rest; whether to arrive now.

uniform highp usampler2D source;
uniform highp sampler2D cells;

const float quickRate = 22.;  // e-folds a second
const float slowRate = .75;   // leaves a 3 Hz square wave a sixteenth of its swing
const float calmingRate = 1.1;

void main() {
  ivec2 cell = ivec2(gl_FragCoord.xy);
  ivec2 word = ivec2(cell.x >> 5, cell.y);
  uvec2 words = uvec2(texelFetch(source, word, 0).r, texelFetch(source, word + ivec2(0, side), 0).r);
  vec2 bits = vec2((words >> (cell.x & 31)) & 1u);
  vec2 goal = bits.x * vec2(bits.y, 1. - bits.y);
  float state = goal.x - goal.y;

  vec4 shown = texelFetch(cells, cell, 0);
  float restless = shown.z * exp(-args.x * mix(calmingRate, 6., args.y));
  float rate = mix(quickRate, mix(slowRate, 7., args.y), smoothstep(.25, .42, restless));
  if (state != shown.w) restless = min(restless + .2, 1.);
  colour = vec4(mix(goal, shown.xy, exp(-rate * args.x)), restless, state);
  if (args.z > 0.) colour = vec4(goal, 0, state);
}
