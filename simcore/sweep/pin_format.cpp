#include "simcore/sweep/pin_format.h"

#include <nlohmann/json.hpp>
#include <zstd.h>

#include "simcore/base/error.h"

namespace aislelab {
namespace {

using Cbor = nlohmann::json;

constexpr std::size_t largest_pin = std::size_t{512} << 20U;
constexpr int pin_compression = 9;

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
    return std::tie(v.layer, v.shape, v.tone, v.points, v.size, v.text);
}
auto stored_members(OneOf<PlayerShot> auto& v) {
    return std::tie(v.position, v.facing, v.stamina, v.full_stamina, v.items, v.doing);
}
auto stored_members(OneOf<HunterShot> auto& v) {
    return std::tie(v.position, v.facing, v.state, v.threat, v.sees, v.watched, v.speed, v.formula);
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
                    v.words);
}
auto stored_members(OneOf<TablePage> auto& v) {
    return std::tie(v.columns, v.rows);
}
auto stored_members(OneOf<PinnedRun> auto& v) {
    return std::tie(v.recording, v.trace, v.explanation);
}

template <typename Value>
concept StoredList = std::same_as<Value, std::vector<typename Value::value_type>>;

template <typename Value>
Cbor packed(const Value& value) {
    Cbor array = Cbor::array();
    if constexpr (requires { stored_members(value); }) {
        std::apply([&](const auto&... member) { (array.push_back(packed(member)), ...); },
                   stored_members(value));
    } else if constexpr (StoredList<Value>) {
        for (const auto& entry : value) {
            array.push_back(packed(entry));
        }
    } else if constexpr (std::same_as<Value, Field>) {
        return std::visit([](const auto& held) { return packed(held); }, value);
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
        std::apply([&](auto&... member) { (unpack(stored.at(place++), member), ...); },
                   stored_members(value));
    } else if constexpr (StoredList<Value>) {
        value.resize(stored.size());
        for (std::size_t i = 0; i < value.size(); ++i) {
            unpack(stored.at(i), value[i]);
        }
    } else if constexpr (std::same_as<Value, Field>) {
        value = unpacked_field(stored);
    } else {
        stored.get_to(value);
    }
}

/// Whether it can be shown without reading past the end of anything.
bool is_sound(const PinnedRun& pin) {
    const Recording& recording = pin.recording;
    const Scenery& scenery = recording.scenery;
    const auto whole_frame = [&](const FilmFrame& frame) {
        return !frame.players.empty() && std::ranges::all_of(frame.sketch, [&](std::uint32_t item) {
            return item < recording.items.size();
        });
    };
    return scenery.width > 0 && scenery.width <= std::ssize(scenery.letters) &&
           scenery.square_size > 0 && recording.tick_rate > 0 && !recording.frames.empty() &&
           std::ranges::all_of(recording.frames, whole_frame) &&
           std::ranges::all_of(pin.trace.rows, [&](const auto& row) {
               return row.size() == pin.trace.columns.size();
           });
}

}  // namespace

std::string pin_bytes(const PinnedRun& pin) {
    const std::vector<std::uint8_t> plain = Cbor::to_cbor(packed(pin));
    std::string bytes(ZSTD_compressBound(plain.size()), '\0');
    const std::size_t size =
        ZSTD_compress(bytes.data(), bytes.size(), plain.data(), plain.size(), pin_compression);
    if (plain.size() > largest_pin || ZSTD_isError(size) != 0) {
        throw InputError("the run is too long to pin: the limit is 512 MB of recording");
    }
    bytes.resize(size);
    return bytes;
}

PinnedRun parse_pin(std::string_view bytes) {
    const auto size = ZSTD_getFrameContentSize(bytes.data(), bytes.size());
    std::string plain(size <= largest_pin ? size : 0, '\0');
    if (ZSTD_decompress(plain.data(), plain.size(), bytes.data(), bytes.size()) == size) {
        try {
            PinnedRun pin;
            unpack(Cbor::from_cbor(plain), pin);
            if (is_sound(pin)) {
                return pin;
            }
        } catch (const Cbor::exception& error) {
            throw InputError(std::string("it is damaged: ") + error.what());
        }
    }
    throw InputError("it is damaged");
}

}  // namespace aislelab
