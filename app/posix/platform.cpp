#include "app/platform.hpp"

#include "core/io/bytes/system.hpp"
#include "core/lanes/program.hpp"

#include <csignal>
#include <unistd.h>

namespace tileprobe {
namespace {

/// The folder that an environment variable names. A relative one would put settings in the working folder.
Path folder_from(const char* variable, const char* below) {
    const Path folder = environment(variable);
    return folder.is_absolute() ? folder / below : Path();
}

} // namespace

void prepare_process() {
    std::signal(SIGXFSZ, SIG_IGN); // It is raised by a file that is too large.
}

bool is_terminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

// Here no terminal is opened for a program, and a desktop keeps its errors in a log.
bool leave_own_terminal() {
    return false;
}

void show_error_box(const std::string& /*message*/) {}

Path user_config_folder() {
#ifdef __APPLE__
    return folder_from("HOME", "Library/Application Support/tileprobe");
#else
    const Path chosen = folder_from("XDG_CONFIG_HOME", "tileprobe");
    return chosen.empty() ? folder_from("HOME", ".config/tileprobe") : chosen;
#endif
}

// The settings portal answers for GNOME, KDE and most others: 0 for neither, 1 for dark, and 2 for light.
bool desktop_is_light() {
    constexpr std::chrono::milliseconds patience{250};
    return !environment("XDG_CURRENT_DESKTOP").empty() &&
           output_of({"gdbus", "call", "--session", "--dest=org.freedesktop.portal.Desktop",
                      "--object-path=/org/freedesktop/portal/desktop",
                      "--method=org.freedesktop.portal.Settings.Read", "org.freedesktop.appearance",
                      "color-scheme"},
                     patience)
                   .find("uint32 2>") != std::string::npos;
}

} // namespace tileprobe
