#include "app/log_source.hpp"

#include "core/io/bytes/files.hpp"
#include "core/model/error.hpp"
#include "core/model/text.hpp"

#include <fstream>
#include <iostream>
#include <mutex>
#include <thread>
#include <utility>

namespace tileprobe {
namespace {

constexpr std::size_t most_at_once = std::size_t{1} << 20U;

class GrowingFile {
public:
    explicit GrowingFile(Path path) : path_(std::move(path)) {}

    LogNews operator()() {
        // It is opened anew each time, as the game may have put another file in its place.
        std::ifstream file(path_, std::ios::binary);
        if (!file) {
            std::error_code unknown;
            if (std::filesystem::exists(path_, unknown) && ++failures_ > patience) {
                throw InputError("cannot read {}", shown(path_));
            }
            return {};
        }
        failures_ = 0;
        LogNews news{.restarted = read(file, 0, head_.size()) != head_ ||
                                  read(file, offset_ - tail_.size(), tail_.size()) != tail_};
        if (news.restarted) {
            *this = GrowingFile(path_);
        }
        news.bytes = read(file, offset_, most_at_once);
        offset_ += news.bytes.size();
        head_ += news.bytes.substr(0, remembered - head_.size());
        tail_ += news.bytes;
        tail_.erase(0, tail_.size() - std::min(tail_.size(), remembered));
        return news;
    }

private:
    static std::string read(std::ifstream& file, std::size_t offset, std::size_t most) {
        file.clear();
        const auto size =
            static_cast<std::size_t>(std::max<std::streamoff>(0, file.seekg(0, std::ios::end).tellg()));
        std::string bytes(std::min(most, size - std::min(size, offset)), '\0');
        file.seekg(static_cast<std::streamoff>(offset)).read(bytes.data(), std::ssize(bytes));
        bytes.resize(static_cast<std::size_t>(file.gcount()));
        return bytes;
    }

    static constexpr std::size_t remembered = 4'096;
    static constexpr int patience = 100; // A game may lock its log for a moment.

    Path path_;
    std::size_t offset_ = 0;
    std::string head_; // If these have changed, it is another log.
    std::string tail_;
    int failures_ = 0;
};

struct Mailbox {
    std::mutex mutex;
    LogNews news;
};

/// Reading a pipe waits, and cannot be cancelled. So a thread does it, which ends with the pipe or the
/// program.
LogSource follow_pipe(const std::string& name) {
    const auto mailbox = std::make_shared<Mailbox>();
    std::thread([mailbox, name] {
        std::ifstream named;
        if (name != "-") {
            named.open(to_path(name), std::ios::binary);
        }
        std::istream input(name == "-" ? std::cin.rdbuf()
                                       : named.rdbuf()); // std::cin itself would flush std::cout.
        std::array<char, 4'096> line{};
        for (bool more = true; more;) {
            input.getline(line.data(), line.size());
            const bool is_whole = input.good();
            more = !input.eof() && input.gcount() > 0;
            const std::lock_guard lock(mailbox->mutex);
            mailbox->news.bytes
                .append(line.data(), static_cast<std::size_t>(input.gcount()) - (is_whole ? 1 : 0))
                .append(is_whole ? "\n" : "");
            mailbox->news.ended = !more;
            input.clear();
        }
    }).detach();
    return [mailbox] {
        const std::lock_guard lock(mailbox->mutex);
        return LogNews{.bytes = std::exchange(mailbox->news.bytes, {}), .ended = mailbox->news.ended};
    };
}

} // namespace

LogSource follow_log(const std::string& name) {
    std::error_code missing;
    const std::filesystem::file_status status = std::filesystem::status(to_path(name), missing);
    if (name != "-" && is_directory(status)) {
        throw InputError("{} is a folder, and not a log", printable(name));
    }
    return name == "-" || is_fifo(status) ? follow_pipe(name) : GrowingFile(to_path(name));
}

} // namespace tileprobe
