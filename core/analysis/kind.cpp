#include "core/analysis/kind.hpp"

#include "core/model/error.hpp"
#include "core/model/text.hpp"

namespace tileprobe {
namespace {

constexpr PerKind<std::string_view> kind_names{
    {"started-inside", "embedded", "teleported", "stopped-short", "tunnelled", "out-of-bounds"}};

} // namespace

std::string_view kind_name(Kind kind) {
    return kind_names[kind];
}

Kind parse_kind(std::string_view name) {
    for (const Kind kind : all_kinds) {
        if (kind_name(kind) == name) {
            return kind;
        }
    }
    throw InputError("there is no finding {}. {}", quote(name),
                     suggestion(name, {kind_names.values.begin(), kind_names.values.end()}));
}

} // namespace tileprobe
