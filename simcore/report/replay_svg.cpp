#include "simcore/report/replay_svg.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <ranges>

#include <fmt/format.h>

#include "simcore/base/sorting.h"
#include "simcore/report/animation.h"
#include "simcore/report/markup.h"
#include "simcore/report/replay_controls.h"
#include "simcore/tuning/phrasing.h"

namespace aislelab {

namespace {

// In the picture's own units, which are about pixels.
constexpr double film_width = 560;
constexpr double film_top = 48;
constexpr double tallest_plan = 620;
constexpr double caption_height = 62;
constexpr std::size_t letters_a_line = 72;

constexpr std::size_t most_film_samples = 3000;
constexpr std::size_t most_film_views = 500;
constexpr std::size_t nearest_views = 6;
constexpr std::size_t most_film_things = 300;
constexpr std::size_t most_film_captions = 400;
/// The end stays in view for this long before the run starts again.
constexpr double final_pause = 2.5;

std::vector<std::size_t> sampled_frames(const Recording& recording) {
    const std::size_t last = recording.frames.size() - 1;
    const std::size_t stride = film_stride(recording.frames.size(), recording.tick_rate);
    std::vector<std::size_t> frames;
    for (std::size_t frame = 0; frame < last; frame += stride) {
        frames.push_back(frame);
    }
    frames.push_back(last);
    return frames;
}

std::vector<double> frame_times(const std::vector<std::size_t>& frames, int tick_rate) {
    std::vector<double> times(frames.size());
    std::ranges::transform(frames, times.begin(), [&](std::size_t frame) {
        return static_cast<double>(frame) / tick_rate;
    });
    return times;
}

class FilmWriter {
public:
    explicit FilmWriter(const Recording& recording)
        : recording_(&recording),
          frames_(sampled_frames(recording)),
          animator_(frame_times(frames_, recording.tick_rate),
                    static_cast<double>(frames_.back()) / recording.tick_rate + final_pause),
          rows_(static_cast<int>(recording.scenery.letters.size()) / recording.scenery.width),
          side_(std::min(film_width / recording.scenery.width, tallest_plan / rows_)),
          radius_(std::clamp(side_ * 0.36, 4.5, 9.0)) {}

    /// `more` goes below the picture, in `room` units.
    [[nodiscard]] std::string svg(double room, const std::string& more) const {
        const double plan_height = side_ * rows_;
        const double bottom = film_top + plan_height + caption_height;
        return fmt::format(
            R"svg(<svg xmlns="http://www.w3.org/2000/svg" viewBox="-8 0 {0} {1:.0f}" data-seconds="{2:.2f}" font-family="Inter, system-ui, sans-serif" font-size="14" fill="#1c2430">
<title>{3}</title><rect x="-8" width="{0}" height="{1:.0f}" fill="#fff"/>
<text y="18" font-size="16" font-weight="600">{3}</text><text y="38" fill="#5d6878" font-size="12">{4}</text>
<g transform="translate(0 {5})">{6}{7}{8}{9}</g>
<g transform="translate(0 {10:.0f})"><text y="16" fill="#5d6878" font-size="12">{11}</text>{12}</g>
<g transform="translate(0 {13:.0f})">{14}</g></svg>)svg",
            film_width + 16, bottom + room, animator_.seconds(),
            markup_text(fmt::format("{:.62}", recording_->title)),
            markup_text(fmt::format("{:.86}", recording_->subtitle)), film_top, plan() + views(),
            things(), players(), hunters(), film_top + plan_height,
            markup_text(reworded(recording_->words,
                                 "Blue: {player}. Red: {hunter}, with a line when it sees them. "
                                 "Dark squares block sight.")),
            captions(), bottom, more);
    }

private:
    [[nodiscard]] Vec2 at(Vec2 metres) const {
        return metres * (side_ / recording_->scenery.square_size);
    }

