// Lets a C function be a lane of tileprobe: call tp_serve() from main(). SPDX-License-Identifier: 0BSD
// Include it in one file. docs/programs.md describes the protocol.
#pragma once

#include <math.h>
#include <setjmp.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// In a list of lists, each inner one ends with a NaN.
typedef struct {
    double* at;
    size_t count;
} TpNumbers;

typedef struct {
    double x, y, w, h, dx, dy, tile_w, tile_h;
    bool drop;
    TpNumbers pieces; // For each: kind, one_way, and then the x and y of its corners.
    TpNumbers bodies; // For each: dx, dy, one_way, and then the same.
} TpFrame;

typedef struct {
    double x, y;
    bool has_flags; // Without them, tileprobe works the three below out for itself.
    bool blocked_x, blocked_y, ground;
} TpResult;

enum { TP_MOST_STATE = 32 };

static struct {
    char* line;
    long number;
    bool trace;
    TpNumbers window, cells;
    int reads, state_count;
    const char* state_names[TP_MOST_STATE];
    double state_values[TP_MOST_STATE];
    jmp_buf needs_more;
} tp;

static inline void* tp_resize(void* block, size_t size) {
    void* resized = realloc(block, size);
    if (resized == NULL) {
        abort();
    }
    return resized;
}

static inline const char* tp_after(const char* text, const char* name) {
    char key[128];
    const int length = snprintf(key, sizeof key, "\"%s\":", name);
    const char* found = strstr(text, key);
    return found != NULL ? found + length : "0";
}

static inline double* tp_read_list(const char* name, TpNumbers* list) {
    char* at = (char*)tp_after(tp.line, name);
    list->at = (double*)tp_resize(list->at, (strlen(at) + 1) * sizeof(double));
    list->count = 0;
    int depth = 0;
    do {
        depth += (*at == '[') - (*at == ']');
        if (*at == ']' && depth > 0) {
            list->at[list->count++] = NAN;
        }
        if (strchr("[],", *at) != NULL) {
            at++;
        } else {
            list->at[list->count++] = strtod(at, &at);
        }
    } while (depth > 0);
    return list->at;
}

// 0 for an empty cell and 1 for a solid one. TpFrame has the pieces of each kind.
static inline int tp_kind(int col, int row) {
    const double x = col - tp.window.at[0];
    const double y = row - tp.window.at[1];
    if (x < 0 || y < 0 || x >= tp.window.at[2] || y >= tp.window.at[3]) {
        printf("{\"answer\":%ld,\"needs\":[%d,%d,%d,%d]}\n", tp.number, col, row, col, row);
        longjmp(tp.needs_more, 1);
    }
    if (tp.trace) {
        printf("{\"during\":%ld,\"read\":[%d,%d]}\n", tp.number, col, row);
    }
    tp.reads++;
    return (int)tp.cells.at[(size_t)(y * tp.window.at[2] + x)];
}

static inline bool tp_solid(int col, int row) {
    return tp_kind(col, row) != 0;
}

// A number that is kept from frame to frame, and starts as 0. `name` is a string literal.
static inline double* tp_state(const char* name) {
    for (int index = 0; index < tp.state_count; index++) {
        if (strcmp(tp.state_names[index], name) == 0) {
            return &tp.state_values[index];
        }
    }
    if (tp.state_count == TP_MOST_STATE) {
        abort();
    }
    const char* value = tp_after(tp_after(tp.line, "state"), name);
    tp.state_names[tp.state_count] = name;
    tp.state_values[tp.state_count] = *value == 't' ? 1 : strtod(value, NULL);
    return &tp.state_values[tp.state_count++];
}

static inline bool tp_read_line(void) {
    static size_t room = 0;
    for (size_t length = 0; length == 0 || tp.line[length - 1] != '\n'; length += strlen(tp.line + length)) {
        if (room < length + 4096) {
            room = 2 * (length + 4096);
            tp.line = (char*)tp_resize(tp.line, room);
        }
        if (fgets(tp.line + length, 4096, stdin) == NULL) {
            return false;
        }
    }
    return true;
}

static inline void tp_answer(TpResult result) {
    static const char* const words[] = {"false", "true"};
    printf("{\"answer\":%ld,\"x\":%.17g,\"y\":%.17g,\"reads\":%d,", tp.number, result.x, result.y, tp.reads);
    if (result.has_flags) {
        printf("\"blocked_x\":%s,\"blocked_y\":%s,\"ground\":%s,", words[result.blocked_x],
               words[result.blocked_y], words[result.ground]);
    }
    printf("\"state\":{");
    for (int index = 0; index < tp.state_count; index++) {
        printf("%s\"%s\":%.17g", index > 0 ? "," : "", tp.state_names[index], tp.state_values[index]);
    }
    printf("}}\n");
}

static inline int tp_serve(TpResult (*move)(const TpFrame* frame)) {
    static TpFrame frame;
    static TpNumbers few;
    printf("{\"tileprobe\":1}\n");
    while (fflush(stdout) == 0 && tp_read_line()) {
        tp.number = strtol(tp_after(tp.line, "ask"), NULL, 10);
        tp.trace = *tp_after(tp.line, "trace") == 't';
        tp.reads = tp.state_count = 0;
        tp_read_list("window", &tp.window);
        tp_read_list("cells", &tp.cells);
        tp_read_list("pieces", &frame.pieces);
        tp_read_list("bodies", &frame.bodies);
        frame.drop = *tp_after(tp.line, "drop") == 't';
        frame.x = tp_read_list("box", &few)[0], frame.y = few.at[1], frame.w = few.at[2], frame.h = few.at[3];
        frame.dx = tp_read_list("move", &few)[0], frame.dy = few.at[1];
        frame.tile_w = tp_read_list("tile", &few)[0], frame.tile_h = few.at[1];
        if (setjmp(tp.needs_more) == 0) {
            tp_answer(move(&frame));
        }
    }
    return 0;
}
