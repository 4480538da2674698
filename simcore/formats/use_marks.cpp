#include "simcore/formats/use_marks.h"

namespace aislelab {
namespace {

constexpr std::int64_t first_mark_byte = std::int64_t{1} << 50;

}  // namespace

void UseMarks::set(std::int64_t number, bool marked) const {
    locks_.share(first_mark_byte + number, marked);
}

bool UseMarks::is_marked_elsewhere(std::int64_t number) const {
    return locks_.is_locked_elsewhere(first_mark_byte + number, 1);
}

bool UseMarks::is_locked_elsewhere() const {
    return locks_.is_locked_elsewhere(0, 2 * first_mark_byte);
}

}  // namespace aislelab
