#include "storage/settings_file.h"
#include "support/scratch_folder.h"

namespace deepwell {
namespace {

class SettingsOnDisk : public testing::Test {
protected:
    Settings load(std::string_view contents) {
        folder.write("settings.toml", contents);
        return file.load(problems);
    }

    ScratchFolder folder;
    SettingsFile file{folder.path(), {"en", "zh"}};
    Problems problems;
};

TEST_F(SettingsOnDisk, SurviveARestart) {
    const Settings changed{.language = "zh", .musicVolume = 10, .effectsVolume = 20, .muted = true};
    file.save(changed, problems);
    EXPECT_TRUE(file.load(problems) == changed);
    EXPECT_THAT(problems, IsEmpty());
}

TEST_F(SettingsOnDisk, TheSampleOfVersion1Loads) {
    const Settings settings = load(readFile(samplesFolder() / "settings-1.toml", maxTomlBytes));
    EXPECT_EQ(settings.language, "zh");
    EXPECT_EQ(settings.musicVolume, 60);
    EXPECT_THAT(problems, IsEmpty());
}

TEST_F(SettingsOnDisk, OneWrongValueFallsBackAloneAndForeignKeysAreKept) {
    const Settings settings = load("muted = true\nmusic_volume = 900\n[future]\nsize = [1, 2]");
    EXPECT_TRUE(settings == Settings{.muted = true});
    ASSERT_EQ(problems.size(), 1U);
    EXPECT_THAT(problems[0].detail, HasSubstr("settings.toml:2: music_volume: expected"));
    file.save(settings, problems);
    EXPECT_THAT(folder.read("settings.toml"), HasSubstr("future = { size = [1, 2] }"));
}

TEST_F(SettingsOnDisk, AFileThatDoesNotParseIsKeptUnderAnotherName) {
    EXPECT_TRUE(load("muted = tr") == Settings{});
    EXPECT_EQ(problems.at(0).kind, Problem::Kind::SetAside);
    EXPECT_EQ(folder.read("settings.toml.damaged-1"), "muted = tr");
}

TEST_F(SettingsOnDisk, AFileFromANewerVersionIsLeftUntouched) {
    file.save(load("version = 99"), problems);
    EXPECT_EQ(problems.at(0).kind, Problem::Kind::NewerVersion);
    EXPECT_EQ(folder.read("settings.toml"), "version = 99");
}

} // namespace
} // namespace deepwell
