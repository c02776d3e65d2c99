#pragma once

#include "core/import/outlines.hpp"
#include "core/model/grid.hpp"

#include <map>

namespace tileprobe {

/// Puts pieces into a level: into its cells where they fit, and else beside them as bodies.
class LevelBuilder {
public:
    /// What one tile or object adds.
    struct Stamp {
        struct Part {
            Cell cell;
            std::size_t piece; ///< Its number in the builder, where it lies within the cell.
        };

        std::vector<Part> parts;
        std::vector<Piece> loose;
    };

    explicit LevelBuilder(TileSize tile) : tile_(tile) {}

    /// For a tile of a layer whose cells are multiples of the grid's. Its solid rectangles are cut at the
    /// grid's lines.
    Stamp tile_stamp(const Outlines& outlines) { return stamp_of(outlines, true); }
    /// Only its rectangles that end on the grid's lines go into cells.
    Stamp object_stamp(const Outlines& outlines) { return stamp_of(outlines, false); }

    /// Call it before put().
    void begin(const CellRange& range);
    /// Puts the stamp down, so many cells from where it was made.
    void put(const Stamp& stamp, Pair<int> shift, const std::string& name = {});
    Grid finish() &&;

    /// Why some outline was left out, if any was.
    const std::string& problem() const { return problem_; }

private:
    Stamp stamp_of(const Outlines& outlines, bool is_tile);
    void add_piece(const Piece& piece, bool is_tile, Stamp& stamp);
    std::size_t number_of(Piece piece);
    /// Empty if the legend has no room for the two together.
    std::optional<CellKind> joined(CellKind kind, const Piece& piece);
    void add_body(const Piece& piece, Vec2 offset, const std::string& name);

    TileSize tile_;
    Grid grid_;
    std::vector<Body> bodies_;
    std::vector<Piece> pieces_;
    std::vector<std::map<CellKind, std::optional<CellKind>>> joins_; // for each of those
    std::string problem_;
};

} // namespace tileprobe
