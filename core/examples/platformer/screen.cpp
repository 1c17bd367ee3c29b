#include "platformer/screen.hpp"

#include <SDL_image.h>

#include <algorithm>

namespace platformer {
namespace {

constexpr int view_width = 400;
constexpr int view_height = 240;
constexpr int tile_size = 16;
constexpr int tiles_across_picture = 8;
constexpr int plank_left_tile = 20;
constexpr int plank_right_tile = 22;
constexpr int hero_size = 24;
/// The column of the hero's frames that lies between its feet.
constexpr int hero_middle = 9;

template <class Object>
Object* checked(Object* object) {
    return object != nullptr ? object : throw std::runtime_error(SDL_GetError());
}

} // namespace

Screen::Screen() : scenery_(read_scenery(SAMPLE_FOLDER "/level.tmx")) {
    SDL_SetMainReady();
    window_.reset(checked(SDL_CreateWindow("Reach the flag: arrow keys, and Space to jump",
                                           SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 3 * view_width,
                                           3 * view_height, SDL_WINDOW_RESIZABLE)));
    renderer_.reset(checked(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_PRESENTVSYNC)));
    SDL_RenderSetLogicalSize(renderer_.get(), view_width, view_height);
    SDL_RenderSetIntegerScale(renderer_.get(), SDL_TRUE);
    tiles_ = checked(IMG_LoadTexture(renderer_.get(), SAMPLE_FOLDER "/level-tiles.png"));
    hero_ = checked(IMG_LoadTexture(renderer_.get(), SAMPLE_FOLDER "/hero.png"));
}

void Screen::draw(const Game& game, int steering) {
    faces_left_ = steering != 0 ? steering < 0 : faces_left_;
    camera_ =
        std::max(std::min(game.hero().x - view_width / 2, scenery_.columns * tile_size - view_width), 0);
    SDL_SetRenderDrawColor(renderer_.get(), 0xa6, 0xdc, 0xf0, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(renderer_.get());
    for (const std::vector<int>& layer : scenery_.layers) {
        for (int cell = 0; cell < std::ssize(layer); ++cell) {
            if (layer[cell] != 0) {
                draw_tile(layer[cell] - 1,
                          {cell % scenery_.columns * tile_size, cell / scenery_.columns * tile_size});
            }
        }
    }
    draw_tile(plank_left_tile, game.lift());
    draw_tile(plank_right_tile, {game.lift().x + tile_size, game.lift().y});
    draw_hero(game, steering != 0);
    SDL_RenderPresent(renderer_.get());
}

void Screen::draw_tile(int tile, hitmask::Point corner) {
    const SDL_Rect from = {tile % tiles_across_picture * tile_size, tile / tiles_across_picture * tile_size,
                           tile_size, tile_size};
    const SDL_Rect to = {corner.x - camera_, corner.y, tile_size, tile_size};
    SDL_RenderCopy(renderer_.get(), tiles_, &from, &to);
}

void Screen::draw_hero(const Game& game, bool is_running) {
    const hitmask::Point box = game.hero();
    // Frames 0 and 1 idle, 2 to 5 walk, and 6 raises the sword.
    int frame = static_cast<int>(SDL_GetTicks() / 400 % 2);
    if (game.is_climbing()) {
        frame = 2 + (box.y / 5 & 3);
    } else if (!game.is_standing()) {
        frame = 2;
    } else if (is_running) {
        frame = 2 + (box.x / 8 & 3);
    } else if (game.has_won()) {
        frame = 6;
    }
    const SDL_Rect from = {frame * hero_size, 0, hero_size, hero_size};
    const SDL_Rect to = {box.x + body_width / 2 - (faces_left_ ? hero_size - hero_middle : hero_middle) -
                             camera_,
                         box.y + body_height - hero_size, hero_size, hero_size};
    SDL_RenderCopyEx(renderer_.get(), hero_, &from, &to, 0, nullptr,
                     faces_left_ ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
}

} // namespace platformer