    template <typename Read>
    [[nodiscard]] auto track(Read read) const {
        std::vector<std::invoke_result_t<Read, const FilmFrame&>> values;
        values.reserve(frames_.size());
        for (const std::size_t frame : frames_) {
            values.push_back(read(recording_->frames[frame]));
        }
        return values;
    }

    [[nodiscard]] std::string_view square_colour(char letter) const {
        const auto fixture =
            std::ranges::find(recording_->scenery.fixtures, letter, &Fixture::letter);
        if (letter == marker::exit) {
            return "#8fd6b4";
        }
        if (fixture == recording_->scenery.fixtures.end()) {
            return {};
        }
        if (fixture->blocks_sight) {
            return fixture->player_crosses ? "#9db8a4" : "#66707f";
        }
        return fixture->player_crosses ? "" : "#c9cfd9";
    }

    /// One path for each colour, of the runs of squares along the rows.
    [[nodiscard]] std::string plan() const {
        const Scenery& scenery = recording_->scenery;
        std::map<std::string_view, std::string> paths;
        for (int row = 0; row < rows_; ++row) {
            const std::string_view letters =
                std::string_view(scenery.letters)
                    .substr(static_cast<std::size_t>(row) * scenery.width, scenery.width);
            for (std::size_t start = 0, end = 0; start < letters.size(); start = end) {
                end = std::min(letters.find_first_not_of(letters[start], start), letters.size());
                paths[square_colour(letters[start])] +=
                    fmt::format("M{0} {1}h{2}v1h-{2}z", start, row, end - start);
            }
        }
        paths.erase("");
        const std::vector<std::string> floor = track([](const FilmFrame& frame) {
            return std::string(frame.blackout ? "#aeb4c6" : "#f4f6f9");
        });
        std::string svg = fmt::format(
            R"svg(<g transform="scale({:.4f})" shape-rendering="crispEdges"><rect width="{}" height="{}" fill="{}">{}</rect>)svg",
            side_, scenery.width, rows_, floor.front(), animator_.set("fill", floor));
        for (const auto& [colour, path] : paths) {
            svg += fmt::format(R"(<path fill="{}" d="{}"/>)", colour, path);
        }
        return svg + "</g>\n";
    }

    [[nodiscard]] std::string path_through(const std::vector<Vec2>& metres) const {
        std::string path;
        for (const Vec2 point : metres) {
            path +=
                fmt::format("{}{:.0f} {:.0f}", path.empty() ? 'M' : 'L', at(point).x, at(point).y);
        }
        return path;
    }

    /// Leaves out the corners that are within a unit of straight.
    [[nodiscard]] std::string outline(const std::vector<Vec2>& metres) const {
        std::vector<Vec2> kept;
        for (std::size_t i = 0; i < metres.size(); ++i) {
            const Vec2 start = at(kept.empty() ? metres[i] : kept.back());
            const Vec2 to_this = at(metres[i]) - start;
            const Vec2 to_next = at(metres[(i + 1) % metres.size()]) - start;
            if (kept.empty() || std::abs(to_this.x * to_next.y - to_this.y * to_next.x) >
                                    std::hypot(to_next.x, to_next.y)) {
                kept.push_back(metres[i]);
            }
        }
        return path_through(kept) + 'z';
    }

    /// What the hunters nearest to the first player can see. Those of all would be most of the
    /// file.
    [[nodiscard]] std::string views() const {
        std::vector<std::string> paths(frames_.size());
        const std::size_t stride = std::max<std::size_t>(2, frames_.size() / most_film_views);
        for (std::size_t i = 0; i < frames_.size(); ++i) {
            if (i % stride != 0 && i + 1 < frames_.size()) {
                paths[i] = paths[i - 1];
                continue;
            }
            Snapshot shot = recording_->snapshot(frames_[i]);
            std::erase_if(shot.sketch, [](const SketchItem& item) {
                return item.layer != SketchLayer::view || item.shape != SketchShape::area ||
                       item.points.empty();
            });
            stable_sort_by(shot.sketch, [&](const SketchItem& item) {
                const Vec2 gap = item.points.front() - shot.players.front().position;
                return std::hypot(gap.x, gap.y);
            });
            paths[i] = "M0 0";
            for (const SketchItem& item : shot.sketch | std::views::take(nearest_views)) {
                paths[i] += outline(item.points);
            }
        }
        return fmt::format(R"(<path d="{}" fill="#e67e22" fill-opacity=".16">{}</path>)",
                           paths.front(), animator_.set("d", paths));
    }

