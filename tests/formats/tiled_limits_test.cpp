#include <zlib.h>

#include "simcore/formats/layouts/base64.h"
#include "tests/formats/layout_files.h"

namespace aislelab {
namespace {

using TiledLimits = LayoutFiles;

std::string repeated_text(const std::string& part, int count) {
    std::string text;
    for (int i = 0; i < count; ++i) {
        text += part;
    }
    return text;
}

std::string zlib_zeros(std::size_t count) {
    const std::vector<Bytef> zeros(count);
    uLongf size = compressBound(count);
    std::string packed(size, '\0');
    EXPECT_EQ(compress(reinterpret_cast<Bytef*>(packed.data()), &size, zeros.data(), count), Z_OK);
    return packed.substr(0, size);
}

/// A frame of run-length blocks, each of 128 KB of zeros.
std::string zstd_zeros(int blocks) {
    using namespace std::string_literals;
    return "\x28\xb5\x2f\xfd\x00\x58"s + repeated_text("\x02\x00\x10\x00"s, blocks - 1) +
           "\x03\x00\x10\x00"s;
}

std::string packed_layer(const std::string& compression, const std::string& bytes) {
    return "<layer><data encoding='base64' compression='" + compression + "'>" + to_base64(bytes) +
           "</data></layer>";
}

std::string largest_tmx(const std::string& body) {
    return "<map width='512' height='512' tilewidth='1' tileheight='1'>" + body + "</map>";
}

TEST_F(TiledLimits, ALayerNeverUnpacksPastItsSize) {
    EXPECT_REFUSED(plan("a.tmx", small_tmx(packed_layer("zlib", zlib_zeros(40 << 20)))), "a.tmx:2",
                   "6 tiles", "32 MB");
    // 10 GB.
    EXPECT_REFUSED(plan("a.tmx", small_tmx(packed_layer("zstd", zstd_zeros(80'000)))), "a.tmx:2",
                   "6 tiles", "32 MB");
}

TEST_F(TiledLimits, LayersTogetherUnpackToAtMost32Megabytes) {
    const std::string megabyte = packed_layer("zstd", zstd_zeros(8));
    EXPECT_EQ(plan("a.tmx", largest_tmx(repeated_text(megabyte, 32))).size(), 513 * 512);
    EXPECT_REFUSED(plan("a.tmx", largest_tmx(repeated_text(megabyte, 33))), "32 MB");
}

TEST_F(TiledLimits, SizesAreCheckedBeforeAnythingIsAllocated) {
    const auto infinite = [&](const std::string& chunks) {
        return plan("a.tmx", "<map infinite='1' tilewidth='1' tileheight='1'>" +
                                 csv_layer("wall", chunks) + "</map>");
    };
    EXPECT_REFUSED(plan("a.tmx", "<map width='513' height='1'/>"), "512 x 512");
    EXPECT_REFUSED(infinite("<chunk width='1000000000' height='1000000000'>1</chunk>"), "32 MB");
    EXPECT_REFUSED(infinite("<chunk x='-1000000000' width='1' height='1'>1</chunk>"
                            "<chunk x='1000000000' width='1' height='1'>1</chunk>"),
                   "512 x 512");
    EXPECT_REFUSED(infinite(""), "empty");
}

TEST_F(TiledLimits, NestingStopsAt32Levels) {
    const auto groups = [](int depth) {
        return small_tmx(repeated_text("<group>", depth) + repeated_text("</group>", depth));
    };
    EXPECT_EQ(plan("a.tmx", groups(31)), "...\n...\n");
    EXPECT_REFUSED(plan("a.tmx", groups(100'000)), "a.tmx:2", "32 levels");
    EXPECT_REFUSED(plan("a.tmj", repeated_text("{\"layers\":[", 100'000)), "a.tmj:1", "32 levels");
    EXPECT_REFUSED(plan("a.tmj", "{\"a\":" + std::string(100'000, '[')), "32 levels");
}

TEST_F(TiledLimits, AFloodOfElementsOrAttributesIsRefused) {
    EXPECT_REFUSED(plan("a.tmx", small_tmx(repeated_text("<a/>", 1'000'000))), "a.tmx",
                   "1,000,000 elements");
    EXPECT_REFUSED(plan("a.tmx", small_tmx("<a" + repeated_text(" b=''", 257) + "/>")), "a.tmx:2",
                   "256 attributes");
    EXPECT_REFUSED(plan("a.tmj", "{" + repeated_text("\"a\":1,", 257)), "a.tmj:1",
                   "256 attributes");
}

TEST_F(TiledLimits, ATemplateCannotMultiplyTheWork) {
    folder.write("a.tx", "<template><object type='wall'><polygon points='" +
                             repeated_text("0,0 0,1 ", 10'000) + "'/></object></template>");
    EXPECT_REFUSED(plan("a.tmx", largest_tmx("<objectgroup>" +
                                             repeated_text("<object template='a.tx'/>", 10'000) +
                                             "</objectgroup>")),
                   "limit", "corners");
}

TEST_F(TiledLimits, EntitiesAreNotExpanded) {
    EXPECT_EQ(unmapped("a.tmx", "<!DOCTYPE map [<!ENTITY w 'wall'>]>" +
                                    small_tmx(csv_layer("&w;", "1,0,0,0,0,0"))),
              "&w; 1;");
}

}  // namespace
}  // namespace aislelab
