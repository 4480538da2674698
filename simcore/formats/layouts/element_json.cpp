#include <algorithm>
#include <sstream>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "simcore/base/error.h"
#include "simcore/formats/layouts/element.h"

namespace aislelab {
namespace {

/// Builds elements as the parser goes, which keeps their lines and never holds a tile as a JSON
/// value.
class JsonConverter final : public nlohmann::json::json_sax_t {
public:
    JsonConverter(std::string_view text, const std::string& file)
        : in_(std::string(text)), lines_(text), file_(std::make_shared<std::string>(file)) {}

    Element convert() {
        try {
            nlohmann::json::sax_parse(in_, this);
        } catch (const InputError& error) {
            throw InputError(fmt::format("{}:{}: {}", *file_, line(), error.what()));
        }
        return std::move(holder_.children.front());
    }

    bool null() override { return !in_list() || add_value("null"); }
    bool boolean(bool value) override { return add_value(value ? "1" : "0"); }
    bool number_integer(std::int64_t value) override {
        return add_value(fmt::format_int(value).c_str());
    }
    bool number_unsigned(std::uint64_t value) override {
        return add_value(fmt::format_int(value).c_str());
    }
    // The parser's own spelling of the number has the locale's decimal mark.
    bool number_float(double value, const std::string& /*spelling*/) override {
        return add_value(fmt::to_string(value));
    }
    bool string(std::string& value) override { return add_value(value); }
    bool binary(binary_t& /*value*/) override { return true; }

    bool key(std::string& name) override {
        // Each object in a list takes a copy of its key, and no format has one this long.
        open_.back().key = name.substr(0, 64);
        return true;
    }

    bool start_object(std::size_t /*size*/) override {
        check_element_growth(open_.size(), ++elements_);
        Open& parent = open_.back();
        parent.element->children.push_back({parent.key, file_, line()});
        open_.push_back({&parent.element->children.back()});
        return true;
    }

    bool end_object() override {
        open_.pop_back();
        return true;
    }

    bool start_array(std::size_t /*size*/) override {
        Open& parent = open_.back();
        check_element_growth(++parent.lists, elements_);
        if (parent.lists == 1) {
            parent.element->add_attribute(parent.key, "");
        }
        return true;
    }

    bool end_array() override {
        --open_.back().lists;
        return true;
    }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        // Keep the cause, without the library's prefix and its quotation of the input.
        std::string_view cause = error.what();
        cause = cause.substr(0, cause.find("; last read"));
        const std::size_t dash = cause.find(" - ");
        cause.remove_prefix(dash != std::string_view::npos ? dash + 3 : cause.find(' ') + 1);
        throw InputError(fmt::format("this is not valid JSON: {:.100}", cause));
    }

private:
    struct Open {
        Element* element;
        std::string key = {};
        /// How many lists are open under the key.
        std::size_t lists = 0;
    };

    [[nodiscard]] bool in_list() const { return open_.back().lists > 0; }

    int line() { return lines_.line_at(in_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in)); }

    bool add_value(std::string_view value) {
        Element& element = *open_.back().element;
        if (!in_list()) {
            element.add_attribute(open_.back().key, value);
            return true;
        }
        check_tile_count(++listed_values_);
        element.attributes.back().second.append(value) += ',';
        return true;
    }

    std::istringstream in_;
    LineCounter lines_;
    std::shared_ptr<const std::string> file_;
    Element holder_;
    std::vector<Open> open_{{&holder_}};
    std::size_t elements_ = 0;
    std::uint64_t listed_values_ = 0;
};

}  // namespace

Element parse_json_elements(std::string_view text, const std::string& file) {
    if (text.find_first_not_of(" \t\r\n") != text.find('{') ||
        text.find('{') == std::string::npos) {
        throw InputError(fmt::format("{}:1: expected a JSON object", file));
    }
    return JsonConverter(text, file).convert();
}

}  // namespace aislelab
