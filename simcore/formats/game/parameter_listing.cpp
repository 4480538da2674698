#include "simcore/formats/game/parameter_listing.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "simcore/base/text.h"
#include "simcore/tuning/idle.h"
#include "simcore/tuning/phrasing.h"

namespace aislelab {
namespace {

std::string span_text(Interval span) {
    return fmt::format("{} to {}", short_text(span.low), short_text(span.high));
}

std::string reference_row(const Setting& setting) {
    const Parameter& parameter = *setting.parameter;
    const bool is_category = parameter.is_category();
    std::string source(name_of(setting.source()));
    if (parameter.provenance.range && !is_category && setting.same_every_night()) {
        source += ", " + span_text(*parameter.provenance.range);
    }
    return fmt::format("| `{}` | {} | {} | {} | {} |\n", setting.key, setting.shown(), source,
                       is_category ? fmt::format("{}", fmt::join(parameter.choices, ", "))
                                   : span_text(parameter.limits),
                       reworded({}, parameter.description));
}

}  // namespace

void list_parameters(const Game& game, std::optional<int> night, TableSink& sink) {
    sink.begin({"parameter", "value", "unit", "source", "description", "idle"});
    const std::map<std::string, std::string> idle =
        idle_settings(game, night ? std::span(&*night, 1) : std::span<int>());
    for (Setting setting : game.settings()) {
        if (night) {
            setting.nights = {setting.on(*night)};
        }
        const bool is_number = setting.same_every_night() && !setting.parameter->is_category();
        sink.add({setting.key, is_number ? Field(setting.on(1).value) : Field(setting.text()),
                  std::string(setting.parameter->unit), std::string(name_of(setting.source())),
                  reworded(game.words, setting.parameter->description),
                  idle.contains(setting.key) ? idle.at(setting.key) : ""});
    }
    sink.end();
}

std::string parameter_reference() {
    std::string page =
        "# Parameters\n\n"
        "`aislelab params --reference` writes this page from the parameter table. A list holds one "
        "value for each night.\n"
        "**Documented** values were published by the makers of AISLE 7. **Assumed** ones were not, "
        "and are followed by\n"
        "the span that is plausible. Input outside the limits is refused.\n";
    const Game defaults;
    std::string section;
    for (const Setting& setting : defaults.settings()) {
        if (const std::string own = split(setting.key, '.')[0]; own != section) {
            section = own;
            page += fmt::format(
                "\n## {}\n\n| Key | Default | Source | Limits | Meaning |\n| --- | --- | --- | --- "
                "| --- |\n",
                section);
        }
        page += reference_row(setting);
    }
    return page;
}

}  // namespace aislelab
