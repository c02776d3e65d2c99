#include "ui/state/recovery.hpp"

#include "core/io/scene_file.hpp"
#include "core/model/error.hpp"

#include <random>
#include <utility>

namespace tileprobe {
namespace {

Path with_extension(Path file, const char* extension) {
    return file.replace_extension(extension);
}

} // namespace

Recovery::Recovery(Host& host) : host_(host) {
    if (!host.config_folder().empty()) {
        folder_ = host.config_folder() / "recovery";
        scene_file_ = folder_ / fmt::format("{:08x}.json", std::random_device()());
    }
}

bool Recovery::ready() {
    if (writing_.valid()) {
        if (writing_.wait_for(std::chrono::seconds(0)) == std::future_status::timeout) {
            return false;
        }
        snapshot_ = {};
        writing_.get();
    }
    return true;
}

void Recovery::keep(Scene scene, const Path& source) {
    if (folder_.empty()) {
        return;
    }
    if (!claimed_) {
        std::error_code reported_by_the_write;
        std::filesystem::create_directories(folder_, reported_by_the_write);
        claimed_ = host_.claim(with_extension(scene_file_, ".lock"));
    }
    snapshot_ = std::move(scene);
    const auto write = [this, source] {
        write_file(with_extension(scene_file_, ".source"), path_text(source));
        write_file(scene_file_, scene_text(snapshot_));
    };
    if (host_.worker_threads() > 0) {
        writing_ = std::async(std::launch::async, write);
    } else {
        write();
    }
}

void Recovery::discard() {
    if (writing_.valid()) {
        writing_.wait();
        writing_ = {};
    }
    snapshot_ = {};
    if (std::exchange(claimed_, false)) {
        remove(scene_file_);
    }
}

std::optional<Orphan> Recovery::find_orphan() {
    namespace fs = std::filesystem;
    std::vector<std::pair<fs::file_time_type, Path>> found;
    std::error_code error;
    for (fs::directory_iterator entry(folder_, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        if (entry->path().extension() == ".json" && entry->path() != scene_file_) {
            found.emplace_back(entry->last_write_time(error), entry->path());
        }
    }
    std::sort(found.rbegin(), found.rend());
    for (const auto& [time, file] : found) {
        if (host_.claim(with_extension(file, ".lock"))) {
            const Path source = with_extension(file, ".source");
            return Orphan{file, fs::is_regular_file(source, error) ? to_path(read_file(source)) : Path()};
        }
    }
    return std::nullopt;
}

void Recovery::take_over(const Orphan& orphan) {
    discard();
    scene_file_ = orphan.scene_file;
    claimed_ = true;
}

void Recovery::remove(const Path& scene_file) {
    std::error_code already_gone;
    for (const char* extension : {".json", ".source", ".lock"}) {
        std::filesystem::remove(with_extension(scene_file, extension), already_gone);
    }
}

} // namespace tileprobe
