#include "core/io/scene/state_field.hpp"

#include "core/model/limits.hpp"

namespace tileprobe {

LaneState read_state(const JsonField& field) {
    if (!field.raw().is_object()) {
        field.expected(R"(named values, such as {"rem_x": 0.5})");
    }
    std::vector<LaneState::Field> fields;
    std::size_t bytes = 0;
    for (const auto& item : field.raw().items()) {
        fields.push_back({item.key(), item.value().dump(-1, ' ', false, Json::error_handler_t::replace)});
        bytes += item.key().size() + fields.back().json.size();
    }
    if (bytes > limits::state_bytes) {
        throw InputError("{} takes {} bytes as JSON, but the limit is {}", field.path(), bytes,
                         limits::state_bytes);
    }
    return LaneState(std::move(fields));
}

std::string state_json(const LaneState& state) {
    std::string json = "{";
    for (const LaneState::Field& field : state.fields()) {
        json += fmt::format("{}{}:{}", json.size() > 1 ? "," : "", json_string(field.name), field.json);
    }
    return json + "}";
}

} // namespace tileprobe
