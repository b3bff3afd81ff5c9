#include <algorithm>

#include "tests/tracer/sketch.h"
#include "tracer/picture/image_file.h"
#include "tracer/picture/resize.h"

namespace trackwright {
namespace {

using Kind = TraceWarning::Kind;

const Points crossing{{0, 260}, {420, 260}, {420, 80}, {220, 80}, {220, 360}, {640, 360}};

bool warns(const Trace& result, Kind kind, Vec2 near, double reach_px) {
    return std::ranges::any_of(result.warnings, [&](const TraceWarning& warning) {
        return warning.kind == kind && distance(warning.at, near) <= reach_px;
    });
}

bool passes(const Route& route, Vec2 point, double reach_px) {
    return nearest_on_polyline(line_of(route), point).distance <= reach_px;
}

Image mirrored(Image image) {
    for (auto row = image.rgba.begin(); row != image.rgba.end(); row += 4 * image.width) {
        for (int x = 0; x < image.width / 2; ++x)
            std::swap_ranges(row + 4 * x, row + 4 * x + 4, row + 4 * (image.width - 1 - x));
    }
    return image;
}

TEST(Finding, SquareCornersStaySquareWithOneNodeEach) {
    const Trace result = trace(Sketch().road(zigzag).image);
    ASSERT_TRUE(only_route_walks(result, zigzag, 2));
    const std::vector<Node>& nodes = result.routes[0].nodes;
    ASSERT_EQ(nodes.size(), zigzag.size());
    for (const Node& node : nodes) EXPECT_NEAR(node.width_px, Sketch::road_px, 2);
    EXPECT_EQ(std::ranges::count(nodes, NodeKind::corner, &Node::kind), 4);
    EXPECT_TRUE(result.warnings.empty());
    EXPECT_LT(result.drift.share_of_width, 0.06);
}

TEST(Finding, ARaggedRoadOnAGridComesOutLevelAndUprightButASlantStays) {
    Sketch sketch;
    Dice dice(3);
    for (const Vec2 at : resampled(zigzag, 9)) sketch.road({at, at + dice.in_box({5, 5}) - Vec2{2.5, 2.5}});
    const std::vector<Node> nodes = trace(sketch.image).routes.at(0).nodes;
    ASSERT_EQ(nodes.size(), zigzag.size());
    for (std::size_t i = 1; i < nodes.size(); ++i) {
        const Vec2 step = nodes[i].at - nodes[i - 1].at;
        EXPECT_EQ(step.x * step.y, 0) << i;
    }
    const Points slanted{{0, 80}, {520, 84}, {520, 330}, {0, 340}};
    EXPECT_TRUE(only_route_walks(trace(Sketch().road(slanted).image), slanted, 1.5));
}

TEST(Finding, ALoopIsWalkedWithNoGuidesAndWithTwo) {
    const auto analysis = analyse_roads(Sketch().road(crossing).image);
    EXPECT_TRUE(only_route_walks(find_routes(*analysis), crossing));
    EXPECT_TRUE(only_route_walks(find_routes(*analysis, Points{crossing.front(), crossing.back()}), crossing));
}

TEST(Finding, TreesAreBridgedWithoutAWarning) {
    const Trace result = trace(Sketch().road(zigzag).tree({300, 80}, 28).tree({330, 215}, 26).image);
    EXPECT_TRUE(only_route_walks(result, zigzag));
    EXPECT_TRUE(result.warnings.empty());
}

TEST(Finding, ALongTunnelIsBridgedAndItsPlaceGiven) {
    const Trace result = trace(Sketch().road(zigzag).road({{280, 210}, {360, 210}}, rgb(0x505060), 84).image);
    EXPECT_TRUE(only_route_walks(result, zigzag));
    EXPECT_TRUE(warns(result, Kind::gap, {320, 210}, 20));
}

TEST(Finding, ARiverAndABarAreNotTheRoad) {
    Sketch sketch;
    sketch.road({{330, -20}, {300, 150}, {340, 440}}, rgb(0x3878d0), 44).road({{0, 405}, {640, 405}}, rgb(0x604020));
    EXPECT_TRUE(only_route_walks(trace(sketch.road(zigzag).image), zigzag));
}

TEST(Finding, ALongRiverLosesToAShorterRoad) {
    const Points road{{0, 60}, {200, 60}, {200, 150}, {640, 150}};
    Sketch sketch;
    sketch.road({{0, 240}, {160, 240}, {160, 360}, {440, 360}, {440, 240}, {640, 240}}, rgb(0x3890e0));
    EXPECT_TRUE(only_route_walks(trace(sketch.road(road).image), road));
}

TEST(Finding, ALowContrastRoadIsFoundUnderAVignette) {
    Image art = Sketch().road(zigzag, rgb(0x447c38)).image;
    auto pixel = art.rgba.begin();
    for (int y = 0; y < art.height; ++y) {
        for (int x = 0; x < art.width; ++x, pixel += 4) {
            const double light = std::exp(-length_squared({(x - 260) / 420.0, (y - 180) / 330.0}));
            std::transform(pixel, pixel + 3, pixel, [&](int value) { return value * light; });
        }
    }
    EXPECT_TRUE(only_route_walks(trace(art), zigzag));
}

TEST(Finding, ARoadIsFollowedRoundBendsOnABridgeOfAnotherColour) {
    constexpr Rgb stone = rgb(0x505060);
    Sketch sketch;  // The road also crosses a pavement of the bridge's stone, so that colour is not road everywhere.
    sketch.road({{170, 0}, {170, 420}}, stone, 260)
        .road(zigzag)
        .road({{420, 80}, {520, 80}, {520, 210}, {420, 210}}, stone);
    EXPECT_TRUE(only_route_walks(trace(sketch.image), zigzag));
}

TEST(Finding, ARoadThatOpensIntoAYardDoesNotTurnIntoItsCorner) {
    const Points inwards{{0, 80}, {200, 80}, {200, 300}, {470, 300}};
    Sketch sketch;
    sketch.road(inwards).road({{480, 230}, {450, 300}, {480, 370}}, Sketch::sand, 22);
    const Trace result = trace(sketch.image);
    ASSERT_EQ(result.routes.size(), 1U);
    EXPECT_LT(distance(result.routes[0].nodes.back().at, inwards.back()), Sketch::road_px);
}

TEST(Finding, ARoadMayTurnAsSoonAsItEnters) {
    const Points hugging{{0, 125}, {30, 125}, {30, 80}, {520, 80}, {520, 340}, {640, 340}};
    const Trace result = trace(Sketch().road(hugging, Sketch::sand, 28).image);
    ASSERT_EQ(result.routes.size(), 1U);
    EXPECT_LT(distance(result.routes[0].nodes.front().at, hugging.front()), Sketch::road_px / 2);
}

TEST(Finding, TwoRoadsThatNeverMeetBothGetARoute) {
    const Points upper{{0, 60}, {300, 60}, {300, 170}, {640, 170}};
    const Points lower{{0, 360}, {200, 360}, {200, 290}, {640, 290}};
    const Trace result = trace(Sketch().road(upper).road(lower).image);
    ASSERT_EQ(result.routes.size(), 2U);
    EXPECT_TRUE(walks(result.routes[0], upper));
    EXPECT_TRUE(walks(result.routes[1], lower));
    EXPECT_TRUE(result.warnings.empty());
}

TEST(Finding, AClearingOfTheRoadsColourIsQuestioned) {
    EXPECT_TRUE(warns(trace(Sketch()
                                .road({{0, 80}, {320, 80}, {320, 340}, {640, 340}})
                                .road({{320, 210}, {320, 210}}, Sketch::sand, 130)
                                .image),
                      Kind::loose, {320, 210}, 30));
}

TEST(Finding, MarkingsAndSteppingStonesAreRoad) {
    Sketch marked;
    Sketch stones;
    marked.road(zigzag, rgb(0x404048));
    for (const Vec2 at : resampled(zigzag, 34)) {
        marked.road({at, at}, rgb(0xffffff), 9);
        stones.road({at, at}, rgb(0xa0a0a0), 30);
    }
    EXPECT_TRUE(only_route_walks(trace(marked.image), zigzag));
    EXPECT_TRUE(only_route_walks(trace(stones.image), zigzag, Sketch::road_px));
}

TEST(Finding, ANarrowRoadWithCloseArmsIsFoundAndChecksClean) {
    Points road;
    for (int row = 0; row < 16; ++row) {
        const double y = 30 + 24 * row;
        road.insert(road.end(), {{row % 2 == 0 ? 40.0 : 600, y}, {row % 2 == 0 ? 600.0 : 40, y}});
    }
    road.front().x = road.back().x = 0;
    Sketch sketch;
    for (const Vec2 at : resampled(road, 150)) sketch.tree(at + Vec2{0, 12}, 6);
    const auto analysis = analyse_roads(sketch.road(road, Sketch::sand, 6).image);
    EXPECT_TRUE(only_route_walks(find_routes(*analysis), road, 6));
    EXPECT_TRUE(off_road_stretches(*analysis, {.nodes = nodes_through(road, 6, NodeKind::corner)}).empty());
}

TEST(Finding, APenLineIsARoadWhenNothingElseIs) {
    for (const Rgb ink : {rgb(0x000000), rgb(0xffffff)}) {
        EXPECT_TRUE(only_route_walks(trace(Sketch().road(zigzag, ink, 2).image), zigzag));
    }
}

TEST(Finding, ARoadOnAClearLayerIsFoundByItsAlphaAlone) {
    Image layer = Sketch().road(zigzag).image;
    for (auto pixel = layer.rgba.begin(); pixel != layer.rgba.end(); pixel += 4) {
        pixel[3] = pixel[0] > 150 ? 255 : 0;
        std::fill_n(pixel, 3, 0);
    }
    EXPECT_TRUE(only_route_walks(trace(layer), zigzag));
}

TEST(Finding, TwoEntrancesShareATrunk) {
    const Points upper{{0, 70}, {180, 70}, {320, 210}, {640, 210}};
    const Points lower{{0, 380}, {150, 380}, {320, 210}, {640, 210}};
    std::vector<Route> routes = trace(Sketch().road(upper).road(lower).image).routes;
    ASSERT_EQ(routes.size(), 2U);
    std::ranges::sort(routes, {}, [](const Route& route) { return route.nodes[0].at.y; });
    EXPECT_TRUE(walks(routes[0], upper));
    EXPECT_TRUE(walks(routes[1], lower));
}

TEST(Finding, EnemiesComeFromTheFrameTowardsAnInnerEnd) {
    const Points inwards{{640, 340}, {120, 340}, {120, 100}, {400, 100}};
    EXPECT_TRUE(only_route_walks(trace(Sketch().road(inwards).image), inwards));
    const std::vector<Route> routes = trace(Sketch().road(inwards).road({{420, 340}, {300, 440}}).image).routes;
    ASSERT_EQ(routes.size(), 2U);
    for (const Route& route : routes) EXPECT_LT(distance(route.nodes.back().at, inwards.back()), Sketch::road_px);
}

TEST(Finding, ARingIsLappedOnceAndQuestioned) {
    const Points ring{{120, 90}, {520, 90}, {520, 330}, {120, 330}, {120, 90}};
    const auto analysis = analyse_roads(Sketch().road(ring).image);
    EXPECT_TRUE(warns(find_routes(*analysis), Kind::loose, {320, 210}, 260));
    for (const Points& guides : {Points{}, Points{{300, 90}, {300, 90}}}) {
        const Trace result = find_routes(*analysis, guides);
        ASSERT_EQ(result.routes.size(), 1U);
        for (const Vec2 corner : ring) EXPECT_TRUE(passes(result.routes[0], corner, 12));
        EXPECT_NEAR(polyline_length(line_of(result.routes[0])), polyline_length(ring), 50);
    }
}

TEST(Finding, AnEqualRivalIsOfferedAndGuidesChooseBetweenThem) {
    const Points upper{{0, 60}, {300, 60}, {300, 160}, {640, 160}};
    const Points lower{{0, 260}, {300, 260}, {300, 360}, {640, 360}};
    const auto analysis = analyse_roads(Sketch().road(upper, rgb(0xe0c080)).road(lower, rgb(0x4050c0)).image);
    const Trace result = find_routes(*analysis);
    EXPECT_TRUE(warns(result, Kind::rival, {320, 210}, 400));
    ASSERT_FALSE(result.alternatives.empty());
    EXPECT_NE(passes(result.routes[0], {100, 60}, 5), passes(result.alternatives[0][0], {100, 60}, 5));
    for (const Points& road : {upper, lower})
        EXPECT_TRUE(only_route_walks(find_routes(*analysis, Points{road.front(), road.back()}), road));
}

TEST(Finding, ABlankPictureHasNoRouteButGuidesStillGiveOne) {
    for (const auto& [width, height] : {std::pair{640, 420}, {1, 1}, {3000, 2}}) {
        const auto analysis = analyse_roads(resized(Sketch().image, width, height));
        EXPECT_TRUE(find_routes(*analysis).routes.empty());
        const Points guides{{0, 0}, {1.0 * width, 1.0 * height}};
        const Trace guided = find_routes(*analysis, guides);
        ASSERT_EQ(guided.routes.size(), 1U);
        EXPECT_EQ(guided.routes[0].nodes.back().at, guides.back());
        for (const TraceStage stage : trace_stages) EXPECT_GT(stage_view(*analysis, stage).width, 0);
    }
}

TEST(Finding, AnalysisReportsProgressAndCanBeCancelled) {
    const Image art = Sketch().road(zigzag).image;
    std::vector<double> shares;
    EXPECT_NE(analyse_roads(art, {}, [&](double share) { return shares.push_back(share), true; }), nullptr);
    EXPECT_TRUE(std::ranges::is_sorted(shares));
    EXPECT_EQ(shares.back(), 1);
    EXPECT_EQ(analyse_roads(art, {}, [](double share) { return share < 0.5; }), nullptr);
}

TEST(Guides, SetTheEndsAndTheDirection) {
    const auto analysis = analyse_roads(Sketch().road(zigzag).image);
    const Points guides{{400, 340}, {200, 80}};
    const Trace result = find_routes(*analysis, guides);
    ASSERT_TRUE(only_route_walks(result, {{400, 340}, {120, 340}, {120, 210}, {520, 210}, {520, 80}, {200, 80}}, 3));
    EXPECT_EQ(result.routes[0].guides, guides);
    EXPECT_TRUE(only_route_walks(find_routes(*analysis, Points{zigzag.back()}), {zigzag.rbegin(), zigzag.rend()}));
}

TEST(Guides, AnExitOnACastleIsReachedByTheRoadThoughTheSpawnIsNear) {
    const Points road{{0, 80}, {560, 80}, {560, 340}, {100, 340}, {100, 190}};
    const Trace result = trace(Sketch().road(road).road({road.back(), road.back()}, rgb(0x902020), 100).image,
                               {.guides = {road.front(), road.back()}});
    EXPECT_TRUE(only_route_walks(result, road));
}

TEST(Guides, ACarelessClickDoesNotBendTheRouteButADeliberateOneDoes) {
    const auto analysis = analyse_roads(Sketch().road(zigzag).image);
    EXPECT_TRUE(only_route_walks(find_routes(*analysis, Points{zigzag.front(), {300, 214}, zigzag.back()}), zigzag, 2));
    for (const Vec2 guide : Points{{300, 223}, {300, 260}}) {
        EXPECT_TRUE(
            passes(find_routes(*analysis, Points{zigzag.front(), guide, zigzag.back()}).routes.at(0), guide, 1.5));
    }
}

TEST(Guides, OneOnACrossingLetsTheRouteTurnThere) {
    const Points cut{crossing.front(), {220, 260}, {220, 360}, crossing.back()};
    EXPECT_TRUE(only_route_walks(trace(Sketch().road(crossing).image, {.guides = {cut[0], cut[1], cut[3]}}), cut));
}

TEST(Guides, EnoughOfThemReachAnyRoute) {
    const auto analysis = analyse_roads(Sketch().road(zigzag).image);
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
        Dice dice(seed);
        Points wanted;
        for (int i = 0; i < 4; ++i) wanted.push_back({40.0 + 180 * i, dice.between(30, 390)});
        EXPECT_TRUE(only_route_walks(find_routes(*analysis, resampled(wanted, 16)), wanted)) << "seed " << seed;
    }
}

TEST(Strokes, NotRoadClosesAShortCutAndIsNeverBridged) {
    const Image art = Sketch().road(zigzag).road({{330, 210}, {330, 340}}).image;
    const Points ends{zigzag.front(), zigzag.back()};
    EXPECT_FALSE(only_route_walks(trace(art, {ends}), zigzag));
    const RoadStroke wall{.points = {{300, 275}, {360, 275}}, .radius_px = 8, .road = false};
    EXPECT_TRUE(only_route_walks(trace(art, {ends, {wall}}), zigzag));
    EXPECT_TRUE(only_route_walks(trace(art, {{}, {wall}}), zigzag));
}

TEST(Strokes, RoadJoinsWhatThePictureDoesNotEvenWithAThinBrush) {
    const Image art = Sketch().road({{0, 80}, {520, 80}}).road({{120, 340}, {640, 340}}).image;
    const RoadStroke link{.points = {zigzag.begin() + 1, zigzag.end() - 1}, .radius_px = 4};
    EXPECT_TRUE(only_route_walks(trace(art, {{}, {link}}), zigzag));
    EXPECT_TRUE(only_route_walks(trace(Sketch().image, {{}, {{.points = zigzag, .radius_px = 14}}}), zigzag));
}

TEST(OnRoad, OnlyAStretchThatLeftTheRoadIsReported) {
    const auto analysis = analyse_roads(Sketch().road(zigzag).tree({300, 80}, 30).image);
    EXPECT_TRUE(off_road_stretches(*analysis, find_routes(*analysis).routes.at(0)).empty());
    Points drawn = zigzag;
    drawn.front().x = -200;
    const auto by_hand = [&] { return Route{.nodes = nodes_through(drawn, 32, NodeKind::corner), .edited = true}; };
    EXPECT_TRUE(off_road_stretches(*analysis, by_hand()).empty());
    drawn.insert(drawn.begin() + 3, {{400, 210}, {320, 265}, {240, 210}});
    const std::vector<OffRoadStretch> stretches = off_road_stretches(*analysis, by_hand());
    ASSERT_EQ(stretches.size(), 1U);
    EXPECT_LT(distance(stretches[0].worst_at, {320, 265}), 8);
    EXPECT_NEAR(stretches[0].worst_px, 55 - Sketch::road_px / 2, 8);
}

TEST(OnRoad, PointsAndRoughRoutesSnapToTheMiddle) {
    const auto analysis = analyse_roads(Sketch().road(zigzag).image);
    EXPECT_LT(distance(snap_to_road(*analysis, Vec2{300, 228}).value().at, {300, 210}), 1.5);
    EXPECT_FALSE(snap_to_road(*analysis, Vec2{300, 275}));
    const Points rough{{0, 92}, {510, 66}, {535, 222}, {130, 195}, {108, 352}, {640, 328}};
    const Route snapped =
        snap_to_road(*analysis, Route{.name = "Kept", .nodes = nodes_through(rough, 10, NodeKind::corner)});
    EXPECT_TRUE(walks(snapped, zigzag, 4));
    EXPECT_EQ(snapped.name, "Kept");
}

TEST(Painted, CentreLinesAreFoundToHalfAPixel) {
    for (const auto& [theme, road] : {std::pair{"meadow", looping_road()},
                                      {"desert", spiral_road()},
                                      {"snow", square_road()},
                                      {"autumn", winding_road(4)}}) {
        const Trace result = trace(painted(road, theme, 1));
        ASSERT_EQ(result.routes.size(), 1U) << theme;
        const RouteError error = error_from(result.routes[0].nodes, road);
        EXPECT_LE(error.mean_px, 0.5) << theme;
        EXPECT_LE(error.worst_px, 2) << theme;
        EXPECT_NEAR(polyline_length(line_of(result.routes[0])), polyline_length(flatten(road).points), 220) << theme;
        EXPECT_TRUE(result.warnings.empty()) << theme;
    }
}

TEST(Painted, MirroringRecompressingOrEnlargingGivesTheSameRoute) {
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        SCOPED_TRACE(seed);
        const Image art = painted(winding_road(seed), std::string(paint_themes()[seed - 1]), seed);
        const Trace original = trace(art);
        EXPECT_EQ(trace(art), original);
        Points line = line_of(original.routes.at(0));
        constexpr double leash_px = known_road_px / 6;
        EXPECT_TRUE(only_route_walks(trace(decode_image(encode_jpeg(art, 60))), line, leash_px));
        Points enlarged = line;
        for (Vec2& point : enlarged) point = point * 2.5;
        EXPECT_TRUE(
            only_route_walks(trace(resized(art, art.width * 5 / 2, art.height * 5 / 2)), enlarged, 2.5 * leash_px));
        for (Vec2& point : line) point.x = art.width - point.x;
        std::ranges::reverse(line);
        EXPECT_TRUE(only_route_walks(trace(mirrored(art)), line, leash_px));
    }
}

}  // namespace
}  // namespace trackwright
