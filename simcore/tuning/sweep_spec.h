#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "simcore/tuning/game.h"

namespace aislelab {

/// One varied parameter and the values that it takes.
struct Axis {
    std::string key;
    Operator op = Operator::set;
    std::vector<double> values;
    /// Only in a listed sweep: if not empty, each point's value on every night. `values` then holds
    /// their means.
    std::vector<std::vector<double>> ramps = {};

    /// Adds a point of a listed sweep that has one value, or one for each night.
    void append(const std::vector<double>& nightly);

    /// In the form that parse_axis() reads.
    [[nodiscard]] std::string text(const Game& game) const;
};

/// Reads `KEY=LO:HI:STEP` (end included) or `KEY=a,b,c`, and checks every value against the game.
Axis parse_axis(const Game& game, std::string_view text);

/// Reads `KEY=a,b,a`, a value for each point. One that differs by night is written `8/9/10`.
Axis parse_listed_axis(const Game& game, std::string_view text);

/// Reads "1-3,6" into sorted, distinct nights of the game.
std::vector<int> parse_nights(const Game& game, std::string_view text);

/// The shortest text that parse_nights() reads as these nights.
std::string nights_text(const std::vector<int>& nights);

/// Reads a comma-separated list. `all` and `audience` stand for those groups.
std::vector<std::string> parse_personas(const Game& game, std::string_view text);

/// How much of each run is stored. Totals and the run's own row always are.
enum class EventDetail : std::uint8_t { all, chases, none };
inline constexpr std::array<std::string_view, 3> event_detail_names{"all", "chases", "none"};

/// One point, night and persona of a sweep. Points count from 1.
struct Cell {
    std::int64_t point = 1;
    int night = 1;
    std::string persona;
};

/// A fixed run of bots in one cell: the unit of work, of storage and of resuming.
struct Block {
    std::int64_t number = 0;
    std::int64_t cell = 0;
    std::int64_t first_bot = 0;
    int bots = 0;
};

/// One of `count` equal parts of a sweep's blocks, from 1.
struct Shard {
    int index = 1;
    int count = 1;

    /// "2/8".
    [[nodiscard]] std::string text() const {
        return std::to_string(index) + '/' + std::to_string(count);
    }

    friend bool operator==(Shard, Shard) = default;
};

Shard parse_shard(std::string_view text);

/// Everything that decides a sweep's rows.
struct SweepSpec {
    static constexpr int bots_per_block = 50;

    std::string name;
    Game game;
    /// A grid, in which the last axis changes fastest. With none there is one point, the baseline.
    std::vector<Axis> axes;
    /// No grid: every axis has one value for each point, in the points' order.
    bool listed = false;
    /// If not empty, the crowd of bots that plays each point. Crowd 1 is bots 1 to `runs`, which
    /// otherwise play everywhere; crowd 2 is the next `runs`.
    std::vector<std::int64_t> crowds;
    std::vector<int> nights;
    std::vector<std::string> personas;
    /// Bots in each cell; with a precision, the most.
    std::int64_t runs = 0;
    /// If not 0, a cell ends with the first block that leaves its escape rate known to within this.
    double precision = 0;
    /// Further attempts that a bot gets at a night which it has not escaped.
    int retries = 0;
    std::int64_t seed = 1;
    EventDetail events = EventDetail::all;
    /// The part of it to play. It has no bearing on any row, or on the sweep's hash.
    Shard shard;

    /// Throws InputError if the axes overlap or the sweep is past a limit.
    void check_size() const;

    /// Whether the game has an audience of two or more personas, and all of them play.
    [[nodiscard]] bool plays_audience() const;

    [[nodiscard]] std::int64_t point_count() const;
    [[nodiscard]] std::int64_t cell_count() const {
        return point_count() * std::ssize(nights) * std::ssize(personas);
    }
    /// Retries not counted.
    [[nodiscard]] std::int64_t run_count() const { return cell_count() * runs; }
    [[nodiscard]] std::int64_t block_count() const {
        return cell_count() * ((runs + bots_per_block - 1) / bots_per_block);
    }

    /// The value of each axis at a point.
    [[nodiscard]] std::vector<double> values_at(std::int64_t point) const;
    /// What one axis does to the game at a point.
    [[nodiscard]] Assignment change_at(std::int64_t point, std::size_t axis) const;
    [[nodiscard]] Game game_at(std::int64_t point) const;

    /// Cells and blocks count from 0. Every cell gets its first block before any gets its second,
    /// so that charts fill in evenly.
    [[nodiscard]] Cell cell(std::int64_t index) const;
    [[nodiscard]] Block block(std::int64_t number) const;

    /// Shards take turns along the cells and along each cell's blocks, so each gets a like mix of
    /// quick and slow ones. With a precision they take whole cells, since a block is played or not
    /// according to those before it.
    [[nodiscard]] bool in_shard(std::int64_t block_number) const {
        const std::int64_t turn = precision > 0 ? 0 : block_number / cell_count();
        return (turn + block_number % cell_count()) % shard.count == shard.index - 1;
    }
    /// Retries not counted.
    [[nodiscard]] std::int64_t shard_run_count() const;

    /// A run's place in the sweep, from 0. Bots and attempts count from 1.
    [[nodiscard]] std::int64_t run_index(std::int64_t cell, std::int64_t bot, int attempt) const {
        return (cell * runs + (bot - 1) % runs) * (retries + 1) + attempt - 1;
    }
};

/// The game as it is, for one night and one persona.
SweepSpec one_cell_sweep(Game game, int night, std::string persona, std::int64_t bots,
                         std::int64_t seed);

}  // namespace aislelab
