#pragma once

#include "app/desktop/window.hpp"
#include "ui/host.hpp"

#include <cstdio>

namespace tileprobe {

/// The folder in which this system keeps a program's settings, or an empty path if it has none.
Path user_config_folder();

class DesktopHost final : public Host {
public:
    DesktopHost(const Window& window, Path config_folder)
        : window_(window), config_folder_(std::move(config_folder)) {}

    std::string clipboard() override { return window_.clipboard(); }
    void set_clipboard(const std::string& text) override { window_.set_clipboard(text); }
    Path config_folder() const override { return config_folder_; }
    void claim(const Path& lock_file) override;
    bool is_claimed(const Path& lock_file) override;
    int worker_threads() const override;
    std::string page_address() const override;

private:
    struct Unlocker {
        void operator()(std::FILE* file) const { std::fclose(file); }
    };

    const Window& window_;
    Path config_folder_;
    std::map<Path, std::unique_ptr<std::FILE, Unlocker>> locks_;
};

} // namespace tileprobe
