#include "app/desktop/desktop_host.hpp"

#include "core/analysis/search/job.hpp"

#include <cstdlib>

#ifdef _WIN32
#include <share.h>
#else
#include <sys/file.h>
#endif

namespace tileprobe {
namespace {

/// The folder that an environment variable names. A relative one would put settings in the working folder.
Path folder_from(const char* variable, const char* below) {
    const char* value = std::getenv(variable);
    return value != nullptr && Path(value).is_absolute() ? Path(value) / below : Path();
}

std::FILE* open_exclusively(const Path& path) {
#ifdef _WIN32
    return _wfsopen(path.c_str(), L"ab", _SH_DENYRW);
#else
    std::FILE* file = std::fopen(path.c_str(), "ab");
    if (file != nullptr && flock(fileno(file), LOCK_EX | LOCK_NB) != 0) {
        std::fclose(file);
        return nullptr;
    }
    return file;
#endif
}

} // namespace

Path user_config_folder() {
#if defined(_WIN32)
    return folder_from("APPDATA", "tileprobe");
#elif defined(__APPLE__)
    return folder_from("HOME", "Library/Application Support/tileprobe");
#else
    const Path chosen = folder_from("XDG_CONFIG_HOME", "tileprobe");
    return chosen.empty() ? folder_from("HOME", ".config/tileprobe") : chosen;
#endif
}

void DesktopHost::claim(const Path& lock_file) {
    auto& lock = locks_[lock_file];
    lock.reset(); // The file may have been removed since it was last claimed.
    lock.reset(open_exclusively(lock_file));
}

bool DesktopHost::is_claimed(const Path& lock_file) {
    std::error_code missing;
    return std::filesystem::exists(lock_file, missing) &&
           !std::unique_ptr<std::FILE, Unlocker>(open_exclusively(lock_file));
}

int DesktopHost::worker_threads() const {
    return available_threads();
}

std::string DesktopHost::page_address() const {
    const char* value = std::getenv("TILEPROBE_URL");
    const std::string address = value != nullptr ? value : "";
    return address.substr(0, address.find('#'));
}

} // namespace tileprobe
