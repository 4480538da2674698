#include "simcore/sweep/signature.h"

#include <gtest/gtest.h>

#include "simcore/sim/core_version.h"

namespace aislelab {
namespace {

// When runs are meant to change, give core_version the next number, pin the new signature here, and
// say why in the commit. Stored runs replay only under the version that made them.
TEST(Signature, IsPinnedToTheCoreVersion) {
    EXPECT_EQ(core_version, "3");
    EXPECT_EQ(core_signature(), "b785e6106f0268f6");
}

}  // namespace
}  // namespace aislelab
