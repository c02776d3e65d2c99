#pragma once

#include "core/analysis/search/hunt.hpp"
#include "core/analysis/search/safe_speed.hpp"
#include "core/analysis/search/shrink.hpp"
#include "core/io/files.hpp"

namespace tileprobe {

class Editor;

/// What the hunt's dialog sets.
struct HuntForm {
    std::size_t lane = 0;
    std::optional<Kind> kind;
    std::optional<std::size_t> against;
    bool on_this_map = false;
    Vec2 box;
    TileSize tile;
    std::optional<double> speed;
    int cases = 200'000;
    int seed = 1;
};

/// The hunt, shrinking and safe speeds, one at a time, while the editor stays in use.
class Searches {
public:
    explicit Searches(Editor& editor) : editor_(editor) {}

    /// Fills the form's box and tile from the open scene.
    void prepare_hunt();
    /// What it finds is shrunk, and then opened.
    void start_hunt();
    /// Shrinks the fault in the frame on screen, or else the first.
    void shrink_open_scene();
    void find_safe_speeds();
    void cancel();

    void update();
    bool busy() const { return hunt_ || shrink_ || speeds_job_; }
    double progress() const;
    std::string activity() const;

    /// What is known of this lane with the box and tile size on screen, or null.
    const SpeedResult* safe_speed(std::size_t lane) const;

    HuntForm form;

private:
    CaseRules speed_rules() const;
    void open_result(const Counterexample& example);

    Editor& editor_;
    std::optional<Running<Hunt>> hunt_;
    std::optional<Running<Shrink>> shrink_;
    std::optional<Running<SafeSpeed>> speeds_job_;
    std::vector<SpeedResult> speeds_;
    CaseRules speeds_rules_;
    Path folder_; // where the scripts of the search are
};

} // namespace tileprobe
