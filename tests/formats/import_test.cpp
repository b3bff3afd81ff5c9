#include <random>

#include "editor/formats/import/placing.h"
#include "runtime/base/files.h"
#include "runtime/base/text.h"
#include "tests/formats/sample.h"
#include "tests/support/refusal.h"

namespace trackwright {
namespace {

class Import : public WithSample {
protected:
    std::vector<Route> routes_in(const std::string& text) const {
        return import_routes(level, read_drawing(text, scratch.path()), {.replace = true}).level.routes;
    }

    /// As "x,y x,y | x,y x,y".
    std::string points_in(const std::string& text) const {
        std::string points;
        for (const Route& route : routes_in(text)) {
            if (!points.empty()) points += "| ";
            for (const Node& node : route.nodes) points += number_text(node.at.x) + "," + number_text(node.at.y) + " ";
        }
        return points.substr(0, points.size() - 1);
    }
};

const char* const lists[] = {
    "10,20\n30.5,-40\n50,60",
    "\xEF\xBB\xBFMy route (v2)\r\n\r\nY (px);X (px);note\r\n20;10;a, b\r\n;;\r\n-40;30,5\r\n60;50\r\n",
    "Level 3\n10  20\n30.5 -40\n50 60\n",
    "1\t10\t20\n2\t30,5\t\u221240\n3\t50\t60\n",
    "SIZE = (800, 600)\nRED = (255, 0, 0)\nself.path = [\n (10, 20),  # (1, 2)\n (30.5, -40), (50, 60)\n]",
    "(10, 20), (30.5, -40),\n(50, 60),",
    "const path = [{x: 10, y: 20, wait: 2}, /* {x: 1, y: 2}, */ {\"y\": -40, \"x\": 30.5}, {x: 50, y: 6e1}];",
    "path = this.add.path(10, 20);\npath.lineTo(30.5, -40);\npath.lineTo(50, 60);\ngraphics.lineStyle(3, 0xffffff, 1);",
    R"(class Map {
    Vector3[] points = new Vector3[]
    {
        new Vector3(10f, 1, 20), new(30.5f, 1, -40), new Vector3(50, 1, 60) };
    })",
    "void init() { path.add(new Point(10, 20)); path.add(new Point(30.5, -40d)); path.add(new Point(50, 60)); }",
    "List<Vector2> path = List.of(new Vector2(10, 20), new Vector2(30.5f, -40), new Vector2(50, 60));",
    "std::array<sf::Vector2f, 3> path{{sf::Vector2f(10, 20), {30.5f, -40.f}, {.x = 50, .y = +60}}};",
    "local path = {\n {10, 20},\n --{1, 2},\n {x = 30.5, y = -40}, --[[ {3, 4}, ]] {50, 60} }",
    "int[] pathX = {10, 30.5, 50};\nint[] pathY = {20, -40, 60};",
    "points = {10, 20, 30.5, -40, 50, 60}",
    R"({"start": [1, 2], "end": [3, 4], "path": [[10, 20], [30.5, -40], [50, 60]]})",
};

const std::string tmx = R"(<map orientation="orthogonal"><group offsetx="100"><objectgroup offsety="10">
<object x="5" y="5" rotation="90"><polyline points="1,0 20,0"/></object><object template="lane.tx" x="50" y="0"/>
<object x="0" y="0"><polygon points="0,0 1,1 0,1"/></object></objectgroup></group></map>)";

const std::string tmj = R"({"layers": [{"offsetx": 100, "layers": [{"offsety": 10, "objects": [
{"x": 5, "y": 5, "rotation": 90, "polyline": [{"x": 1, "y": 0}, {"x": 20, "y": 0}]}, {"template": "lane.tj", "x": 50}]}]}]})";

