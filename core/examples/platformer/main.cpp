// A platformer: reach the flag. The arrow keys or WASD run, climb and drop through platforms, and Space
// jumps.
//
// `platformer SCRIPT` plays by itself and prints how it went. script.hpp says what the letters mean.
#include "platformer/screen.hpp"
#include "platformer/script.hpp"

#include <algorithm>
#include <iostream>

namespace platformer {
namespace {

Input held_keys() {
    const Uint8* keys = SDL_GetKeyboardState(nullptr);
    return {
        {(keys[SDL_SCANCODE_RIGHT] | keys[SDL_SCANCODE_D]) - (keys[SDL_SCANCODE_LEFT] | keys[SDL_SCANCODE_A]),
         (keys[SDL_SCANCODE_DOWN] | keys[SDL_SCANCODE_S]) - (keys[SDL_SCANCODE_UP] | keys[SDL_SCANCODE_W])},
        keys[SDL_SCANCODE_SPACE] != 0};
}

hitmask::File open_masks() {
    hitmask::Status status{};
    std::optional<hitmask::File> file = hitmask::File::open(LEVEL_MASKS, &status);
    if (!file) {
        throw std::runtime_error(LEVEL_MASKS ": " + std::string(hitmask::message(status)));
    }
    return std::move(*file);
}

void play(Screen& screen, Game& game) {
    Uint64 ticks_done = 0;
    while (true) {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            if (event.type == SDL_QUIT ||
                (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE)) {
                return;
            }
        }
        // The game keeps its own pace on any screen, but does not race to catch up after a stall.
        const Input input = held_keys();
        const Uint64 ticks_due = SDL_GetTicks64() * ticks_in_second / 1000;
        for (Uint64 left = std::min<Uint64>(ticks_due - ticks_done, 6); left > 0; --left) {
            game.tick(input);
        }
        ticks_done = ticks_due;
        screen.draw(game, input.direction.x);
        SDL_Delay(2);
    }
}

void replay(Screen& screen, Game& game, std::string_view script) {
    play_script(game, script, [] {});
    screen.draw(game, 0);
    std::cout << (game.has_won() ? "won at " : "playing at ") << game.hero().x << ' ' << game.hero().y
              << " after " << game.deaths() << " deaths\n";
}

} // namespace
} // namespace platformer

int main(int argc, char* argv[]) {
    try {
        const hitmask::File file = platformer::open_masks();
        platformer::Game game(file);
        platformer::Screen screen;
        if (argc == 2) {
            platformer::replay(screen, game, argv[1]);
        } else {
            platformer::play(screen, game);
        }
    } catch (const std::exception& error) {
        std::cerr << "platformer: " << error.what() << '\n';
        return 1;
    }
    SDL_Quit();
    return 0;
}
