#pragma once

#include <span>
#include <string>
#include <utility>
#include <vector>

namespace tileprobe {

/// What a script keeps from frame to frame: named values, each written as JSON. It is a value that goes in
/// with a request and comes out with the outcome, so any frame can be played again, on any thread.
class LaneState {
public:
    struct Field {
        std::string name;
        std::string json;

        friend bool operator==(const Field&, const Field&) = default;
    };

    constexpr LaneState() = default;
    /// Of two fields with one name, the first is kept.
    explicit LaneState(std::vector<Field> fields);
    // Copies share the fields. They do their own counting, as a shared_ptr would keep a Request from being
    // constexpr.
    constexpr LaneState(const LaneState& other) : shared_(other.empty() ? nullptr : other.share()) {}
    constexpr LaneState(LaneState&& other) noexcept : shared_(std::exchange(other.shared_, nullptr)) {}
    constexpr LaneState& operator=(LaneState other) noexcept {
        std::swap(shared_, other.shared_);
        return *this;
    }
    constexpr ~LaneState() {
        if (!empty()) {
            release();
        }
    }

    constexpr bool empty() const { return shared_ == nullptr; }
    /// By name.
    std::span<const Field> fields() const;
    /// This state, with the fields of `newer` added or replaced.
    LaneState with(const LaneState& newer) const;

    friend constexpr bool operator==(const LaneState& a, const LaneState& b) {
        return a.shared_ == b.shared_ || a.has_fields_of(b);
    }

private:
    struct Shared;

    Shared* share() const;
    void release();
    bool has_fields_of(const LaneState& other) const;

    Shared* shared_ = nullptr;
};

/// What a game printed, as a number, a boolean or else a string.
LaneState::Field printed_field(std::string name, std::string_view text);

} // namespace tileprobe
