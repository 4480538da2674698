#pragma once

#include <map>

#include "simcore/formats/layouts/tiled/tile_data.h"
#include "simcore/formats/layouts/tiled/tiled_labels.h"

// A Tiled map with all that it links to, before any name in it has been given a meaning. Lengths
// are in pixels, and y grows downwards.
namespace aislelab {

struct TileCollision {
    TiledLabels labels;
    /// From the top left of the tile's picture.
    Shape shape;
};

struct TiledTile {
    TiledLabels labels = {};
    /// Of its own picture; zero for one that has the tileset's size.
    Vec2 size = {};
    std::vector<TileCollision> collisions = {};
};

struct Tileset {
    std::string name;
    Vec2 tile_size;
    /// The point of a tile object that its position gives, as shares of its width and height.
    Vec2 anchor{0, 1};
    /// Where its pictures are drawn, from where they otherwise would be.
    Vec2 offset;
    /// On a tile layer its pictures are scaled to the map's cells, keeping their shape or not.
    bool fits_grid = false;
    bool keeps_aspect = false;
    /// Tiled's own tiles for automapping rules, which are no part of a level.
    bool is_built_in = false;
    /// Only the tiles that the file describes.
    std::map<Gid, TiledTile> tiles;
};

struct TileRef {
    /// Null for no tile, or one from before the first tileset.
    std::shared_ptr<const Tileset> tileset;
    Gid id = 0;
    /// The top bits of its gid.
    Gid flags = 0;

    [[nodiscard]] const TiledTile& tile() const;
    /// Of its picture; `fallback` if the tileset does not say.
    [[nodiscard]] Vec2 size(Vec2 fallback) const;
    [[nodiscard]] Vec2 offset() const { return tileset ? tileset->offset : Vec2(); }
    [[nodiscard]] bool is_transposed() const { return (flags & 0x2000'0000U) != 0; }
    /// From the pixels of its picture to the box that it is drawn in, flips included.
    [[nodiscard]] Transform drawn_in(const Box& box) const;
};

/// By their first gids.
using Tilesets = std::map<Gid, std::shared_ptr<const Tileset>>;

TileRef find_tile(const Tilesets& tilesets, Gid gid);

struct TiledObject {
    enum class Kind : std::uint8_t { rectangle, ellipse, capsule, polygon, polyline, text };

    int line = 0;
    std::string id;
    /// Its own, or else its template's.
    TiledLabels labels;
    bool has_own_class = false;
    std::optional<TileRef> tile;
    Vec2 position;
    /// Zero for a point.
    Vec2 size;
    /// Clockwise about the position.
    double degrees = 0;
    Kind kind = Kind::rectangle;
    /// The corners of a polygon or polyline, from the position.
    std::shared_ptr<const std::vector<Vec2>> points;

    /// From its own pixels, which start at its position, to its layer's.
    [[nodiscard]] Transform placement() const;
    /// In its own pixels. A tile of no known size has that of `cell`.
    [[nodiscard]] Box box(Vec2 cell) const;
    /// In its layer's pixels.
    [[nodiscard]] Shape outline(Vec2 cell) const;
};

/// A rectangle of tiles, row by row. A layer of a finite map is one chunk.
struct TileChunk {
    Coord corner;
    int width = 0;
    std::vector<Gid> tiles;
};

struct TiledLayer {
    int line = 0;
    bool holds_tiles = false;
    TiledLabels labels;
    /// The names of its groups, from the outermost, and then its own.
    Scopes scopes;
    /// Its own and its groups', added up.
    Vec2 offset;
    std::vector<TileChunk> chunks;
    std::vector<TiledObject> objects;

    /// Calls `visit(Coord, Gid)` for each cell that is not empty. The gid keeps its flags.
    template <typename Visit>
    void for_each_tile(const Visit& visit) const {
        for (const TileChunk& chunk : chunks) {
            for (int i = 0; i < std::ssize(chunk.tiles); ++i) {
                if (without_flags(chunk.tiles[i]) != 0) {
                    visit(Coord{chunk.corner.column + i % chunk.width,
                                chunk.corner.row + i / chunk.width},
                          chunk.tiles[i]);
                }
            }
        }
    }
};

struct TiledMap {
    std::string file;
    bool infinite = false;
    /// In cells. For an infinite map, the bounding box of its tiles.
    Coord origin;
    int width = 0;
    int height = 0;
    Vec2 cell_size;
    Tilesets tilesets;
    /// Tile and object layers from the bottom up, out of their groups.
    std::vector<TiledLayer> layers;
    /// Its property `subdivided`, which a written plan may have.
    int subdivision = 1;
    std::vector<std::string> left_out;
};

/// Reads XML or JSON. Throws InputError for a map that is not orthogonal or is past the limits.
TiledMap parse_tiled_map(std::string_view text, const std::string& file, LinkedFiles& links);

}  // namespace aislelab
