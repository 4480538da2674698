#include "simcore/answers/audit.h"

#include <fmt/format.h>

#include "simcore/answers/plan_shapes.h"
#include "simcore/base/limits.h"
#include "simcore/base/sorting.h"
#include "simcore/base/text.h"
#include "simcore/world/starting_sight.h"

namespace aislelab {
namespace {

class PlanAudit {
public:
    PlanAudit(const Game& game, int night)
        : game_(&game),
          night_(night),
          tuning_(game.resolve(night, {})),
          grid_(*game.layout(night), game.fixtures(night)),
          sight_(grid_, tuning_.vision.seal_diagonals),
          walkable_(reachable(Mover::player, grid_.markers().starts)) {}

    std::vector<AuditFinding> run(std::size_t most_sight_pairs) {
        check_markers();
        std::ranges::copy(audit_places(*game_, night_, grid_), std::back_inserter(findings_));
        check_start();
        check_hunter_reach();
        for (const SquareGroup& group : dead_ends(grid_, walkable_)) {
            add("dead_end", Severity::warning,
                fmt::format("A dead end of {}: once chased in here, the {} has no way out.",
                            counted(std::ssize(group), "square"), game_->words.player),
                group);
        }
        check_gaps();
        const int sight_squares = std::max(
            2, static_cast<int>(std::ceil(tuning_.hunter.sight_range / tuning_.world.square_size)));
        for (const SquareGroup& group : runs_without_cover(grid_, walkable_, sight_squares)) {
            add("no_cover", Severity::warning,
                fmt::format("A run of {} squares or more, as far as the {} sees, with no "
                            "corner to hide behind.",
                            sight_squares, game_->words.hunter),
                group);
        }
        if (tuning_.vision.occlusion == Occlusion::grid) {
            check_heights();
            check_one_way_sight(most_sight_pairs);
        }
        stable_sort_by(findings_, &AuditFinding::severity);
        return std::move(findings_);
    }

private:
    /// The squares that the mover can get to from any of `origins`; with none, all that it may
    /// cross.
    [[nodiscard]] std::vector<bool> reachable(Mover mover,
                                              const std::vector<Square>& origins) const {
        std::vector<bool> reached(grid_.size());
        for (Square square = 0; square < grid_.size(); ++square) {
            reached[square] = grid_.crosses(mover, square);
        }
        // A diagonal step needs the squares beside it, so touching edges is all that connects.
        for (const SquareGroup& group :
             origins.empty() ? std::vector<SquareGroup>() : touching_groups(grid_, reached)) {
            if (std::ranges::none_of(origins, [&](Square origin) {
                    return std::ranges::binary_search(group, origin);
                })) {
                std::ranges::for_each(group, [&](Square square) { reached[square] = false; });
            }
        }
        return reached;
    }

    void add(std::string kind, Severity severity, std::string message,
             const SquareGroup& squares = {}) {
        AuditFinding& finding =
            findings_.emplace_back(AuditFinding{std::move(kind), severity, std::move(message)});
        std::ranges::transform(squares, std::back_inserter(finding.squares),
                               [&](Square square) { return grid_.coord(square); });
    }

    [[nodiscard]] bool sees(Square from, Square to) const {
        return sees_at_start(grid_, from, to, tuning_.vision.seal_diagonals);
    }

    [[nodiscard]] double metres_between(Square a, Square b) const {
        return std::hypot(grid_.coord(a).column - grid_.coord(b).column,
                          grid_.coord(a).row - grid_.coord(b).row) *
               tuning_.world.square_size;
    }

    void check_present(const std::vector<Square>& squares, std::string_view what, char letter,
                       std::size_t most) {
        if (squares.empty()) {
            add(fmt::format("no_{}", what), Severity::error,
                fmt::format("There is no {} ({}).", what, letter));
        } else if (squares.size() > most) {
            add(fmt::format("too_many_{}s", what), Severity::error,
                fmt::format("There are {} {}s ({}); the limit is {}.", squares.size(), what, letter,
                            most),
                squares);
        }
    }

    /// One scanner or exit is enough to play, but any item may be on a list.
    void check_errand(const std::vector<Square>& squares, std::string_view what, char letter) {
        check_present(squares, what, letter, squares.size());
        const bool playable =
            letter != marker::item &&
            std::ranges::any_of(squares, [&](Square square) { return walkable_[square]; });
        for (const Square square : squares) {
            if (!walkable_[square]) {
                add(fmt::format("unreachable_{}", what),
                    playable ? Severity::warning : Severity::error,
                    fmt::format("This {} cannot be reached from the start.", what), {square});
            }
        }
    }

    void check_markers() {
        const Markers& markers = grid_.markers();
        check_present(markers.starts, "start", marker::start, 1);
        check_present(markers.hunters, "hunter", marker::hunter, limits::hunters);
        if (tuning_.shift.items > 0) {
            check_errand(markers.items, "item", marker::item);
        }
        if (tuning_.objective.scan) {
            check_errand(markers.scanners, "scanner", marker::scanner);
        }
        check_errand(markers.exits, "exit", marker::exit);
    }

    /// Where all but the cameras start, up to this wave of reinforcements.
    [[nodiscard]] std::vector<Square> hunters_on_foot(int last_wave) const {
        std::vector<Square> squares = grid_.markers().hunters;
        for (const Post& post : grid_.parts().posts) {
            if (post.camera || post.wave > last_wave) {
                std::erase(squares, grid_.square(post.at));
            }
        }
        return squares;
    }

