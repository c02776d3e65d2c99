#include "app/commands/commands.hpp"
#include "core/lanes/ports.hpp"
#include "core/model/error.hpp"
#include "core/model/text.hpp"

#include <fmt/ranges.h>

namespace tileprobe {
namespace {

class CodeCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.add({"ALGORITHM", "", std::string(ported_lane), true}, algorithm_);
        arguments.add({"--lang", "L", fmt::format("One of {}", fmt::join(names_of(languages), ", ")), true},
                      language_);
    }

    ExitStatus run(Console& console) override {
        if (algorithm_ != ported_lane) {
            throw InputError("there is no code to paste for {}; there is for {}, with its default options",
                             quote(algorithm_), ported_lane);
        }
        for (const Language& language : languages) {
            if (language.name == language_) {
                console.out() << language.port();
                return ExitStatus::fine;
            }
        }
        throw InputError("--lang: there is no language {}. {}", quote(language_),
                         suggestion(language_, names_of(languages)));
    }

private:
    std::string algorithm_;
    std::string language_;
};

} // namespace

CommandEntry code_command() {
    return {"code", "Print an algorithm in your game's language, to paste", std::make_unique<CodeCommand>()};
}

} // namespace tileprobe
