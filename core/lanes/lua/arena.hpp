#pragma once

#include <cstddef>
#include <cstring>
#include <memory>
#include <vector>

namespace tileprobe {

/// Memory that is handed out from one end and never freed, so that all of it can be saved and put back.
class Arena {
public:
    // The bytes are left uninitialised, so that pages which no script reaches cost nothing.
    explicit Arena(std::size_t size) : bytes_(new std::byte[size]), size_(size) {}

    /// Like realloc. Null if the arena is full.
    void* resize(void* block, std::size_t old_size, std::size_t new_size) {
        if (new_size <= old_size) {
            return block;
        }
        const bool is_last =
            block != nullptr && static_cast<std::byte*>(block) + padded(old_size) == &bytes_[used_];
        const std::size_t start = is_last ? used_ - padded(old_size) : used_;
        if (new_size > size_ || padded(new_size) >= size_ - start) {
            return nullptr;
        }
        used_ = start + padded(new_size);
        if (block != nullptr && !is_last) {
            std::memcpy(&bytes_[start], block, old_size);
        }
        return &bytes_[start];
    }

    void save() { saved_.assign(bytes_.get(), bytes_.get() + used_); }
    void restore() {
        std::memcpy(bytes_.get(), saved_.data(), saved_.size());
        used_ = saved_.size();
    }

private:
    static constexpr std::size_t padded(std::size_t size) {
        constexpr std::size_t alignment = alignof(std::max_align_t);
        return (size + alignment - 1) / alignment * alignment;
    }

    std::unique_ptr<std::byte[]> bytes_;
    std::size_t size_;
    std::size_t used_ = 0;
    std::vector<std::byte> saved_;
};

} // namespace tileprobe
