// The members of the uniform block, read as GLSL and as C++. Their order keeps the two layouts alike.
// Places are offsets from the camera's target, in cells.
mat4 toClip;
vec4 eye;  // and its distance from what it looks at
vec4 right;
vec4 up;
vec4 sight;    // the low and high corners of what may be in sight
vec4 outline;  // the middle and half size of the outlined box
uvec2 target;  // in 2^-32 of the side
vec2 canvas;   // CSS pixels
float side;
float roll;
float alone;
float reach;
float pixelsPerCell;
float pixelRatio;  // drawn pixels to a CSS pixel
float pointLight;  // the more points a swirl has, the fainter each
float rewind;      // cells to go back for each unit of a drift
float time;        // flips since the Nova
float life;
float clock;      // seconds
float rush;       // e-folds of zoom a second
float burst;      // 0 before the Nova, 1 once its burst has passed
float calm;       // 1 under reduced motion
float field;      // this layer and those below are 0 or 1
float lateField;  // the field's light after the Nova
float dataMatter;
float gas;
float stars;
float wells;
float flashes;