    [[nodiscard]] std::string thing(const SketchItem& item) const {
        std::string svg;
        if (item.shape == SketchShape::line || item.shape == SketchShape::area) {
            return fmt::format(R"(<path d="{}" fill="none" stroke="#8a5a1e" stroke-width="3"/>)",
                               path_through(item.points));
        }
        for (const Vec2 point : item.points) {
            svg += fmt::format(
                R"(<circle cx="{:.0f}" cy="{:.0f}" r="{:.1f}" fill="#f3d9a4" stroke="#8a5a1e"/>)",
                at(point).x, at(point).y, 0.7 * radius_);
        }
        return svg;
    }

    /// Items, doors and props, each for as long as it is there.
    [[nodiscard]] std::string things() const {
        std::map<std::uint32_t, std::pair<std::size_t, std::size_t>> lives;
        for (std::size_t frame = 0; frame < recording_->frames.size(); ++frame) {
            for (const std::uint32_t index : recording_->frames[frame].sketch) {
                const SketchItem& item = recording_->items[index];
                if (item.layer == SketchLayer::things && item.shape != SketchShape::label &&
                    (lives.size() < most_film_things || lives.contains(index))) {
                    lives.try_emplace(index, frame, frame).first->second.second = frame + 1;
                }
            }
        }
        std::string svg;
        for (const auto& [index, life] : lives) {
            const double until = life.second == recording_->frames.size() ? animator_.seconds()
                                                                          : seconds_at(life.second);
            svg += fmt::format(
                R"(<g visibility="{}">{}{}</g>)", life.first == 0 ? "visible" : "hidden",
                animator_.show(seconds_at(life.first), until), thing(recording_->items[index]));
        }
        return svg + '\n';
    }

    [[nodiscard]] double seconds_at(std::size_t frame) const {
        return static_cast<double>(frame) / recording_->tick_rate;
    }

    /// `shot` reads the body from a frame. `shape` is in radii, and faces along x.
    [[nodiscard]] std::string body(const auto& shot, std::string_view kind,
                                   const std::string& shape) const {
        const std::vector<Vec2> places =
            track([&](const FilmFrame& frame) { return at(shot(frame).position); });
        return fmt::format(
            R"svg(<g class="{}" transform="translate({:.1f} {:.1f})">{}<g>{}<g transform="scale({:.1f})" stroke="#fff" stroke-width=".2">{}</g></g></g>
)svg",
            kind, places.front().x, places.front().y, animator_.move(places, 0.6),
            animator_.turn(track([&](const FilmFrame& frame) { return shot(frame).facing; })),
            radius_, shape);
    }

