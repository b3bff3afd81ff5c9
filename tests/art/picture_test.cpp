#include <gtest/gtest.h>

#include <array>
#include <cstdlib>
#include <random>

#include "tests/support/places.h"
#include "tests/support/refusal.h"
#include "tracer/picture/image_file.h"
#include "tracer/picture/resize.h"

namespace trackwright {
namespace {

using namespace std::string_literals;

std::string fixture(const std::string& name) { return read_file(source_path("tests/art/pictures") / name); }

/// The fixtures have red, green, blue and white quarters. This reads them back, as letters.
std::string quarters(const Image& image) {
    const std::pair<char, std::array<int, 3>> colours[] = {
        {'r', {200, 40, 40}}, {'g', {40, 160, 60}}, {'b', {40, 60, 200}}, {'w', {240, 240, 240}}};
    std::string letters;
    for (const int row : {image.height / 4, image.height * 3 / 4}) {
        for (const int column : {image.width / 4, image.width * 3 / 4}) {
            const std::uint8_t* pixel = &image.rgba[(row * image.width + column) * 4];
            for (const auto& [letter, rgb] : colours) {
                const int miss =
                    std::abs(pixel[0] - rgb[0]) + std::abs(pixel[1] - rgb[1]) + std::abs(pixel[2] - rgb[2]);
                if (miss < 24 && pixel[3] == 255) letters += letter;
            }
        }
    }
    return letters;
}

constexpr std::array colour_fixtures{"palette.png", "deep.png",  "interlaced.png", "progressive.jpg",
                                     "cmyk.jpg",    "plain.bmp", "palette.bmp",    "lossless.webp"};

TEST(Picture, EveryWayOfSavingReadsTheSame) {
    for (const char* name : colour_fixtures) EXPECT_EQ(quarters(decode_image(fixture(name))), "rgbw") << name;
}

TEST(Picture, GreyAndAlphaAreExpanded) {
    const Image png = decode_image(fixture("grey_alpha.png"));
    const Image jpeg = decode_image(fixture("grey.jpg"));
    EXPECT_EQ(png.rgba[0], png.rgba[2]);
    EXPECT_NEAR(png.rgba[3], 128, 1);
    EXPECT_NEAR(jpeg.rgba[1], png.rgba[1], 3);
    EXPECT_TRUE(is_opaque(jpeg));
}

TEST(Picture, ExifOrientationIsApplied) {
    const std::array expected{"rgbw", "grwb", "wbgr", "bwrg", "rbgw", "brwg", "wgbr", "gwrb"};
    for (char turn = 1; turn <= 8; ++turn) {
        const std::string block = "\xff\xe1\0\x22"s + "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"s +
                                  turn + std::string(6, '\0');
        const Image image = decode_image(fixture("progressive.jpg").insert(20, block));
        EXPECT_EQ(quarters(image), expected[turn - 1]);
        EXPECT_EQ(image.width, turn > 4 ? 16 : 32);
    }
}

TEST(Picture, PngKeepsEveryByte) {
    std::mt19937 random(1);
    for (const int side : {1, 7, 300}) {
        Image image{side, side + 1, std::vector<std::uint8_t>(side * (side + 1) * 4)};
        for (std::uint8_t& byte : image.rgba) byte = random();
        EXPECT_TRUE(decode_image(encode_png(image)) == image) << side;
    }
}

TEST(Picture, TheNameChoosesWhatIsSavedButNotWhatIsRead) {
    const ScratchFolder folder;
    const Image image = resized(decode_image(fixture("deep.png")), 128, 64);
    for (const auto& [name, format] :
         {std::pair{"é.JPG", PictureFormat::jpeg}, {"地図.webp", PictureFormat::webp}, {"a.png", PictureFormat::png}}) {
        save_image(image, folder / name);
        EXPECT_EQ(picture_format(read_file(folder / name)), format);
        std::filesystem::rename(folder / name, folder / "wrong.bmp");
        EXPECT_TRUE(is_picture_file(folder / "wrong.bmp"));
        EXPECT_EQ(quarters(load_image(folder / "wrong.bmp")), "rgbw") << name;
    }
}

TEST(Picture, OtherFilesAreRefusedByName) {
    const ScratchFolder folder;
    write_file(folder / "empty.png", "");
    write_file(folder / "notes.png", "BMX tracks that would make good maps");
    EXPECT_TRUE(refuses([&] { return load_image(folder / "empty.png"); }, "empty.png: the file is empty"));
    EXPECT_TRUE(refuses([&] { return load_image(folder / "notes.png"); }, "notes.png: not a PNG"));
    EXPECT_TRUE(refuses([&] { return load_image(folder / "missing.png"); }, "missing.png"));
    for (const char* name : {"empty.png", "notes.png", "missing.png", "."})
        EXPECT_FALSE(is_picture_file(folder / name));
}

TEST(Picture, ACutFileIsRefusedWhereverItEnds) {
    for (const char* name : colour_fixtures) {
        const std::string whole = fixture(name);
        // The last bytes of a PNG come after its pixels.
        for (std::size_t size = 0; size + 24 < whole.size(); ++size) {
            ASSERT_TRUE(refuses([&] { return decode_image(whole.substr(0, size)); }, "")) << name << " at " << size;
        }
    }
}

TEST(Picture, DamageGivesAWholePictureOrARefusal) {
    std::mt19937 random(2);
    for (const char* name : colour_fixtures) {
        const std::string whole = fixture(name);
        for (int trial = 0; trial < 100; ++trial) {
            std::string bytes = whole;
            const std::size_t place = random() % bytes.size();
            bytes[place] = static_cast<char>(random());
            try {
                const Image image = decode_image(bytes);
                ASSERT_EQ(image.rgba.size(), static_cast<std::size_t>(image.width) * image.height * 4);
            } catch (const InputError& error) {
                ASSERT_STRNE(error.what(), "");
            }
        }
    }
}

TEST(Picture, AHugeClaimIsRefusedFromTheHeader) {
    std::string jpeg = fixture("grey.jpg");
    for (const std::string& bytes : {fixture("deep.png").replace(16, 8, "\0\0\xea\x60\0\0\xea\x60"s),
                                     fixture("plain.bmp").replace(18, 8, "\x60\xea\0\0\x60\xea\0\0"s),
                                     jpeg.replace(jpeg.find("\xff\xc0") + 5, 4, "\xea\x60\xea\x60")}) {
        EXPECT_TRUE(refuses([&] { return decode_image(bytes); }, "60000 x 60000 pixels; the limit"));
    }
}

TEST(Picture, ShrinkingDoesNotBleedHiddenColour) {
    const Image small = shrunk_to_fit({2, 1, {255, 0, 0, 255, 0, 255, 0, 0}}, 1);
    EXPECT_EQ(small, (Image{1, 1, {255, 0, 0, 128}}));
    EXPECT_EQ(shrunk_to_fit(small, 100), small);
}

}  // namespace
}  // namespace trackwright
