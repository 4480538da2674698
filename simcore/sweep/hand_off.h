#pragma once

#include <atomic>
#include <tuple>

namespace aislelab {

/// Passed between threads that take turns at something. oneTBB already orders the turns, but inside
/// its library, where ThreadSanitizer cannot see. This says the same in the open, and locks
/// nothing.
class HandOff {
public:
    /// A turn, for as long as it lives.
    class Turn {
    public:
        explicit Turn(HandOff& hand_off) : hand_off_(&hand_off) { hand_off.take(); }
        ~Turn() { hand_off_->pass(); }
        Turn(const Turn&) = delete;
        Turn& operator=(const Turn&) = delete;

    private:
        HandOff* hand_off_;
    };

    void take() const { std::ignore = passes_.load(std::memory_order_acquire); }
    void pass() { passes_.fetch_add(1, std::memory_order_release); }

private:
    std::atomic<unsigned> passes_;
};

}  // namespace aislelab
