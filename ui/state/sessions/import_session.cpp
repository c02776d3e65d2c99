#include "ui/state/sessions/import_session.hpp"

#include "core/model/error.hpp"

namespace tileprobe {

void ImportSession::begin_map(TileMap map) {
    cancel();
    name_ = map.title;
    map_ = std::move(map);
    choices_ = {};
    choose_level(0);
    active_ = true;
}

void ImportSession::begin_recording(std::string name, std::string bytes) {
    cancel();
    name_ = std::move(name);
    log_ = std::move(bytes);
    refresh();
    if (!preview_) {
        // An unreadable log needs a message, not a dialog. The options may be why, so they are dropped.
        options_ = {};
        throw InputError("{}: {}", name_, problem_);
    }
    active_ = true;
}

void ImportSession::choose(const std::function<void(MapChoices&)>& change) {
    change(choices_);
    refresh();
}

void ImportSession::choose_options(const std::function<void(RecordingOptions&)>& change) {
    change(options_);
    refresh();
}

void ImportSession::choose_level(std::size_t level) {
    if (map_ && level < map_->levels.size()) {
        level_ = level;
        const MapLayer* obvious = obvious_layer(this->level());
        choose_layer(obvious != nullptr ? static_cast<std::size_t>(obvious - this->level().layers.data())
                                        : 0);
    }
}

void ImportSession::choose_layer(std::size_t layer) {
    if (!map_) {
        return;
    }
    layer_ = layer;
    choices_.level = level().name.empty() ? std::nullopt : std::optional(level().name);
    choices_.layer = this->layer() == nullptr || this->layer()->name.empty()
                         ? std::nullopt
                         : std::optional(this->layer()->name);
    choices_.solid.reset();
    refresh();
}

void ImportSession::toggle_value(std::size_t value) {
    if (!map_ || layer() == nullptr) {
        return;
    }
    std::vector<std::string> solid;
    for (std::size_t index = 0; index < layer()->values.size(); ++index) {
        if (is_solid(index) != (index == value)) {
            solid.push_back(layer()->values[index].value);
        }
    }
    choices_.solid = std::move(solid);
    choices_.property.reset();
    refresh();
}

void ImportSession::refresh() {
    preview_.reset();
    problem_.clear();
    solid_.clear();
    try {
        if (map_) {
            const MapSelection selection = select_cells(*map_, choices_);
            solid_ = selection.solid; // The ticks are shown even if no scene can be built with them.
            preview_ = build_scene(*map_, choices_, selection);
        } else {
            preview_ = apply_recording(document_.scene(), log_, options_);
        }
        const Grid& grid = preview_->scene.grid;
        const double zoom = 256 / max_norm(grid.bounds().size);
        overview_.update(grid, Overview::block_for(Vec2(grid.tile()) * zoom), grid.range());
    } catch (const InputError& error) {
        problem_ = error.what();
    }
}

void ImportSession::accept() {
    if (!preview_) {
        return;
    }
    Scene scene = std::move(preview_->scene);
    scene.lesson = {};
    const bool is_recording = !map_;
    cancel();
    deliver_(std::move(scene), is_recording);
}

void ImportSession::cancel() {
    active_ = false;
    map_.reset();
    log_.clear();
    preview_.reset();
}

} // namespace tileprobe
