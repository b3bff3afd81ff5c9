#include <gtest/gtest.h>
#include <sys/resource.h>

#include <csignal>

#include "editor/files/art_watcher.h"
#include "editor/files/folder_listing.h"
#include "editor/files/known_files.h"
#include "editor/files/level_keeper.h"
#include "editor/model/history.h"
#include "runtime/level/level_file.h"
#include "tests/editor/desk.h"
#include "tests/support/refusal.h"
#include "tests/support/virtual_screen.h"

namespace trackwright {
namespace {

class Files : public testing::Test {
protected:
    void rename(const std::string& name) {
        desk.document.edit("Rename", [&](Level& level) { level.name = name; });
    }
    void write_elsewhere(const std::string& name) const {
        Level level = small_level();
        level.name = name;
        save_level(level, file);
    }
    void look_at_art() {
        art.update(desk);
        art.look_at_disk();
        art.wait();
        art.update(desk);
    }

    ScratchUserData user_data;
    ScratchFolder folder;
    std::filesystem::path file = folder / "forêt.json";
    Desk desk;
    LevelKeeper keeper;
    ArtWatcher art;
};

TEST_F(Files, ModifiedFollowsTheHistory) {
    rename("One");
    keeper.save(desk, file);
    EXPECT_EQ(recent_files(), std::vector{file});
    rename("One");
    EXPECT_FALSE(desk.document.modified());
    desk.document.undo();
    EXPECT_TRUE(desk.document.modified());
    desk.document.redo();
    EXPECT_FALSE(desk.document.modified());
}

TEST(UndoHistory, ListsTheStepsAndGoesToAnyOfThem) {
    Document document;
    for (const char* name : {"One", "Two", "Three"}) document.edit(name, [&](Level& level) { level.name = name; });
    go_to_step(document, 1);
    EXPECT_EQ(document.level().name, "One");
    EXPECT_EQ(history_of(document).names, (std::vector<std::string>{"One", "Two", "Three"}));
    EXPECT_EQ(history_of(document).done, 1U);
    go_to_step(document, 9);
    EXPECT_EQ(document.level().name, "Three");
}

TEST_F(Files, AFailedSaveLeavesTheOldFileAndTheWorkUnsaved) {
    keeper.save(desk, file);
    rename("New");
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    const rlimit full_disk{64, limit.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &full_disk);
    const testing::AssertionResult refused = refuses([&] { keeper.save(desk, file); }, "cannot write");
    setrlimit(RLIMIT_FSIZE, &limit);
    EXPECT_TRUE(refused);
    EXPECT_TRUE(load_level(file) == small_level());
    EXPECT_TRUE(desk.document.modified());
}

TEST_F(Files, AChangeOnDiskIsTakenInOnlyWhenNothingWouldBeLost) {
    keeper.save(desk, file);
    EXPECT_FALSE(keeper.look_at_disk(desk));
    write_elsewhere("Theirs");
    EXPECT_TRUE(keeper.look_at_disk(desk));
    EXPECT_EQ(desk.level().name, "Theirs");
    EXPECT_FALSE(desk.document.modified());

    rename("Mine");
    write_elsewhere("Theirs again");
    keeper.look_at_disk(desk);
    EXPECT_EQ(desk.level().name, "Mine");
    EXPECT_TRUE(keeper.in_conflict(desk));
    keeper.reload(desk);
    desk.document.undo();
    EXPECT_EQ(desk.level().name, "Mine");
}

TEST_F(Files, ARecoveryCopyIsOfferedOnlyOnceItsEditorHasGone) {
    keeper.save(desk, file);
    {
        RecoveryWriter writer;
        rename("Unsaved");
        EXPECT_TRUE(writer.flush(desk));
        EXPECT_TRUE(find_rescues().empty());
    }
    ASSERT_EQ(find_rescues().size(), 1U);
    const Opening opening = read_opening(find_rescues().front());
    EXPECT_EQ(opening.level.name, "Unsaved");
    EXPECT_EQ(opening.path, file);
    EXPECT_TRUE(load_level(file) == small_level());
}

TEST_F(Files, SavingRemovesTheRecoveryCopy) {
    RecoveryWriter writer;
    rename("Unsaved");
    writer.flush(desk);
    keeper.save(desk, file);
    writer.flush(desk);
    EXPECT_TRUE(std::filesystem::is_empty(user_data_folder() / "recovery"));
}

TEST_F(Files, ArtReloadsAndAHalfWrittenFileLeavesTheOldPicture) {
    const std::filesystem::path picture = folder / "art.png";
    desk.document.edit("Link", [&](Level& level) { level.art.path = picture.string(); });
    look_at_art();
    EXPECT_NE(art.failure.find("art.png"), std::string::npos);
    save_image(plain_art(), picture);
    look_at_art();
    const std::shared_ptr<const Image> first = desk.art;
    ASSERT_TRUE(first);

    const std::string repainted = encode_png(blank_image(400, 260));
    write_file(picture, repainted.substr(0, repainted.size() / 2));
    look_at_art();
    EXPECT_EQ(desk.art, first);
    EXPECT_EQ(art.failure, "");
    write_file(picture, repainted);
    look_at_art();
    EXPECT_TRUE(art.repainted);
    EXPECT_EQ(art.other_size, (Vec2{400, 260}));
    EXPECT_EQ(desk.art->width, 800);
}

TEST_F(Files, TheDialogListsFoldersFirstInAnyCase) {
    for (const char* name : {"b.PNG", "A.png", ".hidden.png", "notes.txt", "zoo/c.png"}) write_file(folder / name, "");
    const std::vector<FolderEntry> expected{{"zoo", true}, {"A.png"}, {"b.PNG"}};
    EXPECT_EQ(list_folder(folder.path(), picture_extensions()), expected);
    EXPECT_EQ(typed_path(folder / "zoo", "../A.png"), folder / "A.png");
}

}  // namespace
}  // namespace trackwright
