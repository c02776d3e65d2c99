#pragma once

#include "core/model/cells.hpp"
#include "core/model/piece.hpp"

namespace tileprobe {

/// What a cell holds, as an index into its grid's legend. These kinds are in every legend.
enum class CellKind : std::uint8_t {
    empty,
    solid,
    one_way,
    floor_right,
    floor_left,
    ceiling_right,
    ceiling_left
};

/// A character of a grid, and its pieces in pixels from the cell's top-left corner.
struct LegendEntry {
    std::string character;
    std::vector<Piece> pieces;

    friend bool operator==(const LegendEntry&, const LegendEntry&) = default;
};

/// The kinds of cell that a grid with one size of tile can have.
class Legend {
public:
    static constexpr std::string_view built_in = ".#-dbqp";

    struct Shapes {
        std::vector<Geometry> pieces;
        std::vector<Segment> solid_edges; ///< Where no other solid piece of the cell lies against them.
    };

    /// Throws InputError, naming the entry, for one that is no good.
    Legend(TileSize tile, std::vector<LegendEntry> own);

    std::size_t size() const { return entries_.size(); }
    const LegendEntry& entry(CellKind kind) const { return entries_[static_cast<std::size_t>(kind)]; }
    const Shapes& shapes(CellKind kind) const { return shapes_[static_cast<std::size_t>(kind)]; }
    /// The entries that are not built in.
    std::vector<LegendEntry> own() const { return {entries_.begin() + built_in.size(), entries_.end()}; }
    std::optional<CellKind> kind_of(std::string_view character) const;
    /// The first kind that has exactly these pieces.
    std::optional<CellKind> kind_of(const std::vector<Piece>& pieces) const;

private:
    std::vector<LegendEntry> entries_;
    std::vector<Shapes> shapes_;
};

struct NamedKind {
    std::string name;
    LegendEntry entry;
};

/// The built-in kinds but the empty one, and then other usual ones: half tiles and 1:2 slopes.
std::vector<NamedKind> usual_kinds(TileSize tile);

/// The usual kinds, and then any others that the legend has.
std::vector<NamedKind> kinds_on_offer(const Legend& legend, TileSize tile);

} // namespace tileprobe
