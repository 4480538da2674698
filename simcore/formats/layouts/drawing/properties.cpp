#include "simcore/formats/layouts/drawing/properties.h"

#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/base/text.h"
#include "simcore/formats/layouts/places.h"

namespace aislelab {
namespace {

double number_of_property(const std::string& name, const Property& property) {
    const std::optional<double> number = to_number(property.text);
    if (!number) {
        throw InputError(fmt::format("{}: '{}' is not a number", name, property.text));
    }
    return *number;
}

/// Of those that are set. One alone need not be a number.
std::optional<Property> product_of(const std::vector<std::string>& names,
                                   const Properties& properties) {
    const Properties::value_type* first = nullptr;
    std::optional<Property> product;
    for (const std::string& name : names) {
        const auto found = properties.find(name);
        if (found == properties.end()) {
            continue;
        }
        first = first != nullptr ? first : &*found;
        product = product ? Property{exact_text(number_of_property(first->first, *product) *
                                                number_of_property(name, found->second))}
                          : found->second;
    }
    return product;
}

std::optional<Property> by_rule(const std::string& name, Property property,
                                const PropertyRule& rule) {
    if (rule.fixed) {
        return parse_truth(name, property.text) ? std::optional(Property{*rule.fixed})
                                                : std::nullopt;
    }
    if (rule.times != rule.over) {
        property.text = short_text(number_of_property(name, property) * rule.times / rule.over);
    }
    return rule.key != "ignore" ? std::optional(std::move(property)) : std::nullopt;
}

}  // namespace

PropertyRule parse_property_rule(std::string_view text) {
    const std::size_t sign = std::min(text.find_first_of("*/="), text.size());
    PropertyRule rule{lower_case(trim(text.substr(0, sign)))};
    std::vector<std::string> known{"name",        "archetype", "facing", "wave",
                                   "shut",        "key",       "route",  "starting_route",
                                   "route_order", "value",     "ignore"};
    known.insert(known.end(), placed_value_keys().begin(), placed_value_keys().end());
    if (std::ranges::count(known, rule.key) == 0) {
        throw InputError(
            fmt::format("a property cannot set '{}'{}", rule.key, suggestion(rule.key, known)));
    }
    if (sign == text.size()) {
        return rule;
    }
    const std::string_view rest = trim(text.substr(sign + 1));
    if (text[sign] == '=') {
        rule.fixed = rest;
    } else if (const double number = to_number(rest).value_or(0); number != 0) {
        (text[sign] == '*' ? rule.times : rule.over) = number;
    } else {
        throw InputError(fmt::format("'{}' is not a number other than 0", rest));
    }
    return rule;
}

Properties translated(const Properties& properties, const ImportRules& rules) {
    Properties result = properties;
    Properties set;
    for (const auto& [name, targets] : rules.properties) {
        const std::vector<std::string> factors = split(name, '*');
        const std::optional<Property> property = product_of(factors, properties);
        if (!property) {
            continue;
        }
        for (const std::string& factor : factors) {
            result.erase(factor);
        }
        for (const std::string& text : targets) {
            const PropertyRule rule = parse_property_rule(text);
            if (std::optional<Property> value = by_rule(name, *property, rule)) {
                set[rule.key] = std::move(*value);
            }
        }
    }
    set.merge(result);
    return set;
}

bool parse_truth(std::string_view name, std::string_view text) {
    const std::string value = lower_case(text);
    if (value == "true" || value == "1") {
        return true;
    }
    if (!value.empty() && value != "false" && value != "0") {
        throw InputError(fmt::format("{}: '{}' is not true or false", name, value));
    }
    return false;
}

}  // namespace aislelab
