#include "core/model/large_pages.hpp"

#include <memory>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace tileprobe {

void prefer_large_pages([[maybe_unused]] void* start, [[maybe_unused]] std::size_t bytes) {
#ifdef __linux__
    constexpr std::size_t page = std::size_t{2} << 20U;
    if (std::align(page, page, start, bytes) != nullptr) {
        madvise(start, bytes / page * page, MADV_HUGEPAGE);
    }
#endif
}

} // namespace tileprobe
