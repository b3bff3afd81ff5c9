#include "tracer/sprites/sprites.h"

#include <gtest/gtest.h>

#include <numbers>
#include <opencv2/imgproc.hpp>

#include "tests/support/refusal.h"
#include "tracer/picture/image_file.h"
#include "tracer/picture/mat_view.h"

namespace trackwright {
namespace {

const cv::Scalar red(200, 30, 30, 255);
const cv::Scalar white(255, 255, 255, 255);

Image figure(int side_px, cv::Point centre, int radius_px, const cv::Scalar& background = {}) {
    cv::Mat pixels(side_px, side_px, CV_8UC4, background);
    cv::circle(pixels, centre, radius_px, red, cv::FILLED, background[3] > 0 ? cv::LINE_AA : cv::LINE_8);
    return image_from(pixels);
}

/// Its rifle points down.
Image rifleman() {
    Image art = figure(300, {150, 60}, 40);
    cv::rectangle(mat_view(art), cv::Rect(149, 100, 3, 110), red, cv::FILLED);
    return art;
}

cv::Mat1b solid_part(const Image& image) {
    cv::Mat alpha;
    cv::extractChannel(mat_view(image), alpha, 3);
    return alpha > 127;
}

TEST(Sprites, BodiesComeOutOneSizeHoweverTheCanvasIsFilled) {
    const Image on_white = decode_image(encode_jpeg(figure(200, {80, 120}, 50, white)));
    for (const Image& art : {figure(201, {100, 100}, 100), figure(200, {50, 140}, 37), figure(900, {450, 450}, 300),
                             rifleman(), on_white}) {
        const Image sprite = normalised_sprite(art, {.body_px = 128})[0];
        cv::Mat1f depth;
        cv::distanceTransform(solid_part(sprite), depth, cv::DIST_L2, cv::DIST_MASK_PRECISE);
        double body_radius_px = 0;
        cv::minMaxLoc(depth, nullptr, &body_radius_px);
        EXPECT_NEAR(body_radius_px, 64, 0.05 * 64) << art.width;
        EXPECT_NEAR(cv::sum(mat_view(sprite))[3] / 255 / (std::numbers::pi * 64 * 64), 1, 0.02);
    }
}

TEST(Sprites, AFigureIsTrimmedAndCentred) {
    const Image sprite = normalised_sprite(figure(200, {50, 140}, 37))[0];
    const cv::Moments moments = cv::moments(solid_part(sprite));
    EXPECT_LE(sprite.width, 70);
    EXPECT_NEAR(moments.m10 / moments.m00 + 0.5, sprite.width / 2.0, 0.3);
    EXPECT_NEAR(moments.m01 / moments.m00 + 0.5, sprite.height / 2.0, 0.3);
}

TEST(Sprites, AFlatBackgroundGoesWithoutAFringeAndEnclosedWhiteStays) {
    Image art = figure(100, {50, 50}, 30, white);
    cv::circle(mat_view(art), {50, 50}, 6, white, cv::FILLED);
    const Image cut_out = without_flat_background(art);
    const cv::Mat4b pixels = mat_view(cut_out);
    EXPECT_EQ(pixels(2, 2)[3], 0);
    EXPECT_EQ(pixels(50, 50), cv::Vec4b(255, 255, 255, 255));
    for (const cv::Vec4b& pixel : pixels(cv::Rect(0, 0, 100, 40))) ASSERT_TRUE(pixel[3] == 0 || pixel[1] < 70);
    const Image tile = figure(20, {-50, -50}, 1, white);
    EXPECT_EQ(without_flat_background(tile), tile);
}

TEST(Sprites, AStripIsCountedAndKeepsItsMotion) {
    const std::vector<Image> walk{figure(60, {30, 24}, 15), figure(60, {30, 30}, 15), figure(60, {30, 36}, 15),
                                  figure(60, {30, 30}, 15)};
    const Image strip = join_frames(walk);
    EXPECT_EQ(split_frames(strip, 4), walk);
    EXPECT_EQ(count_frames(image_from(mat_view(strip).t())), 4);
    EXPECT_EQ(count_frames(image_from(mat_view(rifleman()).colRange(100, 200))), 1);
    const std::vector<Image> frames = normalised_sprite(strip, {.frames = 0, .body_px = 30});
    ASSERT_EQ(frames.size(), 4U);
    EXPECT_NEAR(cv::boundingRect(solid_part(frames[2])).y - cv::boundingRect(solid_part(frames[0])).y, 12, 1);
}

TEST(Sprites, TallFiguresSideBySideAreNotCutAcross) {
    const Image slim = image_from(mat_view(rifleman()).colRange(100, 200));
    const std::vector<Image> pair{slim, slim};
    EXPECT_TRUE(split_frames(join_frames(pair), 2) == pair);
}

TEST(Sprites, NonsenseIsRefused) {
    EXPECT_TRUE(refuses([] { return normalised_sprite(blank_image(8, 8)); }, "transparent"));
    EXPECT_TRUE(refuses([] { return normalised_sprite(rifleman(), {.frames = 65}); }, "frames"));
    EXPECT_TRUE(refuses([] { return normalised_sprite(rifleman(), {.body_px = 1e9}); }, "size"));
}

}  // namespace
}  // namespace trackwright
