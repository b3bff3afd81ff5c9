// Generated levels and pictures: one of the usual size, and others that are ten times as large in one way.
#pragma once

#include <array>
#include <filesystem>
#include <string>
#include <string_view>

namespace trackwright {

/// Factors on a picture of 1280 by 832 with 260 cells, a road of 30 nodes, and 12 waves of about 25 enemies.
struct InputSize {
    std::string_view name;
    int pixels = 1;
    int cells = 1;  ///< The road's length and nodes grow with them.
    int waves = 1;
    int enemies = 1;
};

inline constexpr std::array<InputSize, 5> input_sizes{{
    {.name = "usual"},
    {.name = "10x pixels", .pixels = 10},
    {.name = "10x map", .pixels = 10, .cells = 10},
    {.name = "10x waves", .waves = 10},
    {.name = "10x enemies", .enemies = 10},
}};

/// The files of one size.
struct Inputs {
    std::filesystem::path folder;

    std::string file(const std::string& name) const { return (folder / name).string(); }
    std::string art() const { return file("art.png"); }
    std::string level() const { return file("level.json"); }
    std::string maze() const { return file("maze.json"); }
    /// Of a bot that plays every wave. It is also the level's proof.
    std::string replay() const { return file("run.json"); }
};

/// Another seed gives another road and other scenery.
void write_inputs(const Inputs& inputs, const InputSize& size, int seed);

}  // namespace trackwright
