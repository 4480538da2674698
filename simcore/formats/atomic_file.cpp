#include "simcore/formats/atomic_file.h"

#include <array>
#include <atomic>
#include <chrono>
#include <cstdio>
#include <fstream>
#include <random>

#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/formats/output_guard.h"

namespace aislelab {
namespace {

constexpr std::string_view temporary_prefix = ".aislelab-";

/// A temporary's name, in memory that a signal handler may read at any time.
struct TemporarySlot {
    std::atomic<bool> taken = false;
    std::atomic<bool> named = false;
    std::array<char, 4096> name{};
};

std::array<TemporarySlot, 8> temporary_slots;

/// -1 if none is free.
int take_temporary_slot(const std::string& name) {
    for (int i = 0; i < std::ssize(temporary_slots); ++i) {
        TemporarySlot& slot = temporary_slots[i];
        if (name.size() < slot.name.size() && !slot.taken.exchange(true)) {
            slot.name[name.copy(slot.name.data(), name.size())] = 0;
            slot.named = true;
            return i;
        }
    }
    return -1;
}

/// Those that `kill -9` or a crash left. A new one is spared, as it may not have its mark yet.
void remove_abandoned_temporaries(const Path& folder) {
    const auto settled = std::filesystem::file_time_type::clock::now() - std::chrono::seconds(2);
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
        const std::string name = entry.path().filename().string();
        if (name.starts_with(temporary_prefix) && name.ends_with(".part") &&
            entry.last_write_time(ignored) < settled &&
            !UseMarks(entry.path()).is_locked_elsewhere()) {
            std::filesystem::remove(entry.path(), ignored);
        }
    }
}

}  // namespace

AtomicFile::AtomicFile(const Path& destination, FileKind kind) : shown_(destination) {
    check_output(destination, kind);
    std::error_code error;
    // Replace what a link points at, and not the link.
    destination_ = std::filesystem::weakly_canonical(std::filesystem::absolute(destination), error);
    if (error) {
        fail(error.message());
    }
    if (std::filesystem::exists(destination_, error)) {
        if (!std::filesystem::is_regular_file(destination_, error)) {
            fail("it is not a regular file");
        }
        if (!std::ofstream(destination_, std::ios::app)) {
            fail(last_system_error());
        }
    }
    remove_abandoned_temporaries(destination_.parent_path());
    temporary_ = destination_.parent_path() /
                 fmt::format("{}{:08x}.part", temporary_prefix, std::random_device()());
    if (!std::ofstream(temporary_)) {
        fail(last_system_error());
    }
    slot_ = take_temporary_slot(temporary_.string());
    in_use_.emplace(temporary_).set(0, true);
}

AtomicFile::~AtomicFile() {
    in_use_.reset();
    std::error_code ignored;
    std::filesystem::remove(temporary_, ignored);
    if (slot_ >= 0) {
        temporary_slots[slot_].named = false;
        temporary_slots[slot_].taken = false;
    }
}

void AtomicFile::write(const std::function<void(std::ostream&)>& fill) const {
    std::ofstream out(temporary_, std::ios::binary);
    fill(out);
    out.close();
    if (!out) {
        fail(last_system_error());
    }
}

void AtomicFile::commit() {
    if (!os::sync_to_disk(temporary_)) {
        fail(last_system_error());
    }
    std::error_code error;
    if (const auto old = std::filesystem::status(destination_, error); !error) {
        std::filesystem::permissions(temporary_, old.permissions(), error);
    }
    std::filesystem::rename(temporary_, destination_, error);
    if (error) {
        fail(error.message());
    }
    os::sync_to_disk(destination_.parent_path());  // The file is in place whatever this says.
}

void AtomicFile::fail(std::string_view cause) const {
    throw IoError(fmt::format("cannot write {}: {}", shown_.string(), cause));
}

void write_file(const Path& path, std::string_view bytes, FileKind kind) {
    AtomicFile file(path, kind);
    file.write([&](std::ostream& out) { out << bytes; });
    file.commit();
}

void remove_temporaries() {
    for (const TemporarySlot& slot : temporary_slots) {
        if (slot.named) {
            std::remove(slot.name.data());
        }
    }
}

}  // namespace aislelab
