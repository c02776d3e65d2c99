#include "core/io/figure/figure.hpp"

#include "core/io/figure/figure_sheet.hpp"
#include "core/picture/looks.hpp"
#include "core/picture/painter.hpp"

#include <fmt/format.h>

namespace tileprobe {
namespace {

std::string frame_counter(const FrameView& frame) {
    return frame.frame() == 0 ? "" : fmt::format("Frame {} of {}", frame.frame(), frame.run().frame_count());
}

/// What one frame adds to the trails. Drawing whole trails in every frame would grow with the square.
Svg trail_pieces(const FigureSheet& sheet, const Run& run, int frame, const Palette& palette) {
    Svg svg;
    const Vec2 half = run.schedule().size_at(frame) / 2.0;
    for (std::size_t lane = 0; lane < run.lanes().size(); ++lane) {
        if (const FrameRecord* record = run.lanes()[lane].frame(frame)) {
            Painter painter(sheet.view(), {});
            paint(painter, Looks(palette, lane).trail(), record->from + half, {});
            Svg piece;
            piece.add(painter.take());
            svg.place(sheet.canvas(lane), piece);
        }
    }
    return svg;
}

struct AnimationCel {
    Svg picture;
    Svg trail;
};

/// Short runs play slowly enough to read, and long ones near a game's speed. The last frame lingers.
void add_in_turn(Svg& svg, const std::vector<AnimationCel>& cels) {
    constexpr double pause = 1.5;
    const auto count = static_cast<double>(cels.size());
    const double each = 1 / std::clamp(count / 8, 1.5, 30.0);
    const double seconds = count * each + pause;
    const auto start = [&](std::size_t index) {
        return index == cels.size() ? 1 : static_cast<double>(index) * each / seconds;
    };
    for (std::size_t index = 0; index + 1 < cels.size(); ++index) {
        if (cels[index].trail.bytes() > 0) {
            svg.show_between(start(index + 1), 1, seconds, cels[index].trail);
        }
    }
    for (std::size_t index = 0; index < cels.size(); ++index) {
        svg.show_between(start(index), start(index + 1), seconds, cels[index].picture);
    }
}

} // namespace

std::string figure_svg(const FrameView& frame, int step, const FigureOptions& options) {
    FigureSheet sheet(frame.run(), frame.frame(), frame.frame(), options);
    sheet.make_room(frame, step);
    Svg svg = sheet.background();
    svg.add(sheet.foreground(frame, step, frame_counter(frame)));
    return sheet.document(svg);
}

Animation animated_svg(const Run& run, const FigureOptions& options, int first_frame) {
    const int last = std::min(run.frames_done(), first_frame + Animation::most_frames - 1);
    if (first_frame < 1 || last < first_frame) {
        return {figure_svg(FrameView(run, 0), 0, options), 0, 0};
    }
    FigureOptions plain = options;
    plain.listing = false;
    plain.maps.clear();
    plain.overlays.trail = false;
    FigureSheet sheet(run, first_frame, last, plain);
    for (int number = first_frame; number <= last; ++number) {
        sheet.make_room(FrameView(run, number), last_step);
    }

    Svg svg = sheet.background();
    std::vector<AnimationCel> cels;
    std::size_t bytes = svg.bytes();
    int number = first_frame;
    for (; number <= last && (cels.empty() || bytes < Animation::byte_budget); ++number) {
        const FrameView frame(run, number);
        cels.push_back({sheet.foreground(frame, last_step, frame_counter(frame)),
                        options.overlays.trail && !sheet.follows()
                            ? trail_pieces(sheet, run, number, options.palette)
                            : Svg{}});
        bytes += cels.back().picture.bytes() + cels.back().trail.bytes();
    }
    add_in_turn(svg, cels);

    const int last_shown = number - 1;
    if (last_shown < run.frame_count()) {
        svg.add(sheet.notice(fmt::format("Cut after frame {} of {}", last_shown, run.frame_count())));
    }
    return {sheet.document(svg), first_frame, last_shown};
}

} // namespace tileprobe
