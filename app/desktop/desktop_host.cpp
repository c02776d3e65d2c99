#include "app/desktop/desktop_host.hpp"

#include "core/analysis/search/job.hpp"

namespace tileprobe {

void DesktopHost::claim(const Path& lock_file) {
    auto& lock = locks_[lock_file];
    lock.reset(); // The file may have been removed since it was last claimed.
    lock = open_locked(lock_file);
}

bool DesktopHost::is_claimed(const Path& lock_file) {
    std::error_code missing;
    return std::filesystem::exists(lock_file, missing) && !open_locked(lock_file);
}

int DesktopHost::worker_threads() const {
    return available_threads();
}

std::string DesktopHost::page_address() const {
    const std::string address = environment("TILEPROBE_URL");
    return address.substr(0, address.find('#'));
}

} // namespace tileprobe
