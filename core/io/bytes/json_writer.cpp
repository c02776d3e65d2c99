#include "core/io/bytes/json_writer.hpp"

namespace tileprobe {

JsonOut json_of(double number) {
    const bool whole = number == std::trunc(number) && std::abs(number) < 1e15;
    return whole ? JsonOut(static_cast<std::int64_t>(number)) : JsonOut(number);
}

JsonOut json_of(Vec2 pair) {
    return JsonOut::array({json_of(pair.x), json_of(pair.y)});
}

JsonOut json_of(Cell cell) {
    return JsonOut::array({cell.col, cell.row});
}

JsonOut json_of(const Box& box) {
    return JsonOut::array({json_of(box.pos.x), json_of(box.pos.y), json_of(box.size.x), json_of(box.size.y)});
}

std::string json_line(const JsonOut& value) {
    return value.dump(-1, ' ', false, JsonOut::error_handler_t::replace);
}

} // namespace tileprobe
