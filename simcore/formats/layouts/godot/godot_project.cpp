#include "simcore/formats/layouts/godot/godot_project.h"

#include <fstream>

#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/base/text.h"

namespace aislelab {
namespace {

/// From the heading that starts a scene or resource; "" if it has none.
std::string uid_of_file(const Path& path) {
    std::string start(400, '\0');
    std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
    start.resize(std::min(start.find('\n'), start.size()));
    const std::size_t at = std::min(start.find("uid://"), start.size());
    return start.substr(at, start.find('"', at) - at);
}

void check_godot_heading(const GodotFile& file) {
    const GodotSection* heading = file.sections.size() > 1 ? &file.sections[1] : nullptr;
    if (heading == nullptr || (heading->tag != "gd_scene" && heading->tag != "gd_resource")) {
        throw InputError(fmt::format("{}:1: this is not a Godot scene or resource", file.path));
    }
    if (const std::string format = heading->attribute("format"); format == "1" || format == "2") {
        throw InputError(fmt::format(
            "{}: this is from Godot {} (format={}), and only Godot 4 is read; open the project in "
            "Godot 4 and save the scene",
            file.place(*heading), format == "1" ? 2 : 3, format));
    }
}

}  // namespace

std::string GodotFile::place(const GodotSection& section) const {
    return fmt::format("{}:{}", path, section.line);
}

const GodotSection* GodotFile::link(const GodotValue& value) const {
    const auto found = value.word == "ExtResource" ? external.find(value.text()) : external.end();
    return found != external.end() ? found->second : nullptr;
}

std::string GodotFile::linked_name(const GodotValue& value) const {
    const GodotSection* section = link(value);
    return section != nullptr ? Path(section->attribute("path")).filename().string().substr(0, 256)
                              : "";
}

GodotProject::GodotProject(const Path& scene, LinkedFiles& files) : files_(&files) {
    const std::optional<Path> settings = files.find_above(scene, "project.godot");
    if (!settings) {
        return;
    }
    root_ = settings->parent_path();
    for (GodotSection& section :
         parse_godot_text(files.read(*settings, scene.string()), settings->string())) {
        if (section.tag == "layer_names") {
            layer_names_ = std::move(section);
        }
    }
}

const GodotFile& GodotProject::parse(const Path& path, std::string_view text) {
    const std::string extension = extension_of(path);
    if (extension == "scn" || extension == "res" || text.starts_with("RSRC") ||
        text.starts_with("RSCC")) {
        throw InputError(fmt::format(
            "{}: this is in Godot's binary format; save it as text, with the extension .{}",
            path.string(), extension == "res" || extension == "tres" ? "tres" : "tscn"));
    }
    auto file = std::make_unique<GodotFile>();
    file->path = path.string();
    file->sections = parse_godot_text(text, file->path);
    check_godot_heading(*file);
    for (const GodotSection& section : file->sections) {
        if (section.tag == "ext_resource" || section.tag == "sub_resource") {
            (section.tag == "ext_resource" ? file->external
                                           : file->internal)[section.attribute("id")] = &section;
        }
    }
    std::error_code ignored;
    return *(parsed_[std::filesystem::absolute(path, ignored).lexically_normal().string()] =
                 std::move(file));
}

Path GodotProject::locate(const GodotFile& from, const GodotSection& link) {
    constexpr std::string_view in_project = "res://";
    const std::string written = link.attribute("path").substr(0, 4096);
    if (written.starts_with(in_project) && !root_) {
        throw InputError(fmt::format(
            "{}: {} cannot be found, as there is no project.godot in or above the scene's folder",
            from.place(link), written));
    }
    std::error_code ignored;
    Path path = std::filesystem::absolute(written.starts_with(in_project)
                                              ? *root_ / written.substr(in_project.size())
                                              : Path(from.path).parent_path() / written,
                                          ignored)
                    .lexically_normal();
    const std::string uid = written.starts_with("uid://") ? written : link.attribute("uid");
    if (uid.empty() || !root_ || files_->exists(path)) {
        return path;
    }
    // Godot finds a file that has been moved by its uid, and leaves the old path in the scene.
    if (!moved_) {
        moved_.emplace();
        for (const Path& file : files_->files_under(*root_)) {
            if (extension_of(file) == "tscn" || extension_of(file) == "tres") {
                moved_->emplace(uid_of_file(file), file);
            }
        }
    }
    const auto found = moved_->find(uid);
    return found != moved_->end() ? found->second : path;
}

const GodotFile& GodotProject::follow(const GodotFile& from, const GodotSection& link) {
    if (const auto known = followed_.find(&link); known != followed_.end()) {
        return *known->second;
    }
    const Path path = locate(from, link);
    const auto known = parsed_.find(path.string());
    return *(followed_[&link] = known != parsed_.end()
                                    ? known->second.get()
                                    : &parse(path, files_->read(path, from.place(link))));
}

GodotResource GodotProject::resource(const GodotFile& file, const GodotValue& value) {
    if (value.word != "SubResource" && value.word != "ExtResource") {
        return {};
    }
    if (const GodotSection* link = file.link(value)) {
        const GodotFile& own = follow(file, *link);
        const auto main = std::ranges::find(own.sections, "resource", &GodotSection::tag);
        return {&own, main != own.sections.end() ? &*main : own.sections.data(),
                own.sections[1].attribute("type")};
    }
    const auto found =
        value.word == "SubResource" ? file.internal.find(value.text()) : file.internal.end();
    if (found == file.internal.end()) {
        throw InputError(fmt::format("{}: there is no {} with the id '{}'", file.path, value.word,
                                     value.text().substr(0, 80)));
    }
    return {&file, found->second, found->second->attribute("type")};
}

std::string GodotProject::physics_layer_name(int layer) const {
    return layer_names_.property(fmt::format("2d_physics/layer_{}", layer)).text();
}

}  // namespace aislelab
