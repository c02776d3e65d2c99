// Takes the place of everything that starts a process.

#include "core/lanes/process/process_lane.hpp"
#include "core/model/error.hpp"

namespace tileprobe {

bool can_run_programs() {
    return false;
}

std::string output_of(const std::vector<std::string>& /*words*/, std::chrono::milliseconds /*patience*/) {
    return {};
}

std::shared_ptr<const Resolver> make_process_lane(std::string_view /*name*/, const Program& /*program*/,
                                                  std::string_view /*source*/) {
    throw InputError("running Python, JavaScript or another program needs the desktop program");
}

} // namespace tileprobe