    [[nodiscard]] std::string players() const {
        std::string svg;
        for (std::size_t i = 0; i < recording_->frames.front().players.size(); ++i) {
            const auto shot = [i](const FilmFrame& frame) -> const PlayerShot& {
                return frame.players[i];
            };
            svg += fmt::format(
                R"(<path d="{}" fill="none" stroke="#1f6fd0" stroke-opacity=".25" stroke-width="2" stroke-linejoin="round"/>)",
                path_through(track([&](const FilmFrame& frame) { return shot(frame).position; })));
            svg += body(shot, "player",
                        R"(<path fill="#1f6fd0" d="M1.75 0L.64 .77A1 1 0 1 1 .64-.77z"/>)");
        }
        return svg;
    }

    [[nodiscard]] std::string sight_line(const FilmFrame& frame, const HunterShot& hunter) const {
        const auto nearest =
            std::ranges::min_element(frame.players, {}, [&](const PlayerShot& player) {
                return std::hypot(player.position.x - hunter.position.x,
                                  player.position.y - hunter.position.y);
            });
        return hunter.sees ? path_through({hunter.position, nearest->position}) : "M0 0L0 0";
    }

    [[nodiscard]] std::string hunters() const {
        constexpr std::array<const char*, 4> halos{"none", "#f0c24b", "#e67e22", "#b3261e"};
        std::string svg;
        for (std::size_t i = 0; i < recording_->frames.front().hunters.size(); ++i) {
            const auto shot = [i](const FilmFrame& frame) -> const HunterShot& {
                return frame.hunters[i];
            };
            const auto halo = track([&](const FilmFrame& frame) {
                return std::string(halos[std::clamp(shot(frame).threat, 0, 3)]);
            });
            const auto opacity = track([&](const FilmFrame& frame) {
                return std::string(
                    shot(frame).state == "away" || shot(frame).state == "down" ? ".2" : "1");
            });
            const auto sight =
                track([&](const FilmFrame& frame) { return sight_line(frame, shot(frame)); });
            svg += fmt::format(R"(<path d="{}" stroke="#b3261e" stroke-dasharray="4 3">{}</path>)",
                               sight.front(), animator_.set("d", sight));
            svg += body(
                shot, "hunter",
                fmt::format(
                    R"(<title>{}</title><circle r="2" fill="{}" fill-opacity=".45" stroke="none">{}</circle><path fill="#b3261e" opacity="{}" d="{}">{}</path>)",
                    markup_text(i < recording_->hunter_names.size() ? recording_->hunter_names[i]
                                                                    : ""),
                    halo.front(), animator_.set("fill", halo), opacity.front(),
                    shot(recording_->frames.front()).camera ? "M-1-.7H.4V-.3L1.3-.8V.8L.4 .3V.7H-1z"
                                                            : "M1.6 0L-1.1 1.2L-.5 0L-1.1-1.2z",
                    animator_.set("opacity", opacity)));
        }
        return svg;
    }

    /// The latest moment, in up to two lines.
    [[nodiscard]] std::string captions() const {
        const std::vector<Moment>& moments = recording_->moments;
        const auto start_of = [&](std::size_t i) {
            return i < moments.size() ? seconds_at(std::max(0, moments[i].tick - 1))
                                      : animator_.seconds();
        };
        std::string svg;
        for (std::size_t i = moments.size() - std::min(moments.size(), most_film_captions);
             i < moments.size(); ++i) {
            const std::string_view text = moments[i].sentence;
            const std::size_t cut = text.size() > letters_a_line
                                        ? std::min(text.rfind(' ', letters_a_line), text.size())
                                        : text.size();
            if (start_of(i) < start_of(i + 1)) {
                svg += fmt::format(
                    R"(<text y="36" visibility="hidden">{}{}<tspan x="0" dy="18">{}</tspan></text>
)",
                    animator_.show(start_of(i), start_of(i + 1)), markup_text(text.substr(0, cut)),
                    markup_text(trim(text.substr(cut))));
            }
        }
        return svg;
    }

    const Recording* recording_;
    std::vector<std::size_t> frames_;
    Animator animator_;
    int rows_;
    /// Of a square, and of a body.
    double side_;
    double radius_;
};

}  // namespace

std::size_t film_stride(std::size_t frames, int tick_rate) {
    return std::max<std::size_t>(tick_rate / 10, frames / most_film_samples + 1);
}

std::string replay_svg_element(const Recording& recording) {
    return FilmWriter(recording).svg(0, {});
}

std::string replay_svg_file(const Recording& recording) {
    constexpr double room = 44;
    return FilmWriter(recording).svg(
               room,
               fmt::format(
                   R"(<foreignObject width="{}" height="{}">{}</foreignObject><script><![CDATA[addEventListener("load", () => {{{}}});]]></script>)",
                   film_width, room, replay_controls, replay_script)) +
           '\n';
}

}  // namespace aislelab
