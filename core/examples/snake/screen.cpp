#include "snake/screen.hpp"

#include <SDL_image.h>

#include <array>
#include <bit>
#include <cmath>

namespace snake {
namespace {

constexpr int view_width = (columns + 2) * tile_size;
constexpr int view_height = 15 * tile_size;
constexpr uint32_t wall_tile = 30;
constexpr int tiles_across_picture = 8;
constexpr uint32_t ink = 0x1d2b33;
constexpr uint32_t paper = 0xfff6dc;

// 0 to 9 and A to Z, three pixels by five: an octal digit for each row.
constexpr std::array glyphs = {075557, 026227, 071747, 071317, 055711, 074717, 074757, 071122, 075757,
                               075717, 025755, 065656, 034443, 065556, 074647, 074644, 034553, 055755,
                               072227, 011152, 055655, 044447, 057755, 065555, 025552, 065644, 025563,
                               065655, 034216, 072222, 055557, 055552, 055775, 055255, 055222, 071247};
constexpr int letter_width = 8;

template <class Object>
Object* checked(Object* object) {
    return object != nullptr ? object : throw std::runtime_error(SDL_GetError());
}

} // namespace

Screen::Screen() {
    SDL_SetMainReady();
    window_.reset(checked(SDL_CreateWindow("Snake", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                           3 * view_width, 3 * view_height, SDL_WINDOW_RESIZABLE)));
    renderer_.reset(checked(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_PRESENTVSYNC)));
    SDL_RenderSetLogicalSize(renderer_.get(), view_width, view_height);
    SDL_RenderSetIntegerScale(renderer_.get(), SDL_TRUE);
    terrain_ = checked(IMG_LoadTexture(renderer_.get(), TERRAIN_PICTURE));
}

void Screen::draw(const Game& game, int best_score, std::string_view hint) {
    SDL_SetRenderDrawColor(renderer_.get(), 0, 0, 0, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(renderer_.get());
    camera_ = {-tile_size, game.spine().front().y - view_height * 5 / 8};
    draw_level(game);
    draw_tile(egg_tile, game.egg());
    draw_snake(game);
    if (const auto pixel = game.fatal_pixel()) {
        for (const int offset : {-9, 4}) {
            fill({pixel->x + offset, pixel->y, 6, 1}, paper);
            fill({pixel->x, pixel->y + offset, 1, 6}, paper);
        }
        fill({pixel->x, pixel->y, 1, 1}, SDL_GetTicks() / 200 % 2 == 0 ? paper : 0xff2040);
    }

    camera_ = {};
    const std::string best = "BEST " + std::to_string(best_score);
    draw_text("EGGS " + std::to_string(game.score()), {24, 8});
    draw_text(best, {view_width - 22 - letter_width * static_cast<int>(best.size()), 8});
    draw_text(hint, {(view_width - letter_width * static_cast<int>(hint.size())) / 2, view_height - 26});
    SDL_RenderPresent(renderer_.get());
}

void Screen::fill(hitmask::Rect area, uint32_t color) {
    const SDL_Rect rect = {area.x - camera_.x, area.y - camera_.y, area.width, area.height};
    SDL_SetRenderDrawColor(renderer_.get(), color >> 16, color >> 8, color, SDL_ALPHA_OPAQUE);
    SDL_RenderFillRect(renderer_.get(), &rect);
}

void Screen::draw_disc(hitmask::Point middle, int radius, uint32_t color) {
    const hitmask::Bitmap pixels = disc(radius);
    for (int y = 0; y < pixels.height(); ++y) {
        const int width = std::popcount(pixels.row(y)[0]);
        fill({middle.x - width / 2, middle.y - radius + y, width, 1}, color);
    }
}

void Screen::draw_tile(uint32_t tile, hitmask::Point corner) {
    const auto index = static_cast<int>(tile);
    const SDL_Rect from = {index % tiles_across_picture * tile_size, index / tiles_across_picture * tile_size,
                           tile_size, tile_size};
    const SDL_Rect to = {corner.x - camera_.x, corner.y - camera_.y, tile_size, tile_size};
    SDL_RenderCopy(renderer_.get(), terrain_, &from, &to);
}

void Screen::draw_text(std::string_view text, hitmask::Point corner) {
    if (!text.empty()) {
        fill({corner.x - 4, corner.y - 3, letter_width * static_cast<int>(text.size()) + 6, 16}, ink);
    }
    for (const char letter : text) {
        const int glyph = letter == ' ' ? 0 : glyphs.at(letter <= '9' ? letter - '0' : letter - 'A' + 10);
        for (int dot = 0; dot < 15; ++dot) {
            if ((glyph >> (14 - dot) & 1) != 0) {
                fill({corner.x + dot % 3 * 2, corner.y + dot / 3 * 2, 2, 2}, paper);
            }
        }
        corner.x += letter_width;
    }
}

void Screen::draw_level(const Game& game) {
    const int top_row = hitmask::to_pixel(0, 1.0 * camera_.y / tile_size).y;
    for (int row = top_row; row <= top_row + view_height / tile_size; ++row) {
        for (int column = -1; column <= columns; ++column) {
            const hitmask::Point corner = {column * tile_size, row * tile_size};
            fill({corner.x, corner.y, tile_size, tile_size}, (row + column) % 2 == 0 ? 0x5fa052 : 0x599a50);
            // A tuft of grass on some tiles, always in the same place.
            const uint32_t luck =
                static_cast<uint32_t>(row * 977 + column * column * 131) * 2654435761U >> 20;
            for (int blade = 0; blade < 3 && luck % 3 == 0; ++blade) {
                fill({corner.x + static_cast<int>(luck % 11) + 2 * blade,
                      corner.y + static_cast<int>(luck % 13) + 1 - blade % 2, 1, 2 + blade % 2},
                     luck % 2 == 0 ? 0x47854a : 0x7dbb5c);
            }
            const uint32_t tile = column < 0 || column == columns ? wall_tile : game.tile_at(column, row);
            if (tile != hitmask::no_tile) {
                draw_tile(tile, corner);
            }
        }
    }
}

void Screen::draw_snake(const Game& game) {
    const std::deque<hitmask::Point>& spine = game.spine();
    const auto length = static_cast<int>(spine.size());
    // Each coat is thinner than the last: the outline, the flanks, the back. All are striped but the first.
    constexpr std::array<std::array<uint32_t, 2>, 3> coats = {
        {{ink, ink}, {0xe0902c, 0xb8402f}, {0xffd45a, 0xea5f3c}}};
    for (int coat = 0; coat < 3; ++coat) {
        for (int index = length - 1; index >= 0; --index) {
            const int radius = std::min(snake_radius, 2 + (length - index) / 4) - coat;
            draw_disc(spine[index], radius, coats[coat][index % 12 >= 8 ? 1 : 0]);
        }
    }
    for (const double side : {-1.1, 1.1}) {
        const hitmask::Point eye =
            hitmask::to_pixel(spine[0].x + 0.5 + 2.4 * std::cos(game.heading() + side),
                              spine[0].y + 0.5 + 2.4 * std::sin(game.heading() + side));
        draw_disc(eye, 1, 0xffffff);
        draw_disc(eye, 0, ink);
    }
}

} // namespace snake