const std::string scene = R"godot([gd_scene load_steps=3 format=3 uid="uid://a"]
; A comment
[ext_resource type="Texture2D" uid="uid://b" path="res://map.png" id="1_a"]
[sub_resource type="Curve2D" id="Curve2D_x"]
_data = {
"points": PackedVector2Array(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 10, 0)
}
[node name="Root" type="Node2D" groups=["a b"]]
editor_description = "two
[lines] \" here"
[node name="Map" type="Sprite2D" parent="."]
position = Vector2(200, 130)
scale = Vector2(0.5, 0.5)
texture = ExtResource("1_a")
[node name="Turned" type="Node2D" parent="."]
position = Vector2(100, 50)
rotation = 1.5707963
scale = Vector2(2, 2)
[node name="Path" type="Path2D" parent="Turned"]
position = Vector2(5, 0)
curve = SubResource("Curve2D_x")
)godot";

const std::string svg = R"svg(<svg width="200" height="200" viewBox="10 0 100 100"><defs><path d="M0 0L9 9"/></defs>
<g transform="translate(20 5) scale(2)"><path d="m0 0 10 0h5v5.5.5L1-1zm1 1l1 1"/>
<polyline transform="rotate(90 1 0)" points="1,0 2,0"/><line style="display: none" x2="5"/></g></svg>)svg";

TEST_F(Import, ListsReadTheSameHoweverTheyAreWritten) {
    for (const char* text : lists) EXPECT_EQ(points_in(text), "10,20 30.5,-40 50,60") << text;
    EXPECT_EQ(points_in("paths = [[(1, 2), (3, 4)], [(5, 6), (7, 8)]]"), "1,2 3,4 | 5,6 7,8");
}

TEST_F(Import, TiledAppliesGroupsRotationAndTemplates) {
    write_file(scratch / "lane.tx",
               R"(<template><object name="Lane"><polyline points="0,0 7,8"/></object></template>)");
    write_file(scratch / "lane.tj",
               R"({"object": {"name": "Lane", "polyline": [{"x": 0, "y": 0}, {"x": 7, "y": 8}]}})");
    for (const std::string& text : {tmx, tmj}) {
        EXPECT_EQ(points_in(text), "105,16 105,35 | 150,10 157,18");
        EXPECT_EQ(routes_in(text)[1].name, "Lane");
    }
    EXPECT_EQ(points_in(R"(<map orientation="isometric" height="2" tilewidth="64" tileheight="32"><objectgroup>
        <object x="0" y="0"><point/></object><object x="32" y="0"><point/></object></objectgroup></map>)"),
              "64,0 96,16");
}

TEST_F(Import, GodotAppliesParentsAndTheSpritesPlace) {
    EXPECT_EQ(points_in(scene), "200,120 200,160");
    write_file(scratch / "lane.tres",
               "[gd_resource type=\"Curve2D\" format=2]\n[resource]\n"
               "_data = {\n\"points\": PoolVector2Array( 0, 0, 0, 0, 1, 2, 0, 0, 0, 0, 3, 4 )\n}\n");
    EXPECT_EQ(points_in(R"([gd_scene format=2]
[ext_resource path="res://lane.tres" type="Curve2D" id=1]
[node name="Root" type="Node2D"]
position = Vector2( 500, 0 )
[node name="Plain" type="Node" parent="."]
[node name="Path" type="Path2D" parent="Plain"]
position = Vector2( 10, 0 )
curve = ExtResource( 1 ))"),
              "11,2 13,4");
}

