#include "simcore/formats/use_marks.h"

#include <fcntl.h>
#include <unistd.h>

namespace aislelab {
namespace {

constexpr std::int64_t first_mark_byte = std::int64_t{1} << 50;

/// A length of 0 stands for all that follows.
flock64 byte_lock(short type, std::int64_t start, std::int64_t length) {
    flock64 lock{};
    lock.l_type = type;
    lock.l_whence = SEEK_SET;
    lock.l_start = start;
    lock.l_len = length;
    return lock;
}

bool meets_a_lock(int descriptor, flock64 wanted) {
    return fcntl64(descriptor, F_OFD_GETLK, &wanted) != 0 || wanted.l_type != F_UNLCK;
}

}  // namespace

UseMarks::UseMarks(const Path& file)
    : descriptor_(open(file.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK)) {}

UseMarks::~UseMarks() {
    if (descriptor_ >= 0) {
        close(descriptor_);
    }
}

void UseMarks::set(std::int64_t number, bool marked) const {
    // Where this fails, so does the test for a mark, which then says that there is one.
    flock64 lock = byte_lock(marked ? F_RDLCK : F_UNLCK, first_mark_byte + number, 1);
    fcntl64(descriptor_, F_OFD_SETLK, &lock);
}

bool UseMarks::is_marked_elsewhere(std::int64_t number) const {
    return meets_a_lock(descriptor_, byte_lock(F_WRLCK, first_mark_byte + number, 1));
}

bool UseMarks::is_locked_elsewhere() const {
    return meets_a_lock(descriptor_, byte_lock(F_WRLCK, 0, 0));
}

}  // namespace aislelab
