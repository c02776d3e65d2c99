#include "app/platform.hpp"

#include "core/io/bytes/system.hpp"

#include <fcntl.h>
#include <io.h>
#include <iostream>
#include <optional>
#include <windows.h>

namespace tileprobe {
namespace {

HANDLE handle_of(std::FILE* stream) {
    return GetStdHandle(stream == stdin    ? STD_INPUT_HANDLE
                        : stream == stdout ? STD_OUTPUT_HANDLE
                                           : STD_ERROR_HANDLE);
}

/// Empty if the stream is a file or a pipe, or goes nowhere.
std::optional<DWORD> console_mode(std::FILE* stream) {
    DWORD mode = 0;
    return GetConsoleMode(handle_of(stream), &mode) != 0 ? std::optional(mode) : std::nullopt;
}

/// While it lives, a stream that goes to a console is written to it as UTF-16, with escape codes turned on.
/// Bytes would be read in the console's code page, and a change to that would outlast a crash.
class ConsoleWriter final : public std::streambuf {
public:
    ConsoleWriter(std::ostream& stream, std::FILE* file)
        : stream_(stream),
          old_buffer_(stream.rdbuf()),
          console_(handle_of(file)),
          old_mode_(console_mode(file)) {
        if (old_mode_) {
            SetConsoleMode(console_,
                           *old_mode_ | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
            stream.rdbuf(this);
        }
    }
    ConsoleWriter(const ConsoleWriter&) = delete;
    ConsoleWriter& operator=(const ConsoleWriter&) = delete;

    ~ConsoleWriter() override {
        if (old_mode_) {
            write_line();
            stream_.rdbuf(old_buffer_);
            SetConsoleMode(console_, *old_mode_);
        }
    }

private:
    int_type overflow(int_type letter) override {
        if (letter != traits_type::eof()) {
            line_ += traits_type::to_char_type(letter);
        }
        if (letter == '\n') {
            write_line();
        }
        return traits_type::not_eof(letter);
    }

    int sync() override {
        write_line();
        return 0;
    }

    /// After leave_own_terminal() there is nobody to read it, and the handle's number may be another file's.
    void write_line() {
        const std::wstring text = to_path(line_).native();
        line_.clear();
        for (DWORD done = 0, count = 0; done < text.size() && GetConsoleCP() != 0; done += count) {
            const auto left = static_cast<DWORD>(text.size() - done);
            if (WriteConsoleW(console_, text.data() + done, left, &count, nullptr) == 0 || count == 0) {
                break;
            }
        }
    }

    std::ostream& stream_;
    std::streambuf* old_buffer_;
    HANDLE console_;
    std::optional<DWORD> old_mode_;
    std::string line_;
};

} // namespace

// The arguments are UTF-8 already, because the manifest asks for that.
void prepare_process() {
    for (std::FILE* stream : {stdin, stdout, stderr}) {
        // What is typed stays text, so that Ctrl+Z ends it. With no console, a stream has no descriptor.
        if (!console_mode(stream) && _fileno(stream) >= 0) {
            _setmode(_fileno(stream), _O_BINARY);
        }
    }
    // They end in the opposite order, so the mode that is put back last is the first one.
    static ConsoleWriter out(std::cout, stdout);
    static ConsoleWriter errors(std::cerr, stderr);
}

bool is_terminal(std::FILE* stream) {
    return (console_mode(stream).value_or(0) & ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

// Where Windows knows the manifest's consoleAllocationPolicy, a double-click makes no console to begin with.
bool leave_own_terminal() {
    const bool had_console = console_mode(stderr).has_value();
    if (DWORD process = 0; GetConsoleProcessList(&process, 1) == 1 && FreeConsole() != 0 && had_console) {
        return true;
    }
    return GetFileType(handle_of(stderr)) == FILE_TYPE_UNKNOWN;
}

void show_error_box(const std::string& message) {
    MessageBoxW(nullptr, to_path(message).c_str(), L"tileprobe", MB_OK | MB_ICONERROR | MB_SETFOREGROUND);
}

Path user_config_folder() {
    const Path folder = to_path(environment("APPDATA"));
    return is_full_path(folder) ? folder / "tileprobe" : Path();
}

bool desktop_is_light() {
    DWORD is_light = 0;
    DWORD size = sizeof is_light;
    return RegGetValueW(HKEY_CURRENT_USER, LR"(Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)",
                        L"AppsUseLightTheme", RRF_RT_REG_DWORD, nullptr, &is_light, &size) == ERROR_SUCCESS &&
           is_light != 0;
}

} // namespace tileprobe
