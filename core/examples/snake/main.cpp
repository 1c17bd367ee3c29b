// Snake: steer with the arrow keys or WASD, eat eggs, and touch nothing else.
//
// `snake SEED SCRIPT` plays by itself and prints how it went. Each letter of the script holds a direction for
// a tenth of a second: u, d, l or r.
#include "snake/screen.hpp"

#include <algorithm>
#include <iostream>

namespace snake {
namespace {

hitmask::Point held_direction() {
    const Uint8* keys = SDL_GetKeyboardState(nullptr);
    return {
        (keys[SDL_SCANCODE_RIGHT] | keys[SDL_SCANCODE_D]) - (keys[SDL_SCANCODE_LEFT] | keys[SDL_SCANCODE_A]),
        (keys[SDL_SCANCODE_DOWN] | keys[SDL_SCANCODE_S]) - (keys[SDL_SCANCODE_UP] | keys[SDL_SCANCODE_W])};
}

void play(Screen& screen) {
    std::random_device seeds;
    Game game(seeds());
    bool has_started = false;
    int best_score = 0;
    Uint64 ticks_done = 0;
    while (true) {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            const SDL_Keycode key = event.type == SDL_KEYDOWN ? event.key.keysym.sym : SDLK_UNKNOWN;
            if (event.type == SDL_QUIT || key == SDLK_ESCAPE) {
                return;
            }
            if (key == SDLK_SPACE && game.fatal_pixel()) {
                game = Game(seeds());
                has_started = false;
            } else if (key != SDLK_UNKNOWN && event.key.repeat == 0) {
                has_started = true;
            }
        }
        // The game keeps its own pace on any screen, but does not race to catch up after a stall.
        const Uint64 ticks_due = SDL_GetTicks64() * ticks_in_second / 1000;
        for (Uint64 left = std::min<Uint64>(ticks_due - ticks_done, 6); has_started && left > 0; --left) {
            game.tick(held_direction());
        }
        ticks_done = ticks_due;
        best_score = std::max(best_score, game.score());
        screen.draw(game, best_score,
                    game.fatal_pixel() ? "SPACE TO TRY AGAIN" : (has_started ? "" : "ARROW KEYS TO STEER"));
        SDL_Delay(2);
    }
}

void replay(Screen& screen, Game game, std::string_view script) {
    for (const char letter : script) {
        for (int tick = 0; tick < ticks_in_second / 10; ++tick) {
            game.tick({(letter == 'r') - (letter == 'l'), (letter == 'd') - (letter == 'u')});
        }
        screen.draw(game, game.score(), "");
    }
    const hitmask::Point place = game.fatal_pixel().value_or(game.spine().front());
    std::cout << (game.fatal_pixel() ? "dead at " : "alive at ") << place.x << ' ' << place.y << " with "
              << game.score() << " eggs\n";
}

} // namespace
} // namespace snake

int main(int argc, char* argv[]) {
    try {
        snake::Screen screen;
        if (argc == 3) {
            snake::replay(screen, snake::Game(std::strtoul(argv[1], nullptr, 10)), argv[2]);
        } else {
            snake::play(screen);
        }
    } catch (const std::exception& error) {
        std::cerr << "snake: " << error.what() << '\n';
        return 1;
    }
    SDL_Quit();
    return 0;
}
