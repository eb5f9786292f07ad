#include "files/disk.h"
#include "support/scratch_folder.h"

namespace deepwell {
namespace {

TEST(Disk, RefusesAMissingOrOversizedFileOrAFolder) {
    const ScratchFolder folder;
    EXPECT_THAT(refusalOf([&] { readFile(folder.path() / "gone", 9); }),
                HasSubstr("gone: cannot read it: the file or its folder does not exist; check the name"));
    EXPECT_THAT(refusalOf([&] { readFile(folder.path(), 9); }), HasSubstr("cannot read it"));
    EXPECT_THAT(refusalOf([&] { readFile(folder.write("big", std::string(2049, 'x')), 2048); }),
                HasSubstr("limit of 2 KB"));
}

TEST(Disk, TriesAgainOnlyWhileAFileIsHeldAndNotForEver) {
    const auto attemptsWhenFailing = [](int times, std::errc cause) {
        int attempts = 0;
        const std::error_code error =
            retryWhileHeld([&] { return ++attempts <= times ? std::make_error_code(cause) : std::error_code(); });
        return std::pair(attempts, !error);
    };
    EXPECT_EQ(attemptsWhenFailing(2, std::errc::permission_denied), std::pair(3, true));
    EXPECT_EQ(attemptsWhenFailing(99, std::errc::io_error), std::pair(6, false));
    EXPECT_EQ(attemptsWhenFailing(2, std::errc::no_space_on_device), std::pair(1, false));
}

TEST(Disk, NeverSetsAFileAsideOverAnother) {
    const ScratchFolder folder;
    setAside(folder.write("f", "first"));
    setAside(folder.write("f", "second"));
    EXPECT_EQ(folder.read("f.damaged-1"), "first");
    EXPECT_EQ(folder.read("f.damaged-2"), "second");
}

} // namespace
} // namespace deepwell
