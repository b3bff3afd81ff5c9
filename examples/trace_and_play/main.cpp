// Traces a picture, makes a level of it, and lets its waves walk in with no towers built.
#include <iostream>

#include "runtime/base/input_error.h"
#include "runtime/level/new_level.h"
#include "runtime/sim/step.h"
#include "tracer/picture/image_file.h"
#include "tracer/trace.h"

int main(int count, char** words) try {
    using namespace trackwright;
    if (count != 2) throw InputError("usage: trace_and_play PICTURE");
    const Image art = load_image(words[1]);
    Level level = new_level({words[1], art.width, art.height}, trace(art).routes);
    level.rules.schedule.start = WaveStart::timed;

    World world = new_world(compile_game(level));
    while (world.outcome == Outcome::playing && !overran(world)) step(world);
    std::cout << "routes: " << level.routes.size() << '\n'
              << (world.outcome == Outcome::lost ? "lost" : "held") << " in wave " << world.wave << '\n';
} catch (const trackwright::InputError& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
