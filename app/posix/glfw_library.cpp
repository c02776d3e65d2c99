// GLFW is loaded when it is first called, so that the subcommands run on a machine with no window libraries.

#include "core/model/error.hpp"

#include <tileprobe_glfw.h>

#ifdef TILEPROBE_LOADS_GLFW
#include <dlfcn.h>

namespace tileprobe {
namespace {

void* load_glfw() {
    // The system's own comes first, as it may know Wayland. The tarball has one for X11.
    std::string causes;
    for (const char* file : {"libglfw.so.3", "$ORIGIN/../lib/tileprobe/libglfw.so.3"}) {
        if (void* library = dlopen(file, RTLD_LAZY)) {
            return library;
        }
        causes += fmt::format("\n  {}", dlerror());
    }
    throw InputError("the editor needs the libraries of GLFW and OpenGL, which on Debian are the packages "
                     "libglfw3 and libgl1:{}",
                     causes);
}

} // namespace

void* glfw_function(const char* name) {
    // NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): dlsym takes no handle to const.
    static void* const library = load_glfw();
    void* function = dlsym(library, name);
    if (function == nullptr) {
        throw InputError("the editor needs GLFW 3.3 or later, and this system's has no {}", name);
    }
    return function;
}

} // namespace tileprobe
#endif