    void check_start() {
        // A guard's range that takes in the whole plan says nothing of the start.
        if (tuning_.guard.pursuit != Pursuit::leash &&
            tuning_.hunter.chase_range > metres_between(0, grid_.size() - 1)) {
            return;
        }
        for (const Square start :
             std::span(grid_.markers().starts)
                 .first(std::min<std::size_t>(1, grid_.markers().starts.size()))) {
            for (const Square hunter : hunters_on_foot(0)) {
                const double metres = metres_between(start, hunter);
                if (metres <= tuning_.hunter.chase_range + boundary_slack) {
                    add("start_in_chase_range", Severity::warning,
                        fmt::format("The start is {:.1f} m from the {}, inside the chase range "
                                    "of {} m, {}.",
                                    metres, game_->words.hunter,
                                    short_text(tuning_.hunter.chase_range),
                                    sees(hunter, start) ? "and in its line of sight"
                                                        : "though hidden from it"),
                        {start, hunter});
                }
            }
        }
    }

    void check_hunter_reach() {
        std::vector<bool> safe = reachable(Mover::hunter, hunters_on_foot(2));
        for (Square square = 0; square < grid_.size(); ++square) {
            safe[square] = walkable_[square] && !safe[square];
        }
        for (const SquareGroup& group : touching_groups(grid_, safe)) {
            add("out_of_reach", Severity::warning,
                fmt::format("No {} has a route to {} where the {} can stand.", game_->words.hunter,
                            counted(std::ssize(group), "square"), game_->words.player),
                group);
        }
    }

    void check_gaps() {
        for (Square square = 0; square < grid_.size() && !tuning_.vision.seal_diagonals; ++square) {
            for (const int step : {4, 5}) {  // The two diagonals that lead down.
                if (grid_.blocks_sight(square) ||
                    grid_.blocks_sight(grid_.neighbour(square, step))) {
                    continue;
                }
                const Square left = grid_.neighbour(square, step - 4);
                const Square right = grid_.neighbour(square, step - 3);
                if (grid_.blocks_sight(left) && grid_.blocks_sight(right)) {
                    add("diagonal_gap", Severity::warning,
                        "Sight slips between two fixtures that touch at a corner.", {left, right});
                }
            }
        }
    }

    [[nodiscard]] double height_of(const Fixture& fixture) const {
        return game_->setting(fmt::format("fixtures.{}.height", fixture.name)).on(night_).value;
    }

    void check_heights() {
        const std::vector<Fixture> fixtures = game_->fixtures(night_);
        for (const Fixture& own : fixtures) {
            const auto contrary = std::ranges::find_if(fixtures, [&](const Fixture& other) {
                return other.blocks_sight != own.blocks_sight &&
                       (own.blocks_sight ? height_of(own) < height_of(other)
                                         : height_of(own) > height_of(other));
            });
            SquareGroup squares;
            for (Square square = 0; square < grid_.size() && contrary != fixtures.end(); ++square) {
                if (grid_.contains(grid_.coord(square)) && grid_.letter(square) == own.letter) {
                    squares.push_back(square);
                }
            }
            if (!squares.empty()) {
                add("cover_against_height", Severity::note,
                    fmt::format(
                        "The {} ({} m) {} the player, yet the {} {} ({} m) {}.", own.name,
                        short_text(height_of(own)), own.blocks_sight ? "hides" : "does not hide",
                        own.blocks_sight ? "taller" : "lower", contrary->name,
                        short_text(height_of(*contrary)), own.blocks_sight ? "does not" : "does"),
                    squares);
            }
        }
    }

    void check_one_way_sight(std::size_t most_pairs) {
        const double range = tuning_.hunter.sight_range + boundary_slack;
        const int reach = static_cast<int>(
            std::min<double>(range / tuning_.world.square_size, SightMasks::reach));
        std::vector<std::tuple<double, Square, Square>> pairs;
        for (Square player = 0; player < grid_.size(); ++player) {
            grid_.for_each_near(player, walkable_[player] ? reach : -1, [&](Square hunter) {
                if (grid_.crosses(Mover::hunter, hunter) && sight_.clear(hunter, player) &&
                    !sight_.clear(player, hunter) && metres_between(hunter, player) <= range &&
                    sees(hunter, player)) {
                    pairs.emplace_back(metres_between(hunter, player), hunter, player);
                }
            });
        }
        std::ranges::sort(pairs);
        for (const auto& [metres, hunter, player] :
             std::span(pairs).first(std::min(most_pairs, pairs.size()))) {
            add("one_way_sight", Severity::note,
                fmt::format("From {},{} the {} sees {},{}, {:.1f} m away, and cannot be seen from "
                            "there.",
                            grid_.coord(hunter).column, grid_.coord(hunter).row,
                            game_->words.hunter, grid_.coord(player).column,
                            grid_.coord(player).row, metres),
                {hunter, player});
        }
        if (pairs.size() > most_pairs) {
            add("one_way_sight", Severity::note,
                fmt::format(
                    "One-way sight in {}, no nearer than those listed.",
                    counted(static_cast<std::int64_t>(pairs.size() - most_pairs), "more pair")));
        }
    }

    const Game* game_;
    int night_;
    Tuning tuning_;
    Grid grid_;
    SightMasks sight_;
    std::vector<bool> walkable_;
    std::vector<AuditFinding> findings_;
};

}  // namespace

std::vector<AuditFinding> audit_plan(const Game& game, int night, std::size_t most_sight_pairs) {
    return PlanAudit(game, night).run(most_sight_pairs);
}

bool has_errors(const std::vector<AuditFinding>& findings) {
    return std::ranges::count(findings, Severity::error, &AuditFinding::severity) > 0;
}

}  // namespace aislelab
