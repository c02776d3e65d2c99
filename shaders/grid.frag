// The tile grid, with one texel for each cell, or from afar for each block of cells. The cost depends on the
// size of the canvas, not of the grid.
//
// Floats are too coarse for scene coordinates, so everything is measured from a grid line near the middle
// of the view. Screen positions have y down. A line is the first pixels of the cell after it.

uniform sampler2D cells;
uniform float solid_byte;   // what a texel holds if it is all solid
uniform float screen_height;
uniform ivec2 anchor_cell;  // the texel that starts at `anchor`
uniform vec2 anchor;
uniform vec2 cell_size;
uniform vec2 pixel_anchor;  // likewise for the lines between the scene's pixels
uniform float pixel_size;
uniform float line_width;
uniform vec4 floor_colour;
uniform vec4 wall_colour;
uniform vec4 beyond_colour;
uniform vec4 line_colour;   // alpha is its strength
uniform vec4 pixel_colour;  // likewise

out vec4 colour;

float on_line(vec2 offset, vec2 spacing) {
    return float(floor(offset / spacing) != floor((offset - line_width) / spacing));
}

void main() {
    vec2 point = vec2(gl_FragCoord.x, screen_height - gl_FragCoord.y);
    ivec2 cell = anchor_cell + ivec2(floor((point - anchor) / cell_size));
    ivec2 nearest = clamp(cell, ivec2(0), textureSize(cells, 0) - 1);

    float solid = texelFetch(cells, nearest, 0).r * 255.0 / solid_byte;
    vec3 ground = cell != nearest ? beyond_colour.rgb : mix(floor_colour.rgb, wall_colour.rgb, solid);

    ground = mix(ground, pixel_colour.rgb, pixel_colour.a * on_line(point - pixel_anchor, vec2(pixel_size)));
    ground = mix(ground, line_colour.rgb, line_colour.a * on_line(point - anchor, cell_size));
    colour = vec4(ground, 1.0);
}
