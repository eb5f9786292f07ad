#pragma once

#include "cli/command_line.h"
#include "cli/json.h"
#include "files/folders.h"
#include "support/scratch_folder.h"
#include "text/words.h"

#include <cstdint>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

namespace deepwell {

struct CliRun {
    int status;
    std::string out;
    std::string errors;

    [[nodiscard]] Json json() const { return Json::parse(out); }
};

class CliDriver : public testing::Test {
protected:
    /// `words` are split at spaces; each of `more` is one further argument.
    [[nodiscard]] CliRun run(std::string_view words, const std::vector<std::string>& more = {}) const {
        const std::vector<std::string_view> parts = split(words, ' ');
        std::vector<std::string> arguments(parts.begin(), parts.end());
        arguments.insert(arguments.end(), more.begin(), more.end());
        std::istringstream in(input);
        std::ostringstream out;
        std::ostringstream errors;
        const ExitStatus status = runCommandLine(arguments, {in, out, errors, installFolder(), folder.path(), date});
        return {static_cast<int>(status), out.str(), errors.str()};
    }

    void expectRefusal(std::string_view words, const std::string& cause) const {
        const CliRun refused = run(words);
        EXPECT_EQ(refused.status, 2) << words;
        EXPECT_EQ(refused.out, "") << words;
        EXPECT_THAT(refused.errors, HasSubstr(cause));
    }

    ScratchFolder folder;
    std::string input;
    std::int64_t date = 1'800'000'000;
};

} // namespace deepwell
