#include "simcore/formats/layouts/tiled/tile_data.h"

#include <limits>

#define ZLIB_CONST
#include <fmt/format.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include "simcore/base/error.h"
#include "simcore/base/limits.h"
#include "simcore/base/text.h"
#include "simcore/formats/layouts/base64.h"

namespace aislelab {
namespace {

[[noreturn]] void refuse_excess(std::size_t bytes) {
    throw InputError(fmt::format(
        "the data unpacks to more than the {} that its size allows (the limit for a map is {} MB)",
        counted(static_cast<std::int64_t>(bytes / sizeof(Gid)), "tile"),
        limits::file_bytes >> 20U));
}

std::string unpack_deflate(std::string_view packed, std::size_t most) {
    // One spare byte tells data that is too long from data that is cut short.
    std::string bytes(most + 1, '\0');
    z_stream stream{};
    constexpr int either_header = 32;
    if (inflateInit2(&stream, MAX_WBITS + either_header) != Z_OK) {
        throw std::bad_alloc();
    }
    stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_out = static_cast<uInt>(bytes.size());
    const int status = inflate(&stream, Z_FINISH);
    bytes.resize(stream.total_out);
    inflateEnd(&stream);
    if (bytes.size() > most) {
        refuse_excess(most);
    }
    if (status != Z_STREAM_END) {
        throw InputError("the compressed data is damaged or cut short");
    }
    return bytes;
}

std::string unpack_zstd(std::string_view packed, std::size_t most) {
    std::string bytes(most, '\0');
    const std::size_t size = ZSTD_decompress(bytes.data(), most, packed.data(), packed.size());
    if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall) {
        refuse_excess(most);
    }
    if (ZSTD_isError(size) != 0) {
        throw InputError("the compressed data is damaged or cut short");
    }
    bytes.resize(size);
    return bytes;
}

std::vector<Gid> tiles_from_base64(std::string_view text, const std::string& compression,
                                   std::size_t count) {
    std::string bytes = from_base64(text);
    if (compression == "zlib" || compression == "gzip") {
        bytes = unpack_deflate(bytes, count * sizeof(Gid));
    } else if (compression == "zstd") {
        bytes = unpack_zstd(bytes, count * sizeof(Gid));
    } else if (!compression.empty()) {
        throw InputError(
            fmt::format("the compression '{}' is not one of zlib, gzip, zstd", compression));
    }
    if (bytes.size() % sizeof(Gid) != 0) {
        throw InputError("the data ends in the middle of a tile");
    }
    std::vector<Gid> tiles(bytes.size() / sizeof(Gid));
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        tiles[at / sizeof(Gid)] |= Gid{static_cast<unsigned char>(bytes[at])}
                                   << (8 * (at % sizeof(Gid)));
    }
    return tiles;
}

std::vector<Gid> tiles_from_csv(std::string_view text, std::size_t count) {
    std::vector<Gid> tiles;
    for (text = trim(text); !text.empty();) {
        if (tiles.size() == count) {
            throw InputError(fmt::format("the data has more than the {} that its size needs",
                                         counted(std::ssize(tiles), "tile")));
        }
        const std::size_t end = std::min(text.find(','), text.size());
        tiles.push_back(static_cast<Gid>(parse_whole_number(trim(text.substr(0, end)).substr(0, 40),
                                                            0, std::numeric_limits<Gid>::max())));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return tiles;
}

}  // namespace

std::vector<Gid> decode_tiles(const Element& layer, const Element& holder, std::size_t count) {
    const std::string encoding = layer.label("encoding");
    const std::string compression = layer.label("compression");
    return located(fmt::format("{}: layer '{}'", holder.place(), layer.label("name")), [&] {
        if (!encoding.empty() && encoding != "csv" && encoding != "base64") {
            throw InputError(fmt::format("the encoding '{}' is not csv or base64", encoding));
        }
        std::vector<Gid> tiles = encoding == "base64"
                                     ? tiles_from_base64(holder.text("data"), compression, count)
                                     : tiles_from_csv(holder.text("data"), count);
        if (tiles.size() != count) {
            throw InputError(fmt::format("the data has {}, and its size needs {}",
                                         counted(std::ssize(tiles), "tile"), count));
        }
        return tiles;
    });
}

}  // namespace aislelab
