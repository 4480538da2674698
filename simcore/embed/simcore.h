#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

/// The rules of a game, for a program that embeds them. This is the only installed header, as
/// <aislelab/simcore.h>. Bad input throws a std::runtime_error that names the cause.
namespace aislelab::embed {

/// Metres from the plan's top left corner; y grows downwards.
struct Point {
    double x = 0;
    double y = 0;
};

struct GridSquare {
    int column = 0;
    int row = 0;
};

/// A game: its values and its plans. Copies are independent.
class Rules {
public:
    /// The name of a shipped game, or the path of a game file.
    explicit Rules(const std::string& game);

    /// Changes a value as `--set` does: "hunter.chase_speed=5".
    void set(const std::string& assignment);

    [[nodiscard]] int nights() const;
    /// A flag is 0 or 1.
    [[nodiscard]] double value(const std::string& key, int night) const;

private:
    friend class Session;
    struct Data;
    std::shared_ptr<const Data> data_;
};

/// What the player does on one tick.
struct Input {
    /// Head for this square by the shortest route; without one, stand still.
    std::optional<GridSquare> go = std::nullopt;
    bool sprint = false;
    /// Turn towards this point; without one, face the way of travel.
    std::optional<Point> look_at = std::nullopt;
    /// Take the item, or scan, in the player's square. Needs the player to stand still.
    bool interact = false;
};

struct HunterView {
    Point position;
    /// "patrol", "stalk", "stare" or "chase".
    std::string state;
    bool sees_player = false;
    bool watched = false;
    /// In m/s.
    double speed = 0;
};

/// One night being played, a tick at a time. Use it from one thread at a time.
class Session {
public:
    /// The persona, bot number and seed fix the list and the blackouts, exactly as in a sweep.
    Session(const Rules& rules, int night, const std::string& persona, std::int64_t bot = 1,
            std::int64_t seed = 1);
    ~Session();
    Session(Session&& other) noexcept;
    Session& operator=(Session&& other) noexcept;

    /// Plays one tick with this input. False once the night has ended.
    bool tick(const Input& input);
    /// Plays one tick with the persona's bot at the controls.
    bool tick_with_bot();

    [[nodiscard]] double seconds() const;
    [[nodiscard]] Point player() const;
    /// Seconds of sprint in the bar.
    [[nodiscard]] double stamina() const;
    /// The items still to collect.
    [[nodiscard]] std::vector<GridSquare> list() const;
    [[nodiscard]] std::vector<HunterView> hunters() const;
    /// The kinds of event on the last tick, such as "sting".
    [[nodiscard]] std::vector<std::string> events() const;
    /// "escaped", "caught" or "timeout"; empty while the night goes on.
    [[nodiscard]] std::string outcome() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace aislelab::embed
