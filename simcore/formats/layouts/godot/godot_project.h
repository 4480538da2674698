#pragma once

#include <memory>

#include "simcore/formats/layouts/godot/godot_file.h"
#include "simcore/formats/layouts/linked_files.h"

namespace aislelab {

/// A scene or resource file.
struct GodotFile {
    std::string path;
    std::vector<GodotSection> sections;
    /// By their ids.
    std::map<std::string, const GodotSection*> external;
    std::map<std::string, const GodotSection*> internal;

    /// "FILE:LINE".
    [[nodiscard]] std::string place(const GodotSection& section) const;
    /// The `ext_resource` that a value names; null if it names none.
    [[nodiscard]] const GodotSection* link(const GodotValue& value) const;
    /// The name of the file that a value links to, such as "guard.gd"; or "".
    [[nodiscard]] std::string linked_name(const GodotValue& value) const;
};

/// A resource, in its own file or within another.
struct GodotResource {
    const GodotFile* file = nullptr;
    const GodotSection* section = nullptr;
    std::string type;

    explicit operator bool() const { return section != nullptr; }
};

/// The files of the project that a scene belongs to, each read once. Scripts, pictures and sounds
/// are never opened.
class GodotProject {
public:
    /// Keeps a reference to the files.
    GodotProject(const Path& scene, LinkedFiles& files);

    /// Refuses a binary file, and one from before Godot 4.
    const GodotFile& parse(const Path& path, std::string_view text);
    /// The file that an `ext_resource` of `from` links to.
    const GodotFile& follow(const GodotFile& from, const GodotSection& link);
    /// What a value in the file refers to; nothing for null.
    GodotResource resource(const GodotFile& file, const GodotValue& value);

    /// The name that the project gives a 2D physics layer, from 1; or "".
    [[nodiscard]] std::string physics_layer_name(int layer) const;

private:
    Path locate(const GodotFile& from, const GodotSection& link);

    LinkedFiles* files_;
    /// The folder that holds project.godot.
    std::optional<Path> root_;
    GodotSection layer_names_;
    std::map<std::string, std::unique_ptr<GodotFile>> parsed_;
    std::map<const GodotSection*, const GodotFile*> followed_;
    /// By uid; filled when a path first leads nowhere.
    std::optional<std::map<std::string, Path>> moved_;
};

}  // namespace aislelab
