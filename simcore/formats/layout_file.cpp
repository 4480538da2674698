#include "simcore/formats/layout_file.h"

#include <fmt/format.h>

#include "simcore/formats/layout_text.h"

namespace aislelab {

UnmappedError::UnmappedError(const std::string& file, std::vector<Unmapped> unmapped)
    : InputError(fmt::format("{}: map each name with --map NAME=FIXTURE", file)),
      unmapped_(std::move(unmapped)) {}

Layout read_layout(const Path& path, std::span<const Fixture> fixtures, const LetterMap& /*map*/) {
    return parse_layout(read_text_file(path), decode_text(path.stem().string()), fixtures,
                        {path.string()});
}

void write_layout(const Layout& layout, std::span<const Fixture> /*fixtures*/, const Path& path) {
    write_file(path, layout_text(layout));
}

}  // namespace aislelab
