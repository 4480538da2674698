#include "tests/support/allocations.h"

#include <cstdlib>
#include <new>

#ifdef __has_feature
#if __has_feature(thread_sanitizer)
#include <sanitizer/allocator_interface.h>
#define AISLELAB_SANITIZER_OWNS_NEW
#endif
#endif

namespace {

thread_local std::int64_t allocation_count = 0;

}  // namespace

std::int64_t aislelab::allocations_so_far() {
    return allocation_count;
}

#ifdef AISLELAB_SANITIZER_OWNS_NEW

// Clang's ThreadSanitizer defines an operator new that cannot be replaced, and calls this from it.
void __sanitizer_malloc_hook(const volatile void* /*memory*/, std::size_t /*size*/) {
    ++allocation_count;
}

#else

// Sanitizers check that new and delete come in pairs, so the nothrow form is replaced too.
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++allocation_count;
    return std::malloc(size > 0 ? size : 1);
}

void* operator new(std::size_t size) {
    if (void* memory = operator new(size, std::nothrow)) {
        return memory;
    }
    throw std::bad_alloc();
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

#endif
