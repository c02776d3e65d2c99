// A failure map, laid over the grid. Each texel is a category, which is an index into the legend.

uniform sampler2D categories;
uniform float screen_height;
uniform vec2 corner;  // where the map starts on screen, y down
uniform vec2 size;
uniform vec4 legend[16];

out vec4 colour;

void main() {
    vec2 point = vec2(gl_FragCoord.x, screen_height - gl_FragCoord.y);
    ivec2 count = textureSize(categories, 0);
    ivec2 texel = ivec2(floor((point - corner) / size * vec2(count)));
    if (texel != clamp(texel, ivec2(0), count - 1)) {
        discard;
    }
    colour = legend[int(texelFetch(categories, texel, 0).r * 255.0 + 0.5)];
}
