#include "app/web/web_host.hpp"

#include <fmt/ranges.h>

#include <utility>

namespace tileprobe {

bool WebHost::pick_file(const FileRequest& request) {
    if (request.asks_name) {
        return false;
    }
    if (request.saving) {
        request.chosen(request.suggestion); // The browser decides where a download goes.
    } else if (request.takes_companions) {
        browser_.call<void>("pickFiles");
    } else {
        on_picked_ = request.chosen;
        browser_.call<void>("pickFile", fmt::format("{}", fmt::join(request.extensions, ",")));
    }
    return true;
}

void WebHost::picked(const Path& file) {
    if (const auto chosen = std::exchange(on_picked_, nullptr)) {
        chosen(file);
    }
}

void WebHost::save_file(const Path& file, std::string_view bytes) {
    std::error_code reported_by_the_write;
    std::filesystem::create_directories(file.parent_path(), reported_by_the_write); // A reload removes them.
    write_file(file, bytes);

    browser_.call<void>("download", path_text(file.filename()),
                        emscripten::val(emscripten::typed_memory_view(bytes.size(), bytes.data())));
}

} // namespace tileprobe
