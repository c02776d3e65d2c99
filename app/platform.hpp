#pragma once

// What the desktop program needs of the system around it. posix/ and windows/ each define all of it.

#include "core/io/bytes/files.hpp"

#include <cstdio>

namespace tileprobe {

/// Comes first. After it, the standard streams carry UTF-8, and a write that fails does not end the program.
void prepare_process();

/// Whether the stream goes to a terminal that takes escape codes.
bool is_terminal(std::FILE* stream);
/// Closes the terminal if no other program has it. Returns whether standard error now goes nowhere.
bool leave_own_terminal();
/// For when leave_own_terminal() was true. Returns once the user has closed the box.
void show_error_box(const std::string& message);

/// The folder in which this system keeps a program's settings, or an empty path if it has none.
Path user_config_folder();
/// Whether the user has asked for light colours, and not for dark ones or for neither.
bool desktop_is_light();

} // namespace tileprobe
