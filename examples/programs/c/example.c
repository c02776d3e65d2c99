// Moves a whole pixel at a time, and keeps the fractions for later frames.
//
//     cc example.c -lm -o example
//     tileprobe hunt -a exec:./example --whole-pixels

#include "tileprobe.h"

static bool hits(const TpFrame* frame, double x, double y) {
    for (int row = (int)floor(y / frame->tile_h); row < (y + frame->h) / frame->tile_h; row++) {
        for (int col = (int)floor(x / frame->tile_w); col < (x + frame->w) / frame->tile_w; col++) {
            if (tp_solid(col, row)) {
                return true;
            }
        }
    }
    return false;
}

static TpResult move(const TpFrame* frame) {
    double pos[] = {frame->x, frame->y};
    double* rest[] = {tp_state("rest_x"), tp_state("rest_y")};
    *rest[0] += frame->dx;
    *rest[1] += frame->dy;
    for (int axis = 0; axis < 2; axis++) {
        while (*rest[axis] >= 0.5 || *rest[axis] < -0.5) {
            const double step = copysign(1, *rest[axis]);
            const bool is_blocked =
                hits(frame, pos[0] + (axis == 0 ? step : 0), pos[1] + (axis == 1 ? step : 0));
            pos[axis] += is_blocked ? 0 : step;
            *rest[axis] -= is_blocked ? *rest[axis] : step;
        }
    }
    return (TpResult){.x = pos[0], .y = pos[1]};
}

int main(void) {
    return tp_serve(move);
}
