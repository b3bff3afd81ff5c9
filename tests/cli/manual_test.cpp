#include <gtest/gtest.h>

#include <algorithm>
#include <fstream>
#include <sstream>

#include "tests/support/places.h"
#include "tests/support/program.h"

namespace trackwright {
namespace {

namespace fs = std::filesystem;

/// Each stretch of a page between `open` and the next `close`.
std::vector<std::string> stretches(const fs::path& page, const std::string& open, const std::string& close) {
    std::ostringstream whole;
    whole << std::ifstream(page).rdbuf();
    const std::string text = whole.str();
    std::vector<std::string> found;
    for (std::size_t at = text.find(open); at != std::string::npos; at = text.find(open, at)) {
        at += open.size();
        found.push_back(text.substr(at, text.find(close, at) - at));
    }
    return found;
}

bool has_heading(const fs::path& page, const std::string& anchor) {
    for (const std::string& heading : stretches(page, "## ", "\n")) {
        std::string slug;
        for (const unsigned char letter : heading) {
            if (letter == ' ' || letter == '-') slug += '-';
            if (std::isalnum(letter) != 0) slug += static_cast<char>(std::tolower(letter));
        }
        if (slug == anchor) return true;
    }
    return false;
}

TEST(Manual, EveryLinkLeadsSomewhereAndTheReadmeListsEveryPage) {
    std::vector<fs::path> pages{source_path("README.md")};
    const std::vector<std::string> listed = stretches(pages.front(), "](docs/", ")");
    for (const fs::path& page : fs::directory_iterator(source_path("docs"))) {
        if (page.extension() != ".md") continue;
        pages.push_back(page);
        EXPECT_GT(std::ranges::count(listed, page.filename().string()), 0) << page;
    }
    for (const fs::path& page : pages) {
        for (const std::string& link : stretches(page, "](", ")")) {
            if (link.starts_with("https:")) continue;
            const std::size_t mark = link.find('#');
            const fs::path target = mark == 0 ? page : page.parent_path() / link.substr(0, mark);
            EXPECT_TRUE(mark == std::string::npos ? fs::exists(target) : has_heading(target, link.substr(mark + 1)))
                << page << " links to " << link;
        }
    }
}

TEST(Manual, TheWalkThroughWorksAsWritten) {
    const ScratchFolder folder;
    fs::create_directory_symlink(source_path("maps"), folder / "maps");
    const std::string commands = stretches(source_path("docs/command-line.md"), "```sh\n", "```").at(0);
    const ProgramResult result = run_program({"sh", "-exc", "cd \"$0\"; PATH=$1:$PATH\n" + commands,
                                              folder.path().string(), program_path().parent_path().string()});
    EXPECT_EQ(result.exit_code, 0) << result.err;
    EXPECT_TRUE(fs::exists(folder / "build/demo/winter.png"));
}

}  // namespace
}  // namespace trackwright
