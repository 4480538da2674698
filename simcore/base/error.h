#pragma once

#include <stdexcept>
#include <string>
#include <utility>

namespace aislelab {

/// The user's options or files are wrong. The message names the place and the cause.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A file could not be read or written.
class IoError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The work ran, and what it checked does not hold.
class CheckFailed : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Runs `work`, and puts `place` in front of the message of any InputError that it throws.
template <typename Work>
decltype(auto) located(const std::string& place, Work&& work) {
    try {
        return std::forward<Work>(work)();
    } catch (const InputError& error) {
        throw InputError(place + ": " + error.what());
    }
}

}  // namespace aislelab
