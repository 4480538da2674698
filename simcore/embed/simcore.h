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

enum class PlayerStance : std::uint8_t { stand, crouch, prone };

/// What the player does on one tick. What the game does not allow has no effect.
struct Input {
    /// Head for this square by the shortest route; without one, stand still.
    std::optional<GridSquare> go = std::nullopt;
    bool sprint = false;
    /// Turn towards this point; without one, face the way of travel.
    std::optional<Point> look_at = std::nullopt;
    /// Work on the item, scan, step or pickup in the player's square. Needs them to stand still.
    bool interact = false;
    /// Get into the hiding place in the player's square, or stay in it. Needs them to stand still.
    bool hide = false;
    PlayerStance stance = PlayerStance::stand;
    bool weapon_out = false;
    /// Take down the first hunter that can be.
    bool take_down = false;
    /// Shut this door, which is beside the player. Doors open as the player comes to them.
    std::optional<GridSquare> shut = std::nullopt;
    /// Throw a decoy at this point.
    std::optional<Point> throw_at = std::nullopt;
};

struct HunterView {
    Point position;
    /// On a leash: "patrol", "stalk", "stare" or "chase". A guard or camera may also be "unaware",
    /// "suspicious", "searching", "combat", "alarm", "down" or "away".
    std::string state;
    bool sees_player = false;
    bool watched = false;
    /// In m/s.
    double speed = 0;
    /// As in the results.
    std::string name = {};
    /// A direction, of length 1.
    Point facing = {};
};

/// A step of the objective.
struct StepView {
    std::string name;
    /// It can be done on any of these.
    std::vector<GridSquare> squares;
    /// All that it waits on is done, and it is not.
    bool ready = false;
    bool done = false;
};

struct PickupView {
    std::string name;
    /// Where it lies until it is taken.
    GridSquare square;
    bool taken = false;
};

struct DoorView {
    /// May be empty.
    std::string name;
    GridSquare square;
    /// The pickup that unlocks it; empty if it has no lock.
    std::string key;
    bool shut = false;
    bool locked = false;
};

/// A hiding place or a checkpoint.
struct PlaceView {
    /// May be empty.
    std::string name;
    GridSquare square;
};

struct EventView {
    std::string kind;
    /// The name of the pickup, step, door or place that it is about; or empty.
    std::string subject;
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
    /// The same, with their subjects.
    [[nodiscard]] std::vector<EventView> event_details() const;
    /// "escaped", "caught", "alarm" or "timeout"; empty while the night goes on.
    [[nodiscard]] std::string outcome() const;

    /// The side of a square of this night's plan, in metres.
    [[nodiscard]] double square_size() const;
    [[nodiscard]] std::vector<GridSquare> exits() const;
    /// This night's steps, in the game's order.
    [[nodiscard]] std::vector<StepView> steps() const;
    [[nodiscard]] std::vector<PickupView> pickups() const;
    [[nodiscard]] std::vector<DoorView> doors() const;
    [[nodiscard]] std::vector<PlaceView> hiding_places() const;
    [[nodiscard]] std::vector<PlaceView> checkpoints() const;

    /// The player is in a hiding place, and has not been found there.
    [[nodiscard]] bool hidden() const;
    /// The name of the area that the player is in; or empty.
    [[nodiscard]] std::string area() const;
    /// How often players have come back after a failure.
    [[nodiscard]] int respawns() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace aislelab::embed
