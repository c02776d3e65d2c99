#include "tests/allocation/counter.hpp"

#include <cstdlib>
#include <new>

namespace {

std::uint64_t& allocation_total() {
    thread_local std::uint64_t bytes = 0;
    return bytes;
}

} // namespace

std::uint64_t tileprobe::test::bytes_allocated() {
    return allocation_total();
}

// Not inlined, or the compiler would see free() called on what new returned, and warn.

[[gnu::noinline]] void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    allocation_total() += size;
    return std::malloc(size == 0 ? 1 : size);
}

[[gnu::noinline]] void* operator new(std::size_t size) {
    if (void* memory = operator new(size, std::nothrow)) {
        return memory;
    }
    throw std::bad_alloc();
}

[[gnu::noinline]] void operator delete(void* memory) noexcept {
    std::free(memory);
}

[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}
