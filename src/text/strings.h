#pragma once

#include "text/diagnostic.h"

#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace deepwell::inline text {

constexpr std::string_view fallbackLanguage = "en";

/// The game's words in every language.
class Strings {
public:
    using Table = std::map<std::string, std::string, std::less<>>;

    /// There is a table for each language's code, and English must be among them.
    explicit Strings(std::map<std::string, Table> tables) : tables_(std::move(tables)) {}

    [[nodiscard]] std::vector<std::string> languages() const;
    [[nodiscard]] const std::string& language() const { return language_; }
    /// Takes the first of `wanted` that there is a file for, or else English.
    void choose(const std::vector<std::string>& wanted);

    /// The text for a key such as "title.play", with {0}, {1} and so on replaced by `values`.
    [[nodiscard]] std::string operator()(std::string_view key, const std::vector<std::string>& values = {}) const;
    /// Returns the diagnostic's message in the chosen language, preceded by its place if it has one.
    [[nodiscard]] std::string describe(const Diagnostic& diagnostic) const;
    /// Returns the chosen language's text for the key, or `original` if that language has none.
    [[nodiscard]] std::string translated(std::string_view key, std::string_view original) const;

    /// Returns the English text for a key, or an empty string if there is no such key.
    [[nodiscard]] std::string english(std::string_view key) const;

    /// Adds a text that comes from some other file than the language's own.
    void add(const std::string& code, const std::string& key, std::string text) {
        tables_.at(code)[key] = std::move(text);
    }

    /// What a language calls itself.
    [[nodiscard]] std::string nameOfLanguage(const std::string& code) const;

    /// While a gamepad is in use, a text under `pad` takes the place of the one that names keys.
    void useGamepad(bool inUse) { gamepad_ = inUse; }
    [[nodiscard]] bool usesGamepad() const { return gamepad_; }

    [[nodiscard]] const Table& table() const { return tables_.at(language_); }

private:
    std::map<std::string, Table> tables_;
    std::string language_{fallbackLanguage};
    bool gamepad_ = false;
};

} // namespace deepwell::inline text
