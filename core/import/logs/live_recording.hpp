#pragma once

#include "core/import/logs/recording.hpp"

#include <functional>
#include <set>

namespace tileprobe {

/// What a running game has printed since it was last asked.
struct LogNews {
    std::string bytes;
    bool restarted = false; ///< These bytes begin another log.
    bool ended = false;     ///< No more will come.
};

/// It never waits. It may throw InputError.
using LogSource = std::function<LogNews()>;

/// A log that is still being written, laid over a level.
class LiveRecording {
public:
    /// Either a scene that takes the place of the last one, or what is to be added to that.
    struct Update {
        std::optional<Scene> scene;
        std::vector<Move> moves;
        std::optional<std::vector<Body>>
            bodies;                    ///< All of them. They take the same ways as before, and go on.
        std::vector<ImportNote> notes; ///< Those that have not been given before.
        bool is_new_run = false;
    };

    explicit LiveRecording(const RecordingOptions& options) : options_(options) {}

    /// A new scene has the level and the lanes of `level`. Throws InputError for a line that cannot be read.
    Update take(const LogNews& news, const Scene& level);

private:
    struct Reading {
        std::string unread;
        std::optional<LogReader> reader;
        std::vector<LogRow> first_rows; ///< They show how the log is meant.
        std::optional<MoveMaker> maker;
        std::optional<SceneSettings> settings; ///< Those of the last scene that was handed out.
        std::size_t frames = 0;
        std::set<std::string> told;
    };

    bool begin(std::string_view lines, bool is_last_chance, Update& update);
    void start_over(const Scene& level, const std::vector<LogRow>& rows, Update& update);
    void tell(const Imported& notes, Update& update);

    RecordingOptions options_;
    Reading now_;
};

} // namespace tileprobe
