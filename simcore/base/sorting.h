#pragma once

#include <algorithm>
#include <functional>
#include <numeric>
#include <vector>

namespace aislelab {

/// Sorts by `key`, keeping the order of ties. Clang rejects libstdc++ 12's own stable_sort, for
/// calling a deprecated function.
template <typename Entry, typename Key>
void stable_sort_by(std::vector<Entry>& entries, Key key) {
    std::vector<std::size_t> order(entries.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {},
                      [&](std::size_t i) { return std::pair(std::invoke(key, entries[i]), i); });
    std::vector<Entry> sorted;
    sorted.reserve(entries.size());
    for (const std::size_t i : order) {
        sorted.push_back(std::move(entries[i]));
    }
    entries = std::move(sorted);
}

}  // namespace aislelab
