#pragma once

// A program that links counter.cpp has its operator new replaced. That hides some errors from the sanitizers,
// so the tests that need it are a program of their own.

#include <cstdint>

namespace tileprobe::test {

/// How many bytes this thread has asked of operator new so far.
std::uint64_t bytes_allocated();

} // namespace tileprobe::test
