// Plays the game from a script, with no keyboard.
#pragma once

#include "platformer/game.hpp"

#include <string_view>

namespace platformer {

/// Each letter holds a key for a tenth of a second: u, d, l or r, or a dot for none. J jumps, and L and R
/// jump to that side. It calls after_tick() after each tick.
template <class AfterTick>
void play_script(Game& game, std::string_view script, AfterTick after_tick) {
    for (const char letter : script) {
        const auto is_in = [&](std::string_view letters) { return letters.find(letter) != letters.npos; };
        const Input input{{is_in("rR") - is_in("lL"), is_in("d") - is_in("u")}, is_in("JLR")};
        for (int tick = 0; tick < ticks_in_second / 10; ++tick) {
            game.tick(input);
            after_tick();
        }
    }
}

} // namespace platformer
