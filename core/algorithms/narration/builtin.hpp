#pragma once

// Turns an algorithm into a registry entry, and gives it the options that all algorithms share.
// An algorithm is a struct with three static functions:
//
//     Algorithm about();
//     Listing listing(const Options&);
//     template <class Real, class Tracer>
//     Resolved<Real> move(Tiles<Tracer>&, BoxOf<Real> box, Pair<Real> move, const Options&, Tracer&);

#include "core/algorithms/narration/steps.hpp"
#include "core/algorithms/registry.hpp"
#include "core/algorithms/tiles.hpp"
#include "core/trace/tracer.hpp"

namespace tileprobe {

template <class Real>
struct Resolved {
    Pair<Real> to;
    Pair<bool> clamped;
};

template <class Code, class Real>
class Builtin final : public Resolver {
public:
    explicit Builtin(const Options& options) : options_(options) {}

    [[gnu::flatten]] Outcome resolve(const Grid& grid, const Request& request) const override {
        SilentTracer tracer;
        // Spelling out the usual case lets the compiler drop the loop over the parts from it.
        return options_.substeps() == 1 ? resolve_frame(grid, request, 1, tracer)
                                        : resolve_in_parts(grid, request);
    }

    Outcome resolve(const Grid& grid, const Request& request, Trace& trace) const override {
        trace = {.listing = steps::framed(Code::listing(options_), options_.substeps(), truncates())};
        RecordingTracer tracer(trace);
        return resolve_frame(grid, request, options_.substeps(), tracer);
    }

private:
    bool truncates() const { return options_[numbers_option] == Numbers::whole; }

    [[gnu::noinline, gnu::flatten]] Outcome resolve_in_parts(const Grid& grid, const Request& request) const {
        SilentTracer tracer;
        return resolve_frame(grid, request, options_.substeps(), tracer);
    }

    template <class Tracer>
    Outcome resolve_frame(const Grid& grid, const Request& request, int parts, Tracer& trace) const {
        Tiles tiles(grid, trace);
        BoxOf<Real> box = request.box.as<Real>();
        Pair<Real> move = request.move.as<Real>();
        Pair<bool> blocked;

        if (parts > 1) {
            move = move / static_cast<Real>(parts);
        }
        for (int part = 1; part <= parts; ++part) {
            if (parts > 1) {
                trace(steps::started_part, part, parts, move);
            }
            const Resolved<Real> resolved = Code::move(tiles, box, move, options_, trace);
            box.pos = resolved.to;
            blocked = {blocked.x || (resolved.clamped.x && move.x != 0),
                       blocked.y || (resolved.clamped.y && move.y != 0)};
            move = {blocked.x ? 0 : move.x, blocked.y ? 0 : move.y};
        }

        Vec2 to = box.pos;
        if (truncates()) {
            to = to.as<int>();
            trace(steps::truncated, box.pos, to);
        }
        trace(steps::returned, to, blocked);
        return {to, blocked, tiles.reads(), tiles.out_of_bounds()};
    }

    Options options_;
};

template <class Code>
Algorithm describe() {
    Algorithm algorithm = Code::about();
    algorithm.make = [](const Options& options) -> std::shared_ptr<const Resolver> {
        if (options[numbers_option] == Numbers::float32) {
            return std::make_shared<Builtin<Code, float>>(options);
        }
        return std::make_shared<Builtin<Code, double>>(options);
    };
    return algorithm;
}

} // namespace tileprobe
