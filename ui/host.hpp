#pragma once

#include "core/io/files.hpp"

namespace tileprobe {

/// All that the editor needs from the system around it. `app/` has one for each platform.
class Host {
public:
    virtual ~Host() = default;

    virtual std::string clipboard() = 0;
    virtual void set_clipboard(const std::string& text) = 0;

    /// Where settings and unsaved work are kept. Empty if nothing is to be kept.
    virtual Path config_folder() const = 0;
    /// Takes a lock that ends with the process. False if a running process has it.
    virtual bool claim(const Path& lock_file) = 0;

    /// How many threads long work may use. With 0, it is done a slice at a time between frames.
    virtual int worker_threads() const = 0;
};

} // namespace tileprobe
