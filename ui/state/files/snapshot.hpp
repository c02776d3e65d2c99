#pragma once

#include "core/model/scene.hpp"

namespace tileprobe {

/// A copy of the scene that another thread can read. Its cells are its own: if it shared the document's, the
/// next stroke would have to copy them all. So it follows the document by copying those that have changed.
class Snapshot {
public:
    /// `changed` holds every cell in which `scene` differs from the one that was taken last.
    void take(Scene scene, const CellRange& changed) {
        const bool same_shape = scene.grid.range() == scene_.grid.range();
        Grid cells = same_shape ? std::move(scene_.grid) : Grid(scene.grid.size(), scene.grid.layout());
        cells.follow(scene.grid, same_shape ? changed : scene.grid.range());
        scene_ = std::move(scene);
        scene_.grid = std::move(cells);
    }

    const Scene& scene() const { return scene_; }

private:
    Scene scene_;
};

} // namespace tileprobe
