// The one file that knows toml++.

#include "files/toml_value.h"
#include "text/input_error.h"
#include "text/unicode.h"
#include "text/words.h"

#include <algorithm>
#include <fmt/core.h>
#include <sstream>
#include <toml++/toml.h>
#include <utility>

namespace deepwell {
namespace {

/// toml++ nests a table for each dot of a key, without limit, and would overflow the stack on enough of them.
void refuseEndlessKeys(std::string_view text, const std::string& source) {
    constexpr int mostDots = 3000;
    int dots = 0;
    for (std::size_t at = 1; at < text.size(); ++at) {
        const bool partOfDrawing = text[at - 1] == '.' || text[at - 1] == '#';
        dots += text[at] == '.' && !partOfDrawing ? 1 : 0;
    }
    if (dots > mostDots) {
        throw InputError(fmt::format("{}: more than {} dots, which nest keys too deeply", source, mostDots));
    }
}

/// toml++'s own words, but for the commonest slip: text without its quotes, or in curly ones.
std::string explained(std::string_view description, std::string_view text, std::size_t line) {
    const std::vector<std::string_view> lines = split(text, '\n');
    if (description.find("could not determine value type") == std::string_view::npos || line < 1 ||
        line > lines.size()) {
        return std::string(description);
    }
    return excerptOf(trimmed(split(lines[line - 1], '=').front())) +
           ": expected a number, true, false, or text in straight quotes such as \"text\"";
}

std::vector<std::pair<std::string, const toml::node*>> entriesInFileOrder(const toml::table& table) {
    std::vector<std::pair<std::string, const toml::node*>> entries;
    for (const auto& [key, node] : table) {
        entries.emplace_back(key.str(), &node);
    }
    std::ranges::stable_sort(entries, [](const auto& left, const auto& right) {
        return left.second->source().begin < right.second->source().begin;
    });
    return entries;
}

TomlValue converted(const toml::node& node, const std::string& key, const std::string& source, int depth) {
    TomlValue value{.key = key, .place = fmt::format("{}:{}", source, node.source().begin.line)};
    if (constexpr int deepest = 16; depth > deepest) {
        value.fail("nested too deeply");
    }
    if (const toml::table* table = node.as_table()) {
        for (const auto& [childKey, child] : entriesInFileOrder(*table)) {
            value.children.push_back(converted(*child, childKey, source, depth + 1));
        }
    } else if (const toml::array* list = node.as_array()) {
        value.type = TomlValue::Type::List;
        for (const toml::node& item : *list) {
            value.children.push_back(converted(item, key, source, depth + 1));
        }
    } else if (const auto* text = node.as_string()) {
        value.type = TomlValue::Type::Text;
        value.text = text->get();
    } else {
        value.type = node.is_integer()          ? TomlValue::Type::Integer
                     : node.is_floating_point() ? TomlValue::Type::Decimal
                     : node.is_boolean()        ? TomlValue::Type::Flag
                                                : TomlValue::Type::Other;
        value.number = node.is_integer() || node.is_boolean() ? node.value_or(std::int64_t{0}) : 0;
        std::ostringstream spelling;
        spelling << toml::toml_formatter(node);
        // toml++ would spell 0.1 as 0.10000000000000001.
        value.text = node.is_floating_point() ? fmt::format("{:#}", node.value_or(0.0)) : spelling.str();
    }
    return value;
}

} // namespace

TomlValue parseToml(std::string_view bytes, const std::string& source) {
    const std::string text = decodeText(bytes, source);
    refuseEndlessKeys(text, source);
    try {
        return converted(toml::parse(text), "", source, 0);
    } catch (const toml::parse_error& error) {
        const std::size_t line = error.source().begin.line;
        throw InputError(fmt::format("{}:{}: {}", source, line, explained(error.description(), text, line)));
    }
}

TomlValue readToml(const Path& file) {
    return parseToml(readFile(file, maxTomlBytes), utf8(file));
}

} // namespace deepwell
