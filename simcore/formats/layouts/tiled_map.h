#pragma once

#include <functional>
#include <map>

#include "simcore/formats/files.h"
#include "simcore/formats/layouts/tile_data.h"
#include "simcore/world/geometry.h"

// A Tiled map with all that it links to, before any name in it has been given a meaning. Lengths
// are in pixels, and y grows downwards.
namespace aislelab {

/// What the designer wrote on a tile, object or layer. Any part may be empty.
struct TiledLabels {
    std::string fixture = {};
    std::string class_name = {};
    std::string name = {};
    TiledProperties properties = {};
};

struct Tileset {
    std::string name;
    Vec2 tile_size;
    /// The point of a tile object that its position gives, as shares of its width and height.
    Vec2 anchor{0, 1};
    /// Only the tiles that the file describes.
    std::map<Gid, TiledLabels> tiles;
};

struct TileRef {
    /// Null for no tile, or one from before the first tileset.
    std::shared_ptr<const Tileset> tileset;
    Gid id = 0;

    [[nodiscard]] const TiledLabels& labels() const;
};

/// By their first gids.
using Tilesets = std::map<Gid, std::shared_ptr<const Tileset>>;

TileRef find_tile(const Tilesets& tilesets, Gid gid);

struct TiledObject {
    enum class Shape : std::uint8_t { rectangle, ellipse, polygon, polyline };

    int line = 0;
    /// Its own, or else its template's.
    TiledLabels labels;
    bool has_own_class = false;
    std::optional<TileRef> tile;
    Vec2 position;
    /// Zero for a point.
    Vec2 size;
    /// Clockwise about the position.
    double degrees = 0;
    Shape shape = Shape::rectangle;
    /// The corners of a polygon or polyline, from the position.
    std::shared_ptr<const std::vector<Vec2>> points;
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
};

/// Gives the text of a tileset or template that a map links to.
using LinkReader = std::function<std::string(const Path&)>;

/// Reads from the disk, and only regular files: a map must not make the program wait on a pipe.
std::string read_linked_file(const Path& path);

/// Reads XML or JSON. Throws InputError for a map that is not orthogonal or is past the limits.
TiledMap parse_tiled_map(std::string_view text, const std::string& file,
                         const LinkReader& read_link = read_linked_file);

}  // namespace aislelab
