#include "core/import/logs/live_recording.hpp"

#include "core/import/logs/log_line.hpp"
#include "core/model/error.hpp"
#include "core/model/limits.hpp"

#include <fmt/format.h>
#include <utility>

namespace tileprobe {

LiveRecording::Update LiveRecording::take(const LogNews& news, const Scene& level) {
    constexpr std::size_t rows_to_learn_from = 300;
    Update update{.is_new_run = news.restarted && now_.frames > 0};
    if (news.restarted) {
        now_ = {};
    }
    now_.unread += without_noise(news.bytes);
    require_range("the number of bytes with no frame in them", static_cast<double>(now_.unread.size()), 0,
                  limits::file_bytes);
    // A line that has no end yet may still grow.
    const std::string_view lines = std::string_view(now_.unread).substr(0, now_.unread.rfind('\n') + 1);
    if ((news.bytes.empty() && !news.ended) || (!now_.reader && !begin(lines, news.ended, update))) {
        return update;
    }

    std::vector<LogRow> rows;
    now_.reader->read(lines, rows);
    now_.unread.erase(0, lines.size());
    if (news.ended && !now_.reader->ends_in_position()) {
        now_.reader->read(now_.unread, rows);
    }
    if (now_.first_rows.size() < rows_to_learn_from) {
        start_over(level, rows, update);
    } else {
        for (const LogRow& row : rows) {
            now_.maker->add(row, update.moves);
        }
        now_.frames += update.moves.size();
    }
    update.bodies = update.moves.empty() ? std::nullopt : now_.maker->bodies();
    if (news.ended || now_.first_rows.size() >= rows_to_learn_from) {
        now_.reader->check_commas();
    }
    Imported notes;
    now_.reader->add_notes(notes);
    tell(notes, update);
    return update;
}

/// What a game prints first may only look like a header or a frame, so a doubt is no error until the end.
bool LiveRecording::begin(std::string_view lines, bool is_last_chance, Update& update) {
    try {
        if (LogLayout layout = find_log_layout(lines);
            layout.rows_seen >= (layout.header_line > 0 ? 2 : 4) || is_last_chance) {
            now_.reader.emplace(std::move(layout));
        }
    } catch (const InputError& error) {
        constexpr std::ptrdiff_t patience = 10;
        if (is_last_chance) {
            throw;
        }
        if (std::count(lines.begin(), lines.end(), '\n') > patience) {
            tell({.warnings = {fmt::format("Still waiting for a frame: {}.", error.what())}}, update);
        }
    }
    return now_.reader.has_value();
}

/// Reads all rows so far again, as the new ones may show that the others were misunderstood.
void LiveRecording::start_over(const Scene& level, const std::vector<LogRow>& rows, Update& update) {
    now_.first_rows.insert(now_.first_rows.end(), rows.begin(), rows.end());
    const bool was_late = now_.maker && now_.maker->is_late();
    Imported result = scene_of_rows(level, now_.first_rows, options_, now_.maker);
    Scene& scene = result.scene;
    if (scene.moves.empty()) {
        return;
    }
    tell(result, update);
    scene.lanes = level.lanes;
    const std::size_t known = std::exchange(now_.frames, scene.moves.size());
    if (now_.settings == static_cast<const SceneSettings&>(scene) && now_.maker->is_late() == was_late) {
        update.moves.assign(scene.moves.begin() + static_cast<std::ptrdiff_t>(known), scene.moves.end());
    } else {
        now_.settings = scene;
        update.scene = std::move(scene);
    }
}

void LiveRecording::tell(const Imported& notes, Update& update) {
    for (const std::vector<ImportNote>* list : {&notes.warnings, &notes.remarks}) {
        for (const ImportNote& note : *list) {
            // A note whose count has gone up is still the same note.
            std::string gist = note.text;
            std::erase_if(gist, [](char c) { return c == 's' || c == '.' || (c >= '0' && c <= '9'); });
            if (now_.told.insert(gist).second) {
                update.notes.push_back(note);
            }
        }
    }
}

} // namespace tileprobe
