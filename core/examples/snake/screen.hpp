// Draws a game of Snake with SDL.
#pragma once

#include "snake/game.hpp"

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <memory>

namespace snake {

class Screen {
public:
    /// Opens the window. Throws std::runtime_error with SDL's reason.
    Screen();

    /// The `hint` is capitals, digits and spaces.
    void draw(const Game& game, int best_score, std::string_view hint);

private:
    void fill(hitmask::Rect area, uint32_t color);
    void draw_disc(hitmask::Point middle, int radius, uint32_t color);
    void draw_tile(uint32_t tile, hitmask::Point corner);
    void draw_text(std::string_view text, hitmask::Point corner);
    void draw_level(const Game& game);
    void draw_snake(const Game& game);

    std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_{nullptr, SDL_DestroyWindow};
    std::unique_ptr<SDL_Renderer, void (*)(SDL_Renderer*)> renderer_{nullptr, SDL_DestroyRenderer};
    /// The renderer owns it.
    SDL_Texture* terrain_ = nullptr;
    /// The pixel of the level at the window's top-left corner.
    hitmask::Point camera_{};
};

} // namespace snake
