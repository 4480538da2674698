#include "simcore/replay/pin_format.h"

#include <cmath>
#include <memory>

#include <nlohmann/json.hpp>
#include <zstd.h>

#include "simcore/base/error.h"

namespace aislelab {
namespace {

using Cbor = nlohmann::json;

constexpr std::size_t largest_pin = std::size_t{512} << 20U;
constexpr int pin_compression = 9;
constexpr std::size_t deepest_pin_nesting = 32;
constexpr int fastest_pin_tick_rate = 100'000;

void require_of_pin(bool holds, std::string_view fault) {
    if (!holds) {
        throw InputError("it is damaged: " + std::string(fault));
    }
}

/// The parser recurses without limit, into arrays, maps and texts of no stated length. Of those, a
/// pin has only arrays.
void check_pin_nesting(std::string_view cbor) {
    constexpr unsigned text = 3;
    constexpr unsigned array = 4;
    constexpr unsigned simple = 7;
    std::vector<std::uint64_t> items_left{1};
    while (!items_left.empty() && !cbor.empty()) {
        const unsigned type = static_cast<unsigned char>(cbor[0]) >> 5U;
        const unsigned code = static_cast<unsigned char>(cbor[0]) & 31U;
        require_of_pin(code < 28 && (type < 2 || type == text || type == array || type == simple),
                       "it has a value of an unknown sort");
        const std::string_view digits = cbor.substr(1, code < 24 ? 0 : 1U << (code - 24));
        std::uint64_t length = code < 24 ? code : 0;
        for (const char digit : digits) {
            length = length << 8U | static_cast<unsigned char>(digit);
        }
        cbor.remove_prefix(1 + digits.size());
        --items_left.back();
        if (type == text) {
            cbor.remove_prefix(std::min<std::uint64_t>(length, cbor.size()));
        } else if (type == array) {
            items_left.push_back(length);
            require_of_pin(items_left.size() <= deepest_pin_nesting, "its lists nest too deeply");
        }
        while (!items_left.empty() && items_left.back() == 0) {
            items_left.pop_back();
        }
    }
}

template <typename Record, typename... Kinds>
concept OneOf = (std::same_as<std::remove_const_t<Record>, Kinds> || ...);

// The stored order of each record's members.
auto stored_members(OneOf<Vec2> auto& v) {
    return std::tie(v.x, v.y);
}
auto stored_members(OneOf<Fixture> auto& v) {
    return std::tie(v.name, v.letter, v.player_crosses, v.hunter_crosses, v.blocks_sight, v.height,
                    v.see_through, v.hum);
}
auto stored_members(OneOf<SketchItem> auto& v) {
    return std::tie(v.layer, v.shape, v.tone, v.points, v.size, v.text, v.hunter, v.stops_at_walls);
}
auto stored_members(OneOf<PlayerShot> auto& v) {
    return std::tie(v.position, v.facing, v.stamina, v.full_stamina, v.items, v.doing);
}
auto stored_members(OneOf<HunterShot> auto& v) {
    return std::tie(v.position, v.facing, v.state, v.threat, v.sees, v.watched, v.speed, v.formula,
                    v.camera);
}
auto stored_members(OneOf<FilmFrame> auto& v) {
    return std::tie(v.blackout, v.players, v.hunters, v.sketch);
}
auto stored_members(OneOf<Moment> auto& v) {
    return std::tie(v.tick, v.kind, v.sentence, v.why);
}
auto stored_members(OneOf<Scenery> auto& v) {
    return std::tie(v.width, v.letters, v.fixtures, v.square_size);
}
auto stored_members(OneOf<GameWords> auto& v) {
    return std::tie(v.level, v.hunter, v.player, v.place, v.item, v.scanner, v.objective);
}
auto stored_members(OneOf<Recording> auto& v) {
    return std::tie(v.title, v.subtitle, v.scenery, v.tick_rate, v.frames, v.items, v.moments,
                    v.words, v.hunter_names);
}
auto stored_members(OneOf<TablePage> auto& v) {
    return std::tie(v.columns, v.rows);
}
auto stored_members(OneOf<PinnedRun> auto& v) {
    return std::tie(v.recording, v.trace, v.explanation);
}

/// How many members at the end of a record a pin of an earlier release lacks.
template <typename Record>
constexpr std::size_t later_members = OneOf<Record, HunterShot, Recording> ? 1 : 0;
template <>
constexpr std::size_t later_members<SketchItem> = 2;

template <typename Value>
concept StoredList = std::same_as<Value, std::vector<typename Value::value_type>>;

template <typename Value>
Cbor cbor_of(const Value& value) {
    Cbor array = Cbor::array();
    if constexpr (requires { stored_members(value); }) {
        std::apply([&](const auto&... member) { (array.push_back(cbor_of(member)), ...); },
                   stored_members(value));
    } else if constexpr (StoredList<Value>) {
        for (const auto& entry : value) {
            array.push_back(cbor_of(entry));
        }
    } else if constexpr (std::same_as<Value, Field>) {
        return std::visit([](const auto& held) { return cbor_of(held); }, value);
    } else if constexpr (std::same_as<Value, std::monostate>) {
        return nullptr;
    } else {
        return value;
    }
    return array;
}

Field unpacked_field(const Cbor& stored) {
    if (stored.is_number()) {
        return stored.is_number_float() ? Field(stored.get<double>())
                                        : Field(stored.get<std::int64_t>());
    }
    return stored.is_null() ? Field() : Field(stored.get<std::string>());
}

template <typename Value>
void unpack(const Cbor& stored, Value& value) {
    if constexpr (requires { stored_members(value); }) {
        std::size_t place = 0;
        const std::size_t needed =
            std::tuple_size_v<decltype(stored_members(value))> - later_members<Value>;
        const auto read = [&](auto& member) {
            if (place < std::max(needed, stored.size())) {
                unpack(stored.at(place++), member);
            }
        };
        std::apply([&](auto&... member) { (read(member), ...); }, stored_members(value));
    } else if constexpr (StoredList<Value>) {
        require_of_pin(stored.is_array(), "a list is missing");
        value.resize(stored.size());
        for (std::size_t i = 0; i < value.size(); ++i) {
            unpack(stored.at(i), value[i]);
        }
    } else if constexpr (std::same_as<Value, Field>) {
        value = unpacked_field(stored);
    } else if constexpr (std::is_integral_v<Value> || std::is_enum_v<Value>) {
        require_of_pin(!stored.is_number_float(), "a whole number has a fraction");
        stored.get_to(value);
        require_of_pin(Cbor(value) == stored, "a number is out of range");
    } else {
        stored.get_to(value);
    }
}

/// That it can be shown without reading past the end of anything.
void check_pin_can_be_shown(const PinnedRun& pin) {
    const Recording& recording = pin.recording;
    const Scenery& scenery = recording.scenery;
    require_of_pin(scenery.width > 0 && !scenery.letters.empty() &&
                       std::ssize(scenery.letters) % scenery.width == 0,
                   "its floor is not a rectangle");
    require_of_pin(std::isfinite(scenery.square_size) && scenery.square_size > 0,
                   "its squares have no size");
    require_of_pin(recording.tick_rate > 0 && recording.tick_rate <= fastest_pin_tick_rate,
                   "its tick rate is out of range");
    require_of_pin(!recording.frames.empty(), "it has no frames");
    for (const FilmFrame& frame : recording.frames) {
        require_of_pin(!frame.players.empty(), "a frame has no player");
        for (const std::uint32_t item : frame.sketch) {
            require_of_pin(item < recording.items.size(), "a frame's shape is missing");
        }
    }
    for (const SketchItem& item : recording.items) {
        require_of_pin(static_cast<std::size_t>(item.layer) < sketch_layer_names.size(),
                       "a shape is on an unknown layer");
    }
    for (const Moment& moment : recording.moments) {
        require_of_pin(moment.tick >= 0, "a moment comes before the start");
    }
    for (const std::vector<Field>& row : pin.trace.rows) {
        require_of_pin(row.size() == pin.trace.columns.size(), "a row does not fit its trace");
    }
}

}  // namespace

std::string pin_bytes(const PinnedRun& pin) {
    const std::vector<std::uint8_t> plain = Cbor::to_cbor(cbor_of(pin));
    std::string bytes(ZSTD_compressBound(plain.size()), '\0');
    const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> packer(ZSTD_createCCtx(),
                                                                      ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(packer.get(), ZSTD_c_compressionLevel, pin_compression);
    // Without a checksum, a changed byte often unpacks to other numbers.
    ZSTD_CCtx_setParameter(packer.get(), ZSTD_c_checksumFlag, 1);
    const std::size_t size =
        ZSTD_compress2(packer.get(), bytes.data(), bytes.size(), plain.data(), plain.size());
    if (plain.size() > largest_pin || ZSTD_isError(size) != 0) {
        throw InputError("the run is too long to pin: the limit is 512 MB of recording");
    }
    bytes.resize(size);
    return bytes;
}

PinnedRun parse_pin(std::string_view bytes) {
    const auto size = ZSTD_getFrameContentSize(bytes.data(), bytes.size());
    require_of_pin(size <= largest_pin, "it does not start as a recording does");
    std::string plain(size, '\0');
    require_of_pin(ZSTD_decompress(plain.data(), plain.size(), bytes.data(), bytes.size()) == size,
                   "its bytes are changed or cut short");
    check_pin_nesting(plain);
    PinnedRun pin;
    try {
        unpack(Cbor::from_cbor(plain), pin);
    } catch (const Cbor::exception& error) {
        throw InputError(std::string("it is damaged: ") + error.what());
    }
    check_pin_can_be_shown(pin);
    return pin;
}

}  // namespace aislelab
