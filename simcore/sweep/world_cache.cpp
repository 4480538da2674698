#include "simcore/sweep/world_cache.h"

#include <algorithm>

namespace aislelab {
namespace {

/// The game's different plans whose tables could pass about 50 MB.
std::size_t large_plans_of(const Game& game) {
    std::vector<std::string_view> plans;
    for (int night = 1; night <= game.night_count(); ++night) {
        const std::shared_ptr<const Layout>& layout = game.layout(night);
        if (layout && layout->letters.size() > 2500 &&
            std::ranges::find(plans, layout->letters) == plans.end()) {
            plans.emplace_back(layout->letters);
        }
    }
    return plans.size();
}

/// A game's large plans share one allowance for tables. The workers share room for about a hundred
/// whole fields in their caches.
RouteBudget budget_for(const Game& game, const Layout& layout, int workers) {
    constexpr std::size_t least_for_a_table = std::size_t{64} << 20U;
    constexpr std::size_t least_for_a_cache = std::size_t{8} << 20U;
    constexpr std::size_t whole_fields = 96;
    const RouteBudget usual;
    return {
        .shared_bytes = std::max(
            least_for_a_table, usual.shared_bytes / std::max<std::size_t>(large_plans_of(game), 1)),
        .cache_bytes = std::max(least_for_a_cache, whole_fields * layout.letters.size() *
                                                       sizeof(Route) / std::max(workers, 2))};
}

}  // namespace

std::shared_ptr<const World> WorldCache::world_for(const Game& game, int night) {
    const std::shared_ptr<const Layout>& layout = game.layout(night);
    const std::vector<Fixture> fixtures = game.fixtures(night);
    const bool seal_diagonals = game.resolve(night, {}).vision.seal_diagonals;

    std::unique_lock lock(mutex_);
    auto entry = std::ranges::find_if(entries_, [&](const Entry& known) {
        return *known.layout == *layout && known.fixtures == fixtures &&
               known.seal_diagonals == seal_diagonals;
    });
    if (entry == entries_.end()) {
        entry = entries_.emplace(entries_.end());
        entry->layout = layout;
        entry->fixtures = fixtures;
        entry->seal_diagonals = seal_diagonals;
    }
    lock.unlock();

    std::call_once(entry->built, [&] {
        entry->world = std::make_shared<World>(*layout, fixtures, seal_diagonals,
                                               budget_for(game, *layout, workers_), method_);
    });
    return entry->world;
}

}  // namespace aislelab
