#include "core/model/lane_state.hpp"

#include "core/model/text.hpp"

#include <atomic>

namespace tileprobe {

struct LaneState::Shared {
    std::vector<Field> fields;
    std::atomic<std::size_t> owners{1};
};

LaneState::LaneState(std::vector<Field> fields) {
    std::stable_sort(fields.begin(), fields.end(),
                     [](const Field& a, const Field& b) { return a.name < b.name; });
    const auto have_one_name = [](const Field& a, const Field& b) { return a.name == b.name; };
    fields.erase(std::unique(fields.begin(), fields.end(), have_one_name), fields.end());
    if (!fields.empty()) {
        shared_ = new Shared{std::move(fields)};
    }
}

LaneState::Shared* LaneState::share() const {
    ++shared_->owners;
    return shared_;
}

void LaneState::release() {
    if (--shared_->owners == 0) {
        delete shared_;
    }
}

std::span<const LaneState::Field> LaneState::fields() const {
    return empty() ? std::span<const Field>() : shared_->fields;
}

bool LaneState::has_fields_of(const LaneState& other) const {
    return !empty() && !other.empty() && shared_->fields == other.shared_->fields;
}

LaneState LaneState::with(const LaneState& newer) const {
    if (empty() || newer.empty()) {
        return empty() ? newer : *this;
    }
    std::vector<Field> both = newer.shared_->fields;
    both.insert(both.end(), shared_->fields.begin(), shared_->fields.end());
    return LaneState(std::move(both));
}

LaneState::Field printed_field(std::string name, std::string_view text) {
    if (const std::optional<double> number = parse_number(text)) {
        return {std::move(name), fmt::format("{}", *number)};
    }
    if (const std::string word = lower_case(text); word == "true" || word == "false") {
        return {std::move(name), word};
    }
    std::string json = "\"";
    for (const char letter : printable(text)) {
        json.append(letter == '"' || letter == '\\' ? 1 : 0, '\\') += letter;
    }
    return {std::move(name), json + '"'};
}

} // namespace tileprobe
