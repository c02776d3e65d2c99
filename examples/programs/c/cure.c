// Runs the code that tileprobe prints, so that it can be checked after you have changed it.
//
//     tileprobe code platformer --lang c > platformer.c
//     cc cure.c -lm -o cure
//     tileprobe hunt -a exec:./cure --with one-way,slopes

#include "platformer.c"
#include "tileprobe.h"

typedef struct {
    Piece* pieces;
    Vec* points;
    int* kinds;
    int count;
} Pieces;

// Each list in `numbers` has a move or else a kind, then one_way, and then its corners.
static void unpack(TpNumbers numbers, bool has_move, Pieces* into) {
    into->pieces = tp_resize(into->pieces, (numbers.count + 1) * sizeof(Piece));
    into->points = tp_resize(into->points, (numbers.count + 1) * sizeof(Vec));
    into->kinds = tp_resize(into->kinds, (numbers.count + 1) * sizeof(int));
    into->count = 0;
    Vec* point = into->points;
    for (const double* at = numbers.at; at < numbers.at + numbers.count; at++) {
        into->kinds[into->count] = has_move ? 0 : (int)at[0];
        Piece* piece = &into->pieces[into->count++];
        *piece = (Piece){.points = point,
                         .one_way = at[has_move ? 2 : 1] != 0,
                         .move = has_move ? (Vec){at[0], at[1]} : (Vec){0, 0}};
        for (at += has_move ? 3 : 2; !isnan(*at); at += 2, piece->count++) {
            *point++ = (Vec){at[0], at[1]};
        }
    }
}

static int pieces_of(void* game, int col, int row, const Piece** pieces) {
    const Pieces* all = game;
    const int kind = tp_kind(col, row);
    int count = 0;
    for (int index = all->count - 1; index >= 0; index--) {
        if (all->kinds[index] == kind) {
            *pieces = &all->pieces[index];
            count++;
        }
    }
    return count;
}

static TpResult move(const TpFrame* frame) {
    static Pieces cells;
    static Pieces bodies;
    unpack(frame->pieces, false, &cells);
    unpack(frame->bodies, true, &bodies);
    const Level level = {
        {frame->tile_w, frame->tile_h}, pieces_of, &cells, bodies.pieces, bodies.count, frame->drop};
    const Result result = platformer_move((Vec){frame->x, frame->y}, (Vec){frame->w, frame->h},
                                          (Vec){frame->dx, frame->dy}, &level);
    return (TpResult){result.pos.x, result.pos.y, true, result.hit_x, result.hit_y, result.on_ground};
}

int main(void) {
    return tp_serve(move);
}
