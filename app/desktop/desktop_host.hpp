#pragma once

#include "app/desktop/window.hpp"
#include "app/platform.hpp"
#include "core/io/bytes/system.hpp"
#include "ui/host.hpp"

namespace tileprobe {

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
    bool prefers_light() const override { return prefers_light_; }
    std::string page_address() const override;

private:
    const Window& window_;
    Path config_folder_;
    std::map<Path, File> locks_;
    bool prefers_light_ = desktop_is_light();
};

} // namespace tileprobe