TEST_F(Import, SvgAppliesEveryTransformAndCommand) {
    EXPECT_EQ(points_in(svg), "20,10 60,10 80,10 80,32 80,34 24,6 20,10 | 24,14 28,18 | 24,10 24,14");
    const auto line = [&](const std::string& data) {
        return route_line(routes_in("<svg><path d='" + data + "'/></svg>")[0]);
    };
    EXPECT_LT(gap_between(line("M0 0c0 90 90 90 90 0s90-90 90 0"), line("M0 0C0 90 90 90 90 0 90-90 180-90 180 0")),
              0.01);
    EXPECT_LT(gap_between(line("M0 0q45 90 90 0t90 0"), line("M0 0C30 60 60 60 90 0C120-60 150-60 180 0")), 0.01);
    std::vector<Vec2> three_quarters;
    for (int degrees = 180; degrees <= 450; ++degrees) {
        three_quarters.push_back(Vec2{200, 200} + rotation(degrees * radians_per_degree).x * 100);
    }
    EXPECT_LT(gap_between(line("M100 200a100 100 0 11100 100"), three_quarters), 0.1);
    EXPECT_LT(gap_between(line("M0 0A1 2 90 0 0 200 0"), line("M0 0A100 50 0 0 0 100 50A100 50 0 0 0 200 0")), 0.1);
}

TEST_F(Import, NamesTheCauseOfARefusal) {
    std::string crowd = "<svg>";
    for (int i = 0; i < 65; ++i) crowd += "<line x2='5'/>";
    const std::pair<std::string, std::string> cases[] = {
        {"", "nothing in it"},
        {"just some words", "there is no path"},
        {"x,y\n1,2\n3,4O", "line 3: y: \"4O\" is not a number"},
        {"10,5,20,5\n11,5,21,5", "put a header above it"},
        {"x,y\n1,2\n1e9,4", "out of range"},
        {"route,x,y\n\xE9,1,2\n\xE9,3,4", "not in UTF-8"},
        {"p = [(1, 2),\n (WIDTH / 2, 4), (5, 6)]", "line 2: this point is not a pair of plain numbers"},
        {"p = [(1, 2), (3, 4) * 2, (5, 6)]", "not a pair of plain numbers"},
        {"p.add(1, 2); p.add(3, w); p.add(5, 6);", "not a pair of plain numbers"},
        {"p = [(1, 2), (3, 4)", "never closes"},
        {"p = [(1, 2), (1, 2)]", "in one place"},
        {std::string(100, '[') + "1,2", "nested deeper"},
        {"<svg>\n<path d='M0 0", "line 2: not valid XML"},
        {"<svg><path id='a' d='M0 0 L5'/></svg>", "path \"a\": expected a number"},
        {"<html/>", "expected an SVG drawing or a Tiled map"},
        {crowd + "</svg>", "limit of 64 routes"},
        {tmx, "lane.tx: no such file"},
        {R"({"layers": [{"objects": [{"x": "far"}]}]})", "not a valid Tiled map"},
        {scene.substr(0, 220), "do not pair up"},
    };
    for (const auto& [text, cause] : cases) EXPECT_TRUE(refuses([&] { routes_in(text); }, cause)) << text;
}

TEST_F(Import, WarnsWhenTheCoordinatesLookWrong) {
    const auto notes = [&](const char* text) { return import_routes(level, read_drawing(text, "."), {}).notes.size(); };
    EXPECT_EQ(notes("0,100\n700,100"), 0);
    EXPECT_EQ(notes("0,2\n17,2"), 1);
    EXPECT_EQ(notes("-400,-100\n400,-100"), 1);
}

TEST_F(Import, DamagedTextIsReadOrRefused) {
    std::vector<std::string> samples(std::begin(lists), std::end(lists));
    samples.insert(samples.end(), {tmx, tmj, scene, svg});
    std::mt19937 random(1);
    for (const std::string& sample : samples) {
        for (int round = 0; round < 100; ++round) {
            std::string text = sample;
            const std::string piece = sample.substr(random() % sample.size(), 3);
            text.replace(random() % text.size(), round % 4, piece);
            try {
                for (const Route& route : import_routes({}, read_drawing(text, "/"), {}).level.routes) {
                    EXPECT_TRUE(std::isfinite(polyline_length(route_line(route)))) << text;
                }
            } catch (const InputError& error) {
                EXPECT_STRNE(error.what(), "") << text;
            }
        }
    }
}

}  // namespace
}  // namespace trackwright
