#include "files/strings.h"

#include "files/toml_value.h"

#include <algorithm>

namespace deepwell {
namespace {

void flattenInto(Strings::Table& strings, const TomlValue& table, const std::string& prefix) {
    for (const TomlValue& entry : table.children) {
        if (entry.type == TomlValue::Type::Table) {
            flattenInto(strings, entry, prefix + entry.key + ".");
        } else {
            strings[prefix + entry.key] = entry.asText();
        }
    }
}

} // namespace

Strings::Strings(const Path& folder) {
    flattenInto(tables_[language_], readToml(folder / (language_ + ".toml")), "");
    for (const Path& file : filesIn(folder, ".toml")) {
        if (const std::string code = utf8(file.stem()); code != fallbackLanguage) {
            flattenInto(tables_[code], readToml(file), "");
        }
    }
}

std::vector<std::string> Strings::languages() const {
    std::vector<std::string> codes;
    codes.reserve(tables_.size());
    for (const auto& [code, table] : tables_) {
        codes.push_back(code);
    }
    return codes;
}

void Strings::choose(const std::vector<std::string>& wanted) {
    const auto found = std::ranges::find_if(wanted, [this](const std::string& code) { return tables_.contains(code); });
    language_ = found == wanted.end() ? fallbackLanguage : *found;
}

std::string Strings::operator()(std::string_view key, const std::vector<std::string>& values) const {
    const std::string inEnglish = english(key);
    std::string pattern = translated(key, inEnglish.empty() ? key : inEnglish);
    if (gamepad_) {
        pattern = translated("pad." + std::string(key), pattern);
    }
    // One pass, so that braces inside a value stay as they are.
    std::string text;
    for (std::string_view rest = pattern; !rest.empty();) {
        const std::size_t slot = rest.size() >= 3 && rest[0] == '{' && rest[2] == '}' ? rest[1] - '0' : values.size();
        text += slot < values.size() ? std::string_view(values[slot]) : rest.substr(0, 1);
        rest.remove_prefix(slot < values.size() ? 3 : 1);
    }
    return text;
}

std::string Strings::translated(std::string_view key, std::string_view original) const {
    const auto found = table().find(key);
    return std::string(found == table().end() ? original : found->second);
}

std::string Strings::english(std::string_view key) const {
    const Table& texts = tables_.at(std::string(fallbackLanguage));
    const auto found = texts.find(key);
    return found == texts.end() ? "" : found->second;
}

std::string Strings::nameOfLanguage(const std::string& code) const {
    const Table& texts = tables_.at(code);
    const auto found = texts.find("language_name");
    return found == texts.end() ? code : found->second;
}

} // namespace deepwell
