// Draws the platformer with SDL.
#pragma once

#include "platformer/game.hpp"
#include "platformer/scenery.hpp"

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <memory>

namespace platformer {

class Screen {
public:
    /// Opens the window. Throws std::runtime_error with the reason.
    Screen();

    /// The hero faces the way that it was last steered, which is -1, 0 or 1.
    void draw(const Game& game, int steering);

private:
    void draw_tile(int tile, hitmask::Point corner);
    void draw_hero(const Game& game, bool is_running);

    Scenery scenery_;
    std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_{nullptr, SDL_DestroyWindow};
    std::unique_ptr<SDL_Renderer, void (*)(SDL_Renderer*)> renderer_{nullptr, SDL_DestroyRenderer};
    /// The renderer owns these two.
    SDL_Texture* tiles_ = nullptr;
    SDL_Texture* hero_ = nullptr;
    /// The column of the level's pixels at the window's left edge.
    int camera_ = 0;
    bool faces_left_ = false;
};

} // namespace platformer
