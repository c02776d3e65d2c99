#pragma once

#include "core/analysis/cures.hpp"
#include "core/io/bytes/files.hpp"
#include "core/picture/frame_view.hpp"
#include "ui/state/document/document.hpp"
#include "ui/state/files/file_version.hpp"

#include <chrono>
#include <map>

namespace tileprobe {

/// What is derived from the document: its lanes, its run, and the traced frame on screen.
/// The run is computed a slice at a time, so that no length of it stalls the window.
class Simulation {
public:
    explicit Simulation(const Document& document) : document_(document) {}

    /// Where the paths of scripts start.
    void set_folder(const Path& folder);
    /// Opens again the scripts whose files have changed. Returns whether there were any.
    bool reload_scripts();

    /// Starts the run again if the document has changed. Call it before anything below.
    void sync();
    void work(std::chrono::milliseconds budget);
    /// Traces `frame`, once the run has got there.
    void show(int frame);

    const Run& run() const { return *run_; }
    const FrameView& view() const { return *view_; }
    /// Whether the run has not yet reached the frame to be shown.
    bool waiting() const { return run_->frames_done() < view_->frame(); }
    /// Goes up whenever the run starts again.
    std::uint64_t generation() const { return generation_; }
    /// The cures for a lane's fault in the frame on screen.
    const std::vector<Cure>& cures(std::size_t lane) const;
    /// The frames so far in which a lane has a finding.
    const std::vector<int>& frames_with_findings(std::size_t lane) const;
    const std::vector<Finding>& findings(std::size_t lane, int frame) const;

private:
    struct FindingsIndex {
        std::size_t frames_seen = 0;
        std::vector<int> frames;
        std::map<int, std::vector<Finding>> explained;
    };

    struct OpenLane {
        Lane lane;
        std::optional<FileVersion> version;
    };

    OpenLane open(const std::string& name) const;

    const Document& document_;
    Path folder_;
    std::map<std::string, OpenLane> lanes_;
    std::optional<Run> run_;
    std::optional<FrameView> view_;
    bool view_is_final_ = false;
    bool stale_ = true;
    std::uint64_t revision_ = 0;
    std::uint64_t rewrites_ = 0;
    std::uint64_t generation_ = 0;
    mutable std::map<std::size_t, std::vector<Cure>> cures_;
    mutable std::map<std::size_t, FindingsIndex> findings_;
};

} // namespace tileprobe
