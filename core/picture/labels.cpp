#include "core/picture/labels.hpp"

#include "core/model/text.hpp"

namespace tileprobe {
namespace {

double shared_area(const Box& a, const Box& b) {
    const Vec2 size = greatest(shared_part(a, b).size, Vec2{});
    return size.x * size.y;
}

struct Spot {
    Box box;
    double cost = 0;
    bool needs_leader = false;
};

/// Places for a label of `size`, from the most wanted to the least.
std::vector<Spot> spots_for(const Label& label, const Box& anchor, Vec2 size, double unit) {
    std::vector<Spot> spots;
    const Box room = anchor.grown(-3 * unit);
    if (label.placement != Placement::beside && size.x <= room.size.x && size.y <= room.size.y) {
        for (const Vec2 part :
             {Vec2{0.5, 0}, Vec2{0.5, 1}, Vec2{1, 0}, Vec2{0, 0}, Vec2{1, 1}, Vec2{0, 1}, Vec2{0.5, 0.5}}) {
            spots.push_back(
                {{room.pos + (room.size - size) * part, size}, 0.01 * static_cast<double>(spots.size())});
        }
    }
    if (label.placement == Placement::inside_only) {
        return spots;
    }
    for (const int ring : {0, 1, 2, 3}) {
        const Box around = anchor.grown(6 * unit + ring * size.y * 1.2);
        double cost = 0.1 + 0.25 * ring;
        for (const Vec2 part : {Vec2{0.5, 0}, Vec2{0.5, 1}, Vec2{1, 0.5}, Vec2{0, 0.5}, Vec2{0, 0},
                                Vec2{1, 0}, Vec2{0, 1}, Vec2{1, 1}}) {
            spots.push_back(
                {{around.pos - size + (around.size + size) * part, size}, cost += 0.01, ring > 0});
        }
    }
    return spots;
}

Vec2 nearest_in(const Box& box, Vec2 point) {
    return held_within(point, box.pos, box.end());
}

} // namespace

void LabelLayout::add(Label label) {
    if (!label.text.empty()) {
        labels_.push_back(std::move(label));
    }
}

void LabelLayout::draw(Painter& painter, const Box& area, Colour plate) {
    constexpr std::size_t most_labels = 120;
    constexpr std::size_t longest_label = 60;
    const Metrics& metrics = painter.metrics();
    std::stable_sort(labels_.begin(), labels_.end(),
                     [](const Label& a, const Label& b) { return a.priority > b.priority; });

    std::vector<TextMark> placed;
    for (const Label& label : labels_) {
        const Box anchor = shared_part(painter.view().to_screen(label.anchor), area);
        if (anchor.size.x < 0 || anchor.size.y < 0 || placed.size() == most_labels) {
            continue;
        }
        const auto size_of = [&](std::string_view text) {
            return Vec2{metrics.character.x * static_cast<double>(character_count(text)) + 6 * metrics.unit,
                        metrics.character.y + metrics.unit};
        };
        const bool is_cramped =
            !label.brief.empty() && size_of(label.text).x > anchor.size.x - 6 * metrics.unit;
        const std::string whole = printable(is_cramped ? label.brief : label.text);
        const std::string text(first_characters(shorten_numbers(whole), longest_label));
        const Vec2 size = size_of(text);

        std::optional<Spot> best;
        for (Spot spot : spots_for(label, anchor, size, metrics.unit)) {
            spot.box.pos = nearest_in({area.pos, area.size - size}, spot.box.pos);
            if (std::any_of(placed.begin(), placed.end(), [&](const TextMark& other) {
                    return shared_area(spot.box.grown(metrics.unit), other.box) > 0;
                })) {
                continue;
            }
            for (const Box& avoided : avoided_) {
                spot.cost +=
                    2 * shared_area(spot.box, painter.view().to_screen(avoided).grown(4 * metrics.unit)) /
                    (size.x * size.y);
            }
            best = best && best->cost <= spot.cost ? best : spot;
        }
        // A label that is only a nicety must not hide the box.
        if (!best || (label.placement == Placement::inside_only && best->cost > 0.5)) {
            continue;
        }
        if (best->needs_leader) {
            const Vec2 tip = nearest_in(anchor, best->box.centre());
            painter.add(LineMark{nearest_in(best->box, tip), tip, {label.colour.faded(0.6), metrics.unit}});
        }
        placed.push_back({best->box, text, label.colour,
                          label.placement == Placement::inside_only ? Colour{} : plate,
                          text == whole ? "" : whole});
    }
    for (TextMark& mark : placed) {
        painter.add(std::move(mark));
    }
}

} // namespace tileprobe
